#include "core/equations/reader.h"

#include "core/base/tr.h"
#include "core/equations/closed_form.h"
#include "core/equations/names.h"

namespace pursuit::equations {
namespace {

using formula::Graph;
using formula::Tape;

class CompiledStateFormula final : public sdk::StateFormula {
public:
    CompiledStateFormula(Tape value, Tape rate, formula::Watch watch)
        : mValue(std::move(value)), mRate(std::move(rate)), mWatch(std::move(watch))
    {
    }

    double value(double t, sdk::Values y) const override { return mValue.valueAt(t, y); }
    double rate(double t, sdk::Values y) const override { return mRate.valueAt(t, y); }
    double hiddenChange(double t0, double t1, const sdk::AbruptRates::Path& path) const override
    {
        return mWatch.hiddenChange(t0, t1, path);
    }

private:
    Tape mValue;
    Tape mRate;
    formula::Watch mWatch;
};

class ReadEquations final : public sdk::TypedEquations {
public:
    ReadEquations(std::shared_ptr<const System> system, std::vector<double> constants)
        : mSystem(std::move(system)), mConstants(std::move(constants)), mUsed(mSystem->scope().used())
    {
    }

    const QStringList& variables() const override { return mSystem->statements().variables; }
    std::shared_ptr<const sdk::Phase> phase() const override { return phaseOf(mSystem, mConstants); }

    double constant(const QString& text) override
    {
        Scope scope = mSystem->scope();
        formula::Vocabulary words = mSystem->statements().vocabulary;
        words.time.clear();
        const Graph::Id node = add(scope, text, words);
        if (scope.graph().dependsOn(0, 1 + mSystem->size())[node])
            throw InputError(Tr::tr("%1 may use the constants, but neither the time nor the variables.").arg(text));
        const double value = tapeOf(scope.graph(), node).valueAt(0, {});
        if (!std::isfinite(value))
            throw InputError(Tr::tr("%1 is not a finite number.").arg(text));
        return value;
    }

    std::shared_ptr<const sdk::StateFormula> compile(const QString& text) override
    {
        Scope scope = mSystem->scope();
        Graph& graph = scope.graph();
        formula::Vocabulary words = mSystem->statements().vocabulary;
        if (!words.names.contains("t")) { // which settings call the independent variable, whatever its name
            words.names << "t";
            scope.bind("t", scope.nodeOf(words.time));
        }
        const Graph::Id node = add(scope, text, words);
        const auto alongSolution = [&](std::size_t input) {
            if (input > mSystem->size())
                return Graph::zero;
            return input == 0 ? Graph::one : mSystem->rateNodes()[input - 1];
        };
        const Graph::Id rate = differentiate(graph, {&node, 1}, alongSolution).front();
        const Graph::Id isPositive = graph.apply(formula::Op::Less, Graph::zero, node);
        return std::make_shared<CompiledStateFormula>(
            tapeOf(graph, node), tapeOf(graph, rate),
            formula::Watch::over(graph, {&isPositive, 1}, mSystem->size(), mConstants));
    }

    sdk::CheckedSolution solution(const QStringList& lines, sdk::Values initial, double endTime,
                                  const sdk::StateFormula* stop) const override
    {
        return checkClosedForm(*mSystem, mConstants, lines, initial, endTime, stop);
    }

    QStringList unusedNames() const override
    {
        QStringList names = mSystem->constantNames();
        for (const Statement& statement : mSystem->statements().all) {
            if (statement.kind == Statement::Kind::Helper)
                names << statement.trees.front().root().text;
        }
        names.removeIf([&](const QString& name) { return mUsed.contains(name); });
        return names;
    }

private:
    Graph::Id add(Scope& scope, const QString& text, const formula::Vocabulary& words)
    {
        const Graph::Id node = scope.add(parseSide(text, words));
        mUsed += scope.used();
        return node;
    }

    Tape tapeOf(const Graph& graph, Graph::Id node) const { return {graph, {&node, 1}, mSystem->size(), mConstants}; }

    std::shared_ptr<const System> mSystem;
    std::vector<double> mConstants;
    QSet<QString> mUsed;
};

} // namespace

std::unique_ptr<sdk::TypedEquations> ReaderService::read(const QStringList& lines, const QVariantMap& constants,
                                                         const sdk::Clock& clock) const
{
    SystemText text{.lines = lines, .clock = clock};
    std::vector<double> numbers;
    for (const auto& [name, value] : constants.asKeyValueRange()) {
        if (value.typeId() == QMetaType::QString) {
            text.formulas[plainName(name)] = value.toString();
        } else if (value.typeId() == QMetaType::Double || value.typeId() == QMetaType::Int) {
            text.numbers << plainName(name);
            numbers.push_back(value.toDouble());
        } else {
            throw InputError(Tr::tr("constants: %1 must be one number.").arg(name), "constants");
        }
    }
    // A sweep asks again at each point, and its runs can go side by side only if they have the same code.
    thread_local std::shared_ptr<const System> last;
    if (!last || last->text() != text)
        last = std::make_shared<const System>(std::move(text));
    return std::make_unique<ReadEquations>(last, std::move(numbers));
}

} // namespace pursuit::equations
