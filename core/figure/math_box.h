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

    static constexpr double strokeWidth = 0.055;

    /// Grows to hold `part`, at that place and size.
    void place(const MathBox& part, QPointF at, double size = 1);
    /// Puts `part` at the right end.
    MathBox& operator<<(const MathBox& part);
};

MathBox lettering(const Span& span, const Metrics& metrics);
MathBox mathSpace(double width);
MathBox fraction(const MathBox& numerator, const MathBox& denominator);
MathBox withSuperscript(MathBox base, const MathBox& script);
MathBox withSubscript(MathBox base, const MathBox& script);
MathBox radical(const MathBox& inner);
/// Between brackets as tall as it is. Each is one of ( ) | { or a space for none.
MathBox fenced(const MathBox& inner, QChar open, QChar close);
/// Rows of two columns, centred on the axis.
MathBox columns(const std::vector<std::pair<MathBox, MathBox>>& rows);

} // namespace pursuit::figure
