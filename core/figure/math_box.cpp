#include "core/figure/math_box.h"

namespace pursuit::figure {
namespace {

constexpr double mathAxis = 0.26; // the height of a minus sign, and so of a fraction's rule
constexpr double scriptSize = 0.72;

/// An opening bracket from `top` to `bottom`, and `width` across.
Polyline bracketStroke(QChar shape, double top, double bottom, double width)
{
    constexpr int segments = 24;
    Polyline points;
    for (int i = 0; i <= segments; ++i) {
        const double s = 2.0 * i / segments - 1; // from −1 to 1
        double x = 0.5;
        if (shape == '(' || shape == ')')
            x = 0.25 + 0.55 * s * s;
        else if (shape == '{')
            x = 0.5 + 0.36 * std::pow(2 * std::abs(s) - 1, 7);
        points << QPointF(width * (shape == ')' ? 1 - x : x), std::lerp(top, bottom, (s + 1) / 2));
    }
    return points;
}

} // namespace

void MathBox::place(const MathBox& part, QPointF at, double size)
{
    for (const Glyphs& run : part.glyphs)
        glyphs.push_back({at + size * run.at, size * run.size, run.span});
    for (const Polyline& stroke : part.strokes) {
        for (QPointF& point : strokes.emplace_back(stroke))
            point = at + size * point;
    }
    width = std::max(width, at.x() + size * part.width);
    ascent = std::max(ascent, size * part.ascent - at.y());
    descent = std::max(descent, size * part.descent + at.y());
}

MathBox& MathBox::operator<<(const MathBox& part)
{
    place(part, {width, 0});
    return *this;
}

MathBox lettering(const Span& span, const Metrics& metrics)
{
    constexpr double italicOverhang = 0.04;
    return {metrics.widthOf({span}) / metrics.em + (span.italic ? italicOverhang : 0), 0.7, 0.22, {{.span = span}}};
}

MathBox mathSpace(double width)
{
    return {width};
}

MathBox fraction(const MathBox& numerator, const MathBox& denominator)
{
    constexpr double size = 0.92;
    constexpr double clearance = 0.13;
    constexpr double margin = 0.16;
    MathBox box{size * std::max(numerator.width, denominator.width) + 2 * margin};
    box.place(numerator, {(box.width - size * numerator.width) / 2, -mathAxis - clearance - size * numerator.descent},
              size);
    box.place(denominator,
              {(box.width - size * denominator.width) / 2, -mathAxis + clearance + size * denominator.ascent}, size);
    box.strokes.push_back({{margin / 2, -mathAxis}, {box.width - margin / 2, -mathAxis}});
    return box;
}

MathBox withSuperscript(MathBox base, const MathBox& script)
{
    const double rise = std::max(base.ascent - 0.3, scriptSize * script.descent + 0.2);
    base.place(script, {base.width + 0.02, -rise}, scriptSize);
    return base;
}

MathBox withSubscript(MathBox base, const MathBox& script)
{
    base.place(script, {base.width - 0.02, 0.2}, scriptSize);
    return base;
}

MathBox radical(const MathBox& inner)
{
    constexpr double signWidth = 0.62;
    const double top = -inner.ascent - 0.12;
    MathBox box{.ascent = 0.06 - top};
    box.place(inner, {signWidth + 0.06, 0});
    box.width += 0.08;
    const double hook = inner.descent - 0.5;
    box.strokes.push_back(
        {{0.06, hook + 0.08}, {0.17, hook}, {0.34, inner.descent}, {signWidth, top}, {box.width, top}});
    return box;
}

MathBox fenced(const MathBox& inner, QChar open, QChar close)
{
    const auto bracket = [&](QChar shape) {
        MathBox box{shape == '{' ? 0.55 : 0.33, inner.ascent + 0.04, inner.descent + 0.02};
        box.strokes.push_back(bracketStroke(shape, -box.ascent, box.descent, box.width));
        return shape == ' ' ? MathBox() : box;
    };
    return bracket(open) << inner << bracket(close);
}

MathBox columns(const std::vector<std::pair<MathBox, MathBox>>& rows)
{
    constexpr double rowGap = 0.25;
    constexpr double columnGap = 0.8;
    double firstWidth = 0;
    for (const auto& [left, right] : rows)
        firstWidth = std::max(firstWidth, left.width);
    MathBox table;
    double top = 0;
    for (const auto& [left, right] : rows) {
        const double baseline = top + std::max(left.ascent, right.ascent);
        table.place(left, {0, baseline});
        table.place(right, {firstWidth + columnGap, baseline});
        top = table.descent + rowGap;
    }
    MathBox centred;
    centred.place(table, {0, -mathAxis - table.descent / 2});
    centred.descent = table.descent / 2 - mathAxis;
    return centred;
}

} // namespace pursuit::figure
