#pragma once

#include "core/settings/solver_settings.h"

#include <pursuitlab/scenario.h>

namespace pursuit {

struct Preset {
    QString id;
    QString title;
    QString help;
    SettingValues settings;
    std::vector<SettingValues> runs; ///< The settings of the runs that show it best. The window starts with them.
    /// The window also starts with these settings over the others, and with this view. A command does not.
    SettingValues lessonSettings;
    QVariantMap lessonView;
};

struct MetricInfo {
    QString id;
    QString title;
    QString unit;
    QString shownUnit; ///< In tables and plots, where the value is divided by `shownPer`.
    double shownPer = 1;
    bool inTable = false;
};

/// A view of the scenario's own.
struct PlotInfo {
    QString id;
    QString title;
    QStringList metrics; ///< Drawn against time. With none, the problem supplies the data.
};

/// The place in lists of a plugin that asks for none.
inline constexpr int defaultRank = 100;

struct ScenarioInfo {
    QString id;
    QString title;
    QString help;
    QStringList equations; ///< Lines of plain text, for reports.
    QString citation;
    QString timeUnit;
    int rank = 0; ///< Its place in lists.
    std::vector<Parameter> parameters;
    SettingTable<Method> solver; ///< One whose key the scenario declares too stays at its default.
    SettingValues defaults;      ///< Of allParameters.
    std::vector<Preset> presets; ///< Never empty; the first is the default.
    std::vector<MetricInfo> metrics;
    std::vector<PlotInfo> plots;
    QString planner; ///< If its problems are searches: the choice that takes the place of the scheme.
    const sdk::Scenario* plugin = nullptr;

    bool declares(const QString& key) const;
    bool searches() const { return !planner.isEmpty(); }
    /// The setting that names a run.
    QString methodKey() const { return searches() ? planner : "scheme"; }
};

/// The solver's settings that can be given to the scenario and have an effect. A search has none.
std::vector<Parameter> solverParameters(const ScenarioInfo& scenario);
/// The scenario's parameters, then solverParameters.
std::vector<Parameter> usedParameters(const ScenarioInfo& scenario);
/// The same, but a search too accepts the solver's.
std::vector<Parameter> allParameters(const ScenarioInfo& scenario);

/// Throws an InputError that suggests the nearest key. An entry of a table has a key too: `constants.k`.
Parameter findParameter(const ScenarioInfo& scenario, const QString& key);

QString typeName(Parameter::Type type);

/// Throws an InputError that suggests the nearest key, so that a slip in a plugin's metadata is never ignored.
void requireKnownEntries(const QVariantMap& table, const QStringList& keys);

/// Throws an InputError that says what is wrong with the metadata.
ScenarioInfo readScenarioInfo(const QVariantMap& metadata);

} // namespace pursuit
