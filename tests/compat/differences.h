#pragma once

#include <QVariant>

namespace pursuit::test {

/// JSON, TOML, or CSV as a table of its columns, by the ending of `name`.
QVariant parsedOutput(const QString& name, const QByteArray& bytes);

/// What a program that was written for `released` would miss in `today`. Fields may be added, and words may change.
QStringList differences(const QVariant& released, const QVariant& today, bool wordsMayChange, const QString& path = {});

} // namespace pursuit::test
