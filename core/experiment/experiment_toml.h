#pragma once

#include "core/base/toml.h"
#include "core/experiment/experiment.h"

#include <QDir>

namespace pursuit {

/// The keys that make up an experiment, at the top of a file or in one of its scenes.
QStringList experimentKeys();

/// Reads them from `table`, which is at `path` in the document. A table that names no scenario of its own adds to
/// `base`. Throws an InputError that names the file and the line.
Experiment readExperimentTables(const Registry& registry, const TomlDocument& document, const QVariantMap& table,
                                const QString& path, const Experiment& base);

/// Spells out every setting, so that a changed default never changes the file. `prefix` goes before each table's name.
QString experimentToml(const Registry& registry, const Experiment& experiment, const QDir& folder,
                       const QString& prefix);

/// Sets those of `settings` that are in `table`, which is at `path` in the document. Throws as readExperimentTables.
template <typename Owner>
void readSettings(const SettingTable<Owner>& settings, const TomlDocument& document, const QVariantMap& table,
                  const QString& path, Owner& owner)
{
    for (const Setting<Owner>& setting : settings) {
        if (const QString& key = setting.parameter.key; table.contains(key))
            withContext(document.place(path + '.' + key), [&] { setting.set(owner, table[key]); });
    }
}

/// A line for each.
template <typename Owner>
QString settingsToml(const SettingTable<Owner>& settings, const Owner& owner)
{
    return tomlEntries(savedValues(settings, owner), keysOf(settings));
}

} // namespace pursuit
