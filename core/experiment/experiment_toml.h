#pragma once

#include "core/base/toml.h"
#include "core/experiment/experiment.h"

#include <QDir>

namespace pursuit {

/// The keys that make up an experiment, at the top of a file or in one of its scenes.
QStringList experimentKeys();

/// Reads them from `table`. One that names no scenario of its own adds to `base`. Throws an InputError that names the
/// file and the line.
Experiment readExperimentTables(const Registry& registry, const TomlTable& table, const Experiment& base = {});

/// A table of settings. A scheme file that one names is taken into `experiment`.
SettingValues readSettingLayer(const Registry& registry, const TomlTable& table, Experiment& experiment);

/// Spells out every setting, so that a changed default never changes the file. `prefix` goes before each table's name.
QString experimentToml(const Registry& registry, const Experiment& experiment, const QDir& folder,
                       const QString& prefix);

/// Sets those of `settings` that are in `table`. Throws as readExperimentTables.
template <typename Owner>
void readSettings(const SettingTable<Owner>& settings, const TomlTable& table, Owner& owner)
{
    for (const Setting<Owner>& setting : settings) {
        if (const QString& key = setting.parameter.key; table.contains(key))
            withContext(table.place(key), [&] { setting.set(owner, table[key]); });
    }
}

/// A line for each.
template <typename Owner>
QString settingsToml(const SettingTable<Owner>& settings, const Owner& owner)
{
    return tomlEntries(savedValues(settings, owner), keysOf(settings));
}

} // namespace pursuit
