#include "core/figure/math_box.h"

#include <QHash>

namespace pursuit::figure {
namespace {

/// An opening bracket, in a square from (0, −1) to (1, 1).
Polyline bracketStroke(QChar shape)
{
    const QHash<QChar, Polyline> corners{{'[', {{0.85, -1}, {0.35, -1}, {0.35, 1}, {0.85, 1}}},
                                         {u'⌊', {{0.35, -1}, {0.35, 1}, {0.85, 1}}},
                                         {u'⌈', {{0.85, -1}, {0.35, -1}, {0.35, 1}}},
                                         {u'⟨', {{0.8, -1}, {0.2, 0}, {0.8, 1}}},
                                         {'/', {{0.95, -1}, {0.05, 1}}}};
    if (shape != '(' && shape != '{')
        return corners.value(shape, {{0.5, -1}, {0.5, 1}});
    constexpr int segments = 24;
    Polyline points;
    for (int i = 0; i <= segments; ++i) {
        const double s = 2.0 * i / segments - 1;
        points << QPointF(shape == '(' ? 0.25 + 0.55 * s * s : 0.5 + 0.36 * std::pow(2 * std::abs(s) - 1, 7), s);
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

MathBox tallBracket(const QString& shape, double half)
{
    if (shape.isEmpty())
        return {0.1};
    const qsizetype closing = QString(")]}⟩⌋⌉").indexOf(shape);
    const QChar opening = closing < 0 ? shape[0] : QString("([{⟨⌊⌈")[closing];
    MathBox box{opening == '{' || opening == '/' ? 0.55 : 0.36, MathBox::axis + half, half - MathBox::axis};
    for (QPointF& point : box.strokes.emplace_back(bracketStroke(opening)))
        point = {box.width * (closing < 0 ? point.x() : 1 - point.x()), half * point.y() - MathBox::axis};
    if (opening == u'‖')
        box.place(MathBox(box), {0.18, 0});
    return box;
}

MathBox radical(const MathBox& inner, const MathBox& index)
{
    constexpr double signWidth = 0.62;
    const double top = -inner.ascent - 0.12;
    MathBox sign{.ascent = 0.06 - top};
    sign.place(inner, {signWidth + 0.06, 0});
    sign.width += 0.08;
    const double hook = inner.descent - 0.5;
    sign.strokes.push_back(
        {{0.06, hook + 0.08}, {0.17, hook}, {0.34, inner.descent}, {signWidth, top}, {sign.width, top}});
    MathBox box;
    box.place(index, {0.08, hook - 0.14});
    box.place(sign, {std::max(index.width - 0.3, 0.0), 0});
    return box;
}

MathBox gridOf(const std::vector<std::vector<MathBox>>& rows, const QString& columns, const QList<std::size_t>& ruled,
               bool spaced)
{
    constexpr double rowGap = 0.28;
    constexpr double columnGap = 0.9;
    std::vector<double> baselines;
    std::vector<double> rules;
    MathBox table;
    for (const std::vector<MathBox>& row : rows) {
        const double top = baselines.empty() ? 0 : table.descent + rowGap;
        if (ruled.contains(baselines.size()))
            rules.push_back(top - rowGap / 2);
        baselines.push_back(top + std::ranges::max_element(row, {}, &MathBox::ascent)->ascent);
        table.descent = baselines.back() + std::ranges::max_element(row, {}, &MathBox::descent)->descent;
    }
    double left = 0.1;
    std::size_t column = 0;
    for (const QChar side : columns) {
        if (side == '|') {
            const double x = std::max(left - columnGap / 2, 0.0);
            table.strokes.push_back({{x, -rowGap / 2}, {x, table.descent + rowGap / 2}});
            continue;
        }
        double width = 0;
        for (const std::vector<MathBox>& row : rows)
            width = std::max(width, column < row.size() ? row[column].width : 0);
        const double share = static_cast<double>(QString("lcr").indexOf(side)) / 2;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (column < rows[i].size())
                table.place(rows[i][column], {left + share * (width - rows[i][column].width), baselines[i]});
        }
        left += width + (spaced || side != 'r' ? columnGap : 0);
        ++column;
    }
    table.width += 0.1;
    for (const double y : rules)
        table.strokes.push_back({{0, y}, {table.width, y}});
    MathBox centred;
    centred.place(table, {0, -MathBox::axis - table.descent / 2});
    centred.descent = table.descent / 2 - MathBox::axis;
    return centred;
}

} // namespace pursuit::figure
