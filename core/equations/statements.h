#pragma once

#include "core/formula/expression.h"

#include <QMap>

#include <optional>

namespace pursuit::equations {

/// What stands between two commas or line ends.
struct Statement {
    enum class Kind {
        Differential, ///< m x'' + k x = 0
        Helper,       ///< r = hypot(x, y)
        Initial,      ///< x(0) = y(0) = 1
        Range,        ///< 0 <= t <= 2
    };

    formula::Source source;
    Kind kind = Kind::Differential;
    std::vector<formula::Source> sides; ///< Of its equals signs.
    std::vector<formula::Expression> trees;
};

/// Typed lines, sorted into their kinds and parsed.
struct Statements {
    std::vector<Statement> all;
    formula::Vocabulary vocabulary; ///< For any formula beside these.
    QStringList variables;          ///< The state: x, x', y, y'.
    QStringList highest;            ///< Each unknown function's highest derivative, in the same order: x'', y''.

    QMap<QString, QString> initial; ///< The text of each initial value that the lines give.
    std::optional<double> start;
    std::optional<double> end;
};

/// Throws InputError. With `takesAnyName`, a name need not have a meaning, and there may be too few equations.
Statements readStatements(const QStringList& lines, const QStringList& constants, bool takesAnyName = false);

/// The names in the lines that mean nothing, and could be constants. None if the lines have some other fault.
QStringList unknownNames(const QStringList& lines, const QStringList& constants);

/// A lone number may have a decimal comma.
formula::Expression parseSide(const formula::Source& side, const formula::Vocabulary& vocabulary);

} // namespace pursuit::equations
