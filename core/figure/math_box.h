#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

/// Typeset mathematics, built up from boxes as in TeX. Lengths are in ems, from the left end of the baseline, and y
/// goes down.
struct MathBox {
    struct Glyphs {
        QPointF at; ///< On their own baseline.
        double size = 1;
        Span span;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Glyphs> glyphs;
    std::vector<Polyline> strokes; ///< Rules, radicals and tall brackets.

    static constexpr double strokeWidth = 0.05;
    static constexpr double axis = 0.26; ///< The height of a minus sign, and so of a fraction's rule.

    /// Grows to hold `part`, at that place and size.
    void place(const MathBox& part, QPointF at, double size = 1);
    /// Puts `part` at the right end.
    MathBox& operator<<(const MathBox& part);
};

/// `shape` is a bracket, a bar or a slash, or empty for none. It reaches `half` above and below the axis.
MathBox tallBracket(const QString& shape, double half);
/// `index` may be empty.
MathBox radical(const MathBox& inner, const MathBox& index);
/// Cells in rows, centred on the axis. `columns` has l, c or r for each, and | for a rule. `ruled` lists the rows with
/// a rule above them. Unless it is `spaced`, each r column touches the next.
MathBox gridOf(const std::vector<std::vector<MathBox>>& rows, const QString& columns, const QList<std::size_t>& ruled,
               bool spaced);

/// Sets a formula of TeX, as tex::parse reads it. `widthOf` gives the width of some glyphs, in ems.
MathBox typeset(const QString& source, const std::function<double(const Span&)>& widthOf);

} // namespace pursuit::figure
