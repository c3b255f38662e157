#include "core/equations/reader.h"
#include "core/equations/typeset.h"
#include "tests/fuzz/fuzzer.h"

namespace pursuit::fuzz {

/// Typed equations, one on each line, and all that is made from them. What follows a # is their exact solution.
void tryInput(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes.left(1000));
    const QStringList lines = text.section('#', 0, 0).split('\n');
    mayRefuse([&] {
        for (const equations::Statement& statement : equations::readStatements(lines, {"k"}, true).all)
            texOf(statement);
        equations::unknownNames(lines, {"k"});
    });
    mayRefuse([&] {
        const auto read = equations::ReaderService().read(lines, {{"k", 2.0}, {"m", "1/k"}}, {});
        const std::shared_ptr<const sdk::Phase> phase = read->phase();
        const std::vector<double> y(read->variables().size(), 1.0);
        std::vector<double> results(y.size() * y.size());
        phase->rates(0, y, std::span(results).first(y.size()));
        sdk::extensionOf<sdk::ExactJacobian>(*phase)->jacobian(0, y, results);
        if (const auto* abrupt = sdk::extensionOf<sdk::AbruptRates>(*phase)) {
            const auto path = [](double t, sdk::Output state) { std::ranges::fill(state, 1 - t); };
            abrupt->firstSwitch(0, 3, path);
            abrupt->hiddenChange(0, 3, path);
        }
        read->solution(text.section('#', 1).split('\n'), y, 3, nullptr);
    });
}

} // namespace pursuit::fuzz
