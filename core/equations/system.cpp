#include "core/equations/system.h"

#include "core/base/tr.h"
#include "core/equations/linear_form.h"
#include "core/equations/names.h"

namespace pursuit::equations {
namespace {

using formula::Graph;
using formula::Op;

template <typename Work>
auto inSetting(const QString& key, Work work)
{
    return withContext(key, work, key);
}

} // namespace

System::System(SystemText text)
    : mText(std::move(text)),
      mStatements(inSetting("equations", [&] { return readStatements(mText.lines, constantNames()); })),
      mScope(inSetting("constants", [&] { return scopeOfNames(); })),
      mRates(inSetting("equations", [&] { return solveForRates(); })),
      mRateTape(mScope.graph(), mRates, size(), std::vector<double>(mText.numbers.size())),
      mWatch(formula::Watch::over(mScope.graph(), mRates, size(), std::vector<double>(mText.numbers.size()))),
      mSecondOrder(pairVariables())
{
}

Scope System::scopeOfNames() const
{
    Scope scope;
    Graph& graph = scope.graph();
    const QString& time = mStatements.vocabulary.time;
    const Graph::Id elapsed = graph.apply(Op::Multiply, graph.number(mText.clock.direction), graph.input(0));
    scope.bind(time, graph.apply(Op::Add, graph.number(mText.clock.start), elapsed));
    // The highest derivatives are inputs too, until they have been solved for.
    std::size_t input = 0;
    for (const QString& name : mStatements.variables + mText.numbers + mStatements.highest)
        scope.bind(name, graph.input(++input));

    QStringList taken = mStatements.variables;
    for (const QString& name : constantNames()) {
        checkName(name, time, taken);
        taken << name;
    }
    for (const auto& [name, text] : mText.formulas.asKeyValueRange())
        scope.define(name, withContext(name, [&, &typed = text] { return formula::parse(typed, {constantNames()}); }));
    Scope trial = scope; // so that a circle is found here, and yet no constant counts as used
    for (const QString& name : mText.formulas.keys())
        trial.nodeOf(name);

    for (const Statement& statement : mStatements.all) {
        if (statement.kind == Statement::Kind::Helper)
            scope.define(statement.trees.front().root().text, statement.trees.back());
    }
    return scope;
}

std::vector<Graph::Id> System::solveForRates()
{
    Graph& graph = mScope.graph();
    const QStringList& highest = mStatements.highest;
    const std::size_t firstUnknown = 1 + size() + mText.numbers.size();
    std::vector<LinearForm> equations;
    std::vector<std::size_t> preferred;
    for (const Statement& statement : mStatements.all) {
        if (statement.kind != Statement::Kind::Differential)
            continue;
        const Graph::Id left = mScope.add(statement.trees.front());
        const auto form =
            linearForm(graph, graph.apply(Op::Subtract, mScope.add(statement.trees.back()), left), firstUnknown);
        if (!form || form->weights.empty())
            throw InputError((form ? Tr::tr("\"%1\" has none of the highest derivatives, %2.")
                                   : Tr::tr("\"%1\" is not linear in %2, so it may have several solutions. Solve it "
                                            "for the highest derivative."))
                                 .arg(statement.source.text().left(80), highest.join(", ")));
        preferred.push_back(firstUnknown + equations.size());
        equations.push_back(*form);
    }
    std::map<std::size_t, Graph::Id> solved = solveLinear(graph, equations, preferred);
    if (solved.empty())
        throw InputError(
            Tr::tr("they do not decide each of %1, since one of them repeats the others.").arg(highest.join(", ")));
    for (qsizetype i = 0; i < highest.size(); ++i)
        mScope.bind(highest[i], solved[firstUnknown + i]);
    mScope.forgetDefined();

    std::vector<Graph::Id> rates;
    for (const QString& variable : mStatements.variables)
        rates.push_back(graph.apply(Op::Multiply, graph.number(mText.clock.direction), mScope.nodeOf(variable + '\'')));
    return rates;
}

sdk::SecondOrder::Form System::pairVariables()
{
    const Graph& graph = mScope.graph();
    sdk::SecondOrder::Form form{.direction = mText.clock.direction};
    std::vector<bool> isPaired(size());
    std::vector<Graph::Id> forces;
    std::vector<bool> isVelocity(1 + size());
    for (std::size_t position = 0; position < size(); ++position) {
        const Graph::Node rate = graph[mScope.nodeOf(mStatements.variables[static_cast<qsizetype>(position)] + '\'')];
        const std::size_t velocity = rate.input - 1;
        if (rate.op != Op::Name || velocity >= size() || velocity == position || isPaired[position] ||
            isPaired[velocity])
            continue;
        form.pairs.emplace_back(position, velocity);
        forces.push_back(mRates[velocity]);
        isPaired[position] = isPaired[velocity] = isVelocity[rate.input] = true;
    }
    if (2 * form.pairs.size() < size())
        return {};
    form.hasFriction = std::ranges::any_of(graph.partsOf(forces), [&](Graph::Id part) {
        return graph[part].op == Op::Name && graph[part].input <= size() && isVelocity[graph[part].input];
    });
    return form;
}

formula::SolutionSeries System::series(sdk::Values constants) const
{
    std::call_once(mSeriesIsMade, [&] { mSeries.emplace(mScope.graph(), mRates, constants); });
    return mSeries.value().with(constants); // NOLINT(bugprone-unchecked-optional-access): call_once has filled it
}

formula::Tape System::jacobian(sdk::Values constants) const
{
    std::call_once(mJacobianIsMade, [&] {
        Graph graph = mScope.graph();
        std::vector<Graph::Id> entries;
        for (std::size_t column = 1; column <= size(); ++column) {
            const auto byThatVariable = [&](std::size_t input) { return input == column ? Graph::one : Graph::zero; };
            std::ranges::copy(differentiate(graph, mRates, byThatVariable), std::back_inserter(entries));
        }
        mJacobian.emplace(graph, entries, size(), constants);
    });
    return mJacobian.value().with(constants); // NOLINT(bugprone-unchecked-optional-access): call_once has filled it
}

} // namespace pursuit::equations
