#include "core/formula/formula.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/formula/tape.h"

namespace pursuit {
namespace {

formula::Tape tapeOf(const formula::Expression& expression, const QStringList& variables)
{
    formula::Graph graph;
    const formula::Graph::Id root =
        graph.add(expression, [&](const QString& name) { return graph.input(1 + variables.indexOf(name)); });
    return {graph, {&root, 1}, static_cast<std::size_t>(variables.size())};
}

class CompiledFormula final : public sdk::Formula {
public:
    CompiledFormula(const formula::Expression& expression, const QStringList& variables)
        : mUsed(expression.names()), mTape(tapeOf(expression, variables))
    {
    }

    double evaluate(sdk::Values arguments) const override { return mTape.valueAt(0, arguments); }
    bool uses(const QString& variable) const override { return mUsed.contains(variable); }

private:
    QStringList mUsed;
    formula::Tape mTape;
};

} // namespace

std::shared_ptr<const sdk::Formula> compileFormula(const QString& text, const QStringList& variables)
{
    return std::make_shared<CompiledFormula>(formula::parse(text, {variables}), variables);
}

std::optional<double> plainNumber(const QString& text)
{
    const QStringView word = QStringView(text).trimmed();
    const std::optional<WrittenNumber> number = readNumber(word);
    return number && !word.endsWith(',') ? std::optional(number->value) : std::nullopt;
}

double evaluateConstant(const QString& text)
{
    std::optional<double> value = plainNumber(text);
    if (!value) {
        formula::Graph graph;
        value = graph[graph.add(formula::parse(text, {}), {})].number;
    }
    if (!std::isfinite(*value))
        throw InputError(Tr::tr("%1 is not a finite number.").arg(text));
    return *value;
}

} // namespace pursuit
