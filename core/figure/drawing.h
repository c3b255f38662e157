#pragma once

#include "core/figure/mapping.h"
#include "core/figure/ticks.h"

#include <QList>

#include <functional>

namespace pursuit::figure {

/// How large things are on the device. All lengths are in its units.
struct Metrics {
    double em = 12; ///< The size of the type.
    std::function<double(const Text&)> widthOf;
    bool print = false; ///< Inward ticks and no grid.
    bool grey = false;  ///< Only dashes and symbols tell runs apart.
    /// How far a formula, such as a fraction, reaches above or below an ordinary line. Optional.
    std::function<double(const Span&)> overhangOf;

    double lineHeight() const { return 1.25 * em; }
    double lineWidth() const { return (print ? 0.125 : 0.15) * em; }
    double symbolSize() const { return 0.5 * em; }
    double tickLength(bool major) const { return (major ? 0.42 : 0.22) * em; }
    /// A line can be moved this far without anyone seeing it.
    double tolerance() const { return 0.012 * em; }
    QSizeF sizeOf(const Text& text) const { return {widthOf(text), heightOf(text)}; }

    double heightOf(const Text& line) const
    {
        double overhang = 0;
        for (const Span& span : line)
            overhang = std::max(overhang, span.isFormula && overhangOf ? overhangOf(span) : 0);
        return lineHeight() + 2 * overhang;
    }

    /// Of lines that are set one under another, and never less than that of one.
    double heightOf(const std::vector<Text>& lines) const
    {
        double height = 0;
        for (const Text& line : lines)
            height += heightOf(line);
        return std::max(height, lineHeight());
    }

    /// The greatest width among some texts, or among the texts that some items have.
    template <typename Item, typename Member = std::identity>
    double widest(const std::vector<Item>& items, Member textOf = {}) const
    {
        double width = 0;
        for (const Item& item : items)
            width = std::max(width, widthOf(std::invoke(textOf, item)));
        return width;
    }
};

inline constexpr Style frameStyle{.ink = Ink::Frame, .width = 0.5};

using Polyline = QList<QPointF>;

struct Line {
    Polyline points;
    Style style;
};

struct Contour {
    Polyline points;
    double level = 0;
};

struct Fill {
    std::vector<Polyline> outlines;
    Ink ink = Ink::Paper;
    double opacity = 1;
};

struct Symbol {
    QPointF at;
    Shape shape = Shape::Circle;
    Ink ink = Ink::Strong;
    double size = 1;
    bool hollow = false;
    double opacity = 1;
};

struct Label {
    QRectF box;
    Text text;
    Ink ink = Ink::Strong;
    bool upright = false; ///< It reads from bottom to top.
    bool halo = false;    ///< It may lie over lines.
};

/// Cells that fill `box`, of which only `clip` shows. It has either shades or pixels.
struct Picture {
    QRectF box;
    QRectF clip;
    int columns = 0;
    int rows = 0;
    std::vector<double> shades;        ///< From 0 to 1, row after row from the bottom; not a number for a gap.
    std::vector<std::uint32_t> pixels; ///< As in Image, row after row from the top.
    std::optional<Ink> ink;
};

/// Painted in the order of its members.
struct Layer {
    std::vector<Picture> pictures;
    std::vector<Fill> fills;
    std::vector<Line> lines;
    std::vector<Symbol> symbols;
    std::vector<Label> labels;
};

/// An axis as it was drawn, for a format that has axes of its own.
struct Scale {
    std::vector<Tick> ticks;
    std::vector<Label> title; ///< Its lines.
};

/// Where an annotation came to lie, for the mouse to find it.
struct DrawnAnnotation {
    bool isShown = false;
    QPointF anchor;
    QRectF text;
    Polyline line;
};

/// A figure as clean geometry: finite, clipped, decimated and laid out. Painted in the order of its members.
struct Drawing {
    Mapping mapping;
    bool legendOutside = false;
    Layer back;
    std::vector<Line> curves;
    Layer front;
    std::vector<Layer> panels; ///< The legend, an inset, guides, annotations and a colour bar.

    std::array<Scale, 3> scales;
    std::vector<Contour> contours;            ///< They are among the lines of `back`.
    std::vector<DrawnAnnotation> annotations; ///< One for each of the figure's.
    bool legendIsBrief = false;               ///< It lacks its spare entries.
    bool endLabelsAreClear = true;
    QMarginsF margins;       ///< What a flat frame needs around it.
    double legendHeight = 0; ///< Of one that is outside.
    double spareHeight = 0;  ///< Left empty by a frame that took the shape of its content.
};

} // namespace pursuit::figure
