#pragma once

#include "core/base/errors.h"

#include <QHash>
#include <QVariantMap>

#include <optional>

namespace pursuit {

/// A TOML file as plain values. Every number is a double; dates become text.
struct TomlDocument {
    QString path;
    QVariantMap root;
    QHash<QString, int> lines; ///< By dotted path, with an array's items numbered from 0: "runs.1.scheme".

    /// "file, line 7", for the entry at `key` or the nearest table around it.
    QString place(const QString& key) const;
    InputError fault(const QString& key, const QString& message) const
    {
        return InputError(place(key) + ": " + message);
    }

    /// `value`, found at `key`, as a table; empty if absent. Throws if it is something else, or has a key not in
    /// `keys`.
    QVariantMap table(const QVariant& value, const QString& key, const std::optional<QStringList>& keys = {}) const;
    /// The tables of an array such as [[runs]].
    QVariantList tables(const QVariant& value, const QString& key) const;
    /// `value`, found at `key`, as text; empty if absent. Throws if it is a table or a list, which would be lost.
    QString text(const QVariant& value, const QString& key) const;
    /// Those of `table`, in the order of the file. `prefix` is the table's path with its last dot.
    QStringList keysInOrder(const QVariantMap& table, const QString& prefix) const;
    /// Throws unless the file's `format` is one that this program reads.
    void checkFormat() const;
};

inline constexpr int fileFormat = 1;
inline constexpr qint64 largestTomlFile = 10'000'000;

/// These throw an InputError that names the file and the line.
TomlDocument parseToml(const QString& text, const QString& path);
TomlDocument readToml(const QString& path);

/// A single value such as `[1, 2]`, or nothing if the text is not TOML.
std::optional<QVariant> parseTomlValue(const QString& text);

QString tomlKey(const QString& key);
QString tomlValue(const QVariant& value);
/// One `key = value` line for each entry; those in `order` come first.
QString tomlEntries(const QVariantMap& table, const QStringList& order = {});

} // namespace pursuit
