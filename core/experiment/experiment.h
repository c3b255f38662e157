#pragma once

#include "core/registry/registry.h"

#include <QVariantMap>

#include <optional>
#include <vector>

namespace pursuit {

struct Run {
    SettingValues settings; ///< What this run overrides.
    QString label;          ///< Empty for a name made from the scheme and the overrides.
    bool hidden = false;
    std::optional<int> lineStyle; ///< Its colour, dash and symbol, from 0.

    bool operator==(const Run&) const = default;
};

struct Experiment {
    QString title;
    QString scenario;
    QString preset; ///< Empty for the scenario's first.
    SettingValues settings;
    std::vector<Run> runs{Run()};
    QMap<QString, QVariantMap> schemes; ///< The user's own, by id, in the shape of a scheme file.
    /// What the studies are asked, checked and by key. They choose whatever is absent to suit the problem.
    QVariantMap study;

    bool operator==(const Experiment&) const = default;
};

inline constexpr std::size_t mostRuns = 1000;
inline constexpr double mostSteps = 1e9;

/// Throws an InputError that suggests the nearest id.
const Preset& findPreset(const ScenarioInfo& scenario, const QString& id);

/// Defaults, then the preset, then the experiment's settings, then those of `run` if one is given.
SettingValues layeredValues(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run = {});
/// Their parsed values alone.
QVariantMap layeredSettings(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run = {});

/// How long a run with these layered settings lasts, if nothing ends it sooner.
double durationOf(const ScenarioInfo& scenario, const QVariantMap& settings);

/// These get and replace the value of `key`, which may name an entry of a table.
QVariant settingValue(const QVariantMap& settings, const QString& key);
void replaceValue(QVariantMap& settings, const QString& key, const QVariant& value);

/// Sets one value in one layer. `steps` and `step` displace each other.
void assign(SettingValues& layer, const QString& key, const SettingValue& value);

/// Sets a value for every run, taking away the runs' own values of it.
void assignToAll(Experiment& experiment, const QString& key, const SettingValue& value);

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
