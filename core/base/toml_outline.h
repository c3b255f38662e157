#pragma once

#include <QStringList>

#include <vector>

// toml++ keeps no comments, and a key of many parts overflows its stack. This first pass over the text serves both
// needs. It checks no syntax.

namespace pursuit {

/// A header or a `key = value`, which may take several lines.
struct TomlStatement {
    enum class Kind { Entry, Table, ArrayItem };

    Kind kind = Kind::Entry;
    QStringList key;     ///< Its parts, without quotes.
    qsizetype start = 0; ///< Of its first line.
    qsizetype valueStart = 0;
    qsizetype end = 0; ///< Before any comment on its last line.
    QStringList above; ///< The comments since the statement before, with those inside this one.
    QString beside;
};

struct TomlOutline {
    std::vector<TomlStatement> statements;
    QStringList closing; ///< The comments after the last statement.

    int faultLine = 0; ///< Where the text passes a limit, if it does. The outline ends there.
    QString fault;
};

TomlOutline outlineToml(const QString& text);

} // namespace pursuit
