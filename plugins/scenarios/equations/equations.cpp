#include "events.h"

#include <QObject>

#include <cmath>

namespace pursuit::equations {
namespace {

sdk::Layout readLayout(const sdk::Settings& settings, const QStringList& variables)
{
    sdk::Layout layout{.reportsVariables = true};
    for (const QString& name : variables)
        layout.variables.push_back({name});
    const QVariantMap agents = settings.value("agents").toMap();
    for (const auto& [name, value] : agents.asKeyValueRange()) {
        const QStringList axes = value.toStringList();
        if (axes.size() != 2 && axes.size() != 3)
            throw sdk::InputError(
                Tr::tr("agents: %1 needs a list of two or three variables, such as [x, y].").arg(name), "agents");
        sdk::Agent agent{name, name, name};
        for (qsizetype axis = 0; axis < axes.size(); ++axis) {
            if (!variables.contains(axes[axis]))
                throw sdk::InputError(
                    Tr::tr("agents: %1 is not one of the variables (%2).").arg(axes[axis], variables.join(", ")),
                    "agents");
            agent.variables[axis] = static_cast<int>(variables.indexOf(axes[axis]));
        }
        layout.dimension = std::max(layout.dimension, static_cast<int>(axes.size()));
        layout.agents.push_back(agent);
    }
    return layout;
}

std::vector<double> readInitial(const sdk::Settings& settings, sdk::TypedEquations& equations)
{
    const QStringList& variables = equations.variables();
    const QVariantList values = settings.value("initial").toList();
    if (values.size() != variables.size())
        throw sdk::InputError(Tr::tr("initial: it needs one value for each variable (%1), but has %2.")
                                  .arg(variables.join(", "), QString::number(values.size())),
                              "initial");
    std::vector<double> initial;
    for (qsizetype i = 0; i < values.size(); ++i) {
        const auto fromConstants = [&] { return equations.constant(values[i].toString()); };
        initial.push_back(values[i].typeId() == QMetaType::QString ? inSetting("initial", variables[i], fromConstants)
                                                                   : values[i].toDouble());
    }
    return initial;
}

void checkStart(const sdk::Problem& problem)
{
    std::vector<double> slope(problem.initial.size());
    problem.start->rates(0, problem.initial, slope);
    for (std::size_t i = 0; i < slope.size(); ++i) {
        if (!std::isfinite(slope[i]))
            throw sdk::InputError(Tr::tr("equations: %1' has no finite value at the initial values.")
                                      .arg(problem.layout.variables[i].name),
                                  "equations");
    }
}

/// Gives `problem` the typed exact solution if it does solve the equations, and a warning if it does not.
void addExact(const sdk::Settings& settings, sdk::TypedEquations& equations, sdk::Problem& problem)
{
    const QStringList lines = settings.value("exact").toStringList();
    if (lines.isEmpty())
        return;
    const auto stop = settings.text("stop").isEmpty() ? nullptr : equations.compile(settings.text("stop"));
    const sdk::CheckedSolution solution = inSetting(
        "exact", {}, [&] { return equations.solution(lines, problem.initial, settings.number("t_end"), stop.get()); });
    const QString instead = ' ' + Tr::tr("Errors are measured against a numerical reference in its place.");
    if (!settings.value("events").toList().isEmpty())
        problem.warnings.push_back(
            {"unused-exact", Tr::tr("The exact solution knows nothing of the events.") + instead});
    else if (!solution.exact)
        problem.warnings.push_back({"wrong-exact", solution.fault + instead});
    else
        problem.exact = solution.exact;
}

void questionUnusedNames(const sdk::Settings& settings, const sdk::TypedEquations& equations, sdk::Problem& problem)
{
    for (const QString& name : equations.unusedNames()) {
        const QString variable = name.chopped(name.endsWith("_0") ? 2 : 1);
        if (name.endsWith('0') && equations.variables().contains(variable) &&
            !settings.value("constants").toMap().contains(name))
            throw sdk::InputError(
                Tr::tr("equations: nothing uses %1. For an initial value, write %2(0) = ….").arg(name, variable),
                "equations");
        problem.warnings.push_back(
            {"unused-constant", Tr::tr("No equation uses %1. Names are case-sensitive.").arg(name)});
    }
}

class Equations : public QObject, public sdk::Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    sdk::Problem build(const sdk::Settings& settings) const override
    {
        const std::unique_ptr<sdk::TypedEquations> equations = settings.service<sdk::EquationReader>()->read(
            settings.value("equations").toStringList(), settings.value("constants").toMap(), settings.clock());
        sdk::Problem problem{readLayout(settings, equations->variables()), readInitial(settings, *equations)};
        problem.start = phaseWithEvents(settings, *equations, problem.initial);
        checkStart(problem);
        addExact(settings, *equations, problem);
        questionUnusedNames(settings, *equations, problem);
        return problem;
    }
};

} // namespace
} // namespace pursuit::equations

#include "equations.moc"
