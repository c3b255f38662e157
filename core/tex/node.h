#pragma once

#include <QList>
#include <QString>

namespace pursuit::tex {

/// TeX's classes of atom, which decide the spaces in a row.
enum class Role { Ordinary, Operator, Binary, Relation, Open, Close, Punctuation };

/// A formula as a tree.
struct Node {
    enum class Kind {
        Row,
        Symbol,   ///< `text` is what shows, and `spelling` is its TeX.
        Words,    ///< From \text. Spaces count.
        Space,    ///< `size` ems wide.
        Style,    ///< \displaystyle or \textstyle, for the rest of its row.
        Fraction, ///< The numerator and the denominator. `spelling` is \frac, \dfrac, \tfrac or \binom.
        Root,     ///< What is under it, and its index.
        Scripts,  ///< The base, the subscript and the superscript. `text` holds the primes.
        Accent,   ///< `spelling` over its one part.
        Bracket,  ///< `text`, `size` ems tall, as after \big.
        Fenced,   ///< A Bracket, what they hold, and a Bracket. Both are as tall as that.
        Grid,     ///< Rows of cells. `text` has l, c or r for each column, and | for a rule.
    };

    Kind kind = Kind::Row;
    QString text;
    QString spelling;
    Role role = Role::Ordinary;
    bool italic = false;
    bool bold = false;
    bool takesLimits = false; ///< In a display its scripts go above and below it, as those of a sum do.
    bool isRuled = false;     ///< A row of a grid, with a rule above it.
    double size = 0;
    QList<Node> parts;

    bool isEmpty() const { return kind == Kind::Row && parts.empty(); }
};

} // namespace pursuit::tex
