#pragma once

#include "core/registry/registry.h"

#include <QVariantMap>

#include <optional>
#include <vector>

namespace pursuit {

/// Settings are kept as they were given ("pi/7"), by their keys. resolve.h turns them into numbers.
struct Run {
    QVariantMap settings; ///< What this run overrides.
    QString label;        ///< Empty for a name made from the scheme and the overrides.
    bool hidden = false;
    std::optional<int> lineStyle; ///< Its colour, dash and symbol, from 0.

    bool operator==(const Run&) const = default;
};

/// What the studies are asked. Whatever is empty is chosen to suit the problem.
struct StudySettings {
    std::vector<double> steps; ///< The numbers of steps of a convergence or work study, increasing.
    std::optional<double> at;  ///< The time at which they measure the error.
    std::vector<double> fit;   ///< The least and the most steps that the order is fitted to.
    QStringList vary;          ///< KEY=FROM:TO:COUNT, once or twice.
    QString metric;
    bool minimize = false;

    bool operator==(const StudySettings&) const = default;
};

struct Experiment {
    QString title;
    QString scenario;
    QString preset; ///< Empty for the scenario's first.
    QVariantMap settings;
    std::vector<Run> runs{Run()};
    QMap<QString, QVariantMap> schemes; ///< The user's own, by id, in the shape of a scheme file.
    StudySettings study;

    bool operator==(const Experiment&) const = default;
};

inline constexpr std::size_t mostRuns = 1000;
inline constexpr double mostSteps = 1e9;

/// `scheme`, `t_end`, `steps`, `step`, `tolerance`, `starter` and `capture`.
std::vector<Parameter> solverParameters(const ScenarioInfo& scenario);

/// The scenario's parameters, then the solver's.
std::vector<Parameter> allParameters(const ScenarioInfo& scenario);
/// The same, without the solver's if the scenario is a search.
std::vector<Parameter> usedParameters(const ScenarioInfo& scenario);

/// Throws an InputError that suggests the nearest key. An entry of a table has a key too: `constants.k`.
Parameter findParameter(const ScenarioInfo& scenario, const QString& key);

/// Throws an InputError that suggests the nearest id.
const Preset& findPreset(const ScenarioInfo& scenario, const QString& id);

/// Whether the parameter has any effect under `settings`.
bool isActive(const Parameter& parameter, const QVariantMap& settings);

/// Lays `layer` over `settings`. Its keys may name entries of tables.
void overlay(QVariantMap& settings, const QVariantMap& layer);

/// Defaults, then the preset, then the experiment's settings, then those of `run` if one is given.
QVariantMap layeredSettings(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run = {});

/// The value of `key`, which may name an entry of a table.
QVariant settingValue(const QVariantMap& settings, const QString& key);

/// Sets one value in one layer. `steps` and `step` displace each other.
void assign(QVariantMap& layer, const QString& key, const QVariant& value);

/// Sets a value for every run, taking away the runs' own values of it.
void assignToAll(Experiment& experiment, const QString& key, const QVariant& value);

/// For each run, its own line style, or else the first that is free.
std::vector<int> lineStylesOf(const std::vector<Run>& runs);

/// A run that has this style already takes the one that is given up. The others keep theirs.
void setLineStyle(Experiment& experiment, std::size_t index, int style);

/// The other runs keep their line styles.
void removeRun(Experiment& experiment, std::size_t index);

/// Whether the run has a value of its own in place of the common one.
bool overrides(const Run& run, const QString& key);
/// False if every run overrides it.
bool reachesSomeRun(const Experiment& experiment, const QString& key);

} // namespace pursuit
