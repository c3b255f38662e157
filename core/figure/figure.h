#pragma once

#include "core/figure/text.h"

#include <pursuitlab/clock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>

#include <QRectF>

namespace pursuit::figure {

/// x, y and z in the data's own units.
using Point = std::array<double, 3>;

/// Breaks a curve.
inline constexpr Point gap{std::numeric_limits<double>::quiet_NaN(), 0, 0};

struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    bool operator==(const Range&) const = default;
    bool isEmpty() const { return low > high; }
    double length() const { return high - low; }
    double middle() const { return (low + high) / 2; }
    bool contains(double value) const { return value >= low && value <= high; }
    Range grown(double margin) const { return {low - margin, high + margin}; }
    void include(double value)
    {
        if (std::isfinite(value))
            *this = {std::min(low, value), std::max(high, value)};
    }
};

using Box = std::array<Range, 3>;

/// A colour by its role, which a theme turns into a real one. Values from 0 up are the colours of runs.
enum class Ink : int { Paper = -8, Grid, Frame, Reference, Muted, Accent, Alert, Strong, Series };

enum class Dash { Solid, Dashed, DashDot, LongDash, DashDotDot, ShortDash, Dotted, None };
enum class Shape { Circle, Square, Triangle, Diamond, DownTriangle, Cross, None };

struct Style {
    Ink ink = Ink::Strong;
    Dash dash = Dash::Solid;
    Shape shape = Shape::None; ///< At each point, where they are far enough apart.
    double width = 1;          ///< In ordinary lines; 0 is the thinnest that a screen can draw.
    double opacity = 1;
};

inline Ink seriesInk(int index)
{
    return static_cast<Ink>(index);
}

/// A run looks the same in every chart, table and report.
inline Style runStyle(int index)
{
    return {seriesInk(index), static_cast<Dash>(index % static_cast<int>(Dash::Dotted)),
            static_cast<Shape>(index % static_cast<int>(Shape::Cross))};
}

inline constexpr Style referenceStyle{.ink = Ink::Reference, .width = 4};

/// For Table::Row::lineStyle, which is negative for a reference.
inline Style rowStyle(int index)
{
    return index < 0 ? referenceStyle : runStyle(index);
}

struct Curve {
    std::vector<Point> points;
    Style style;
    QString name;              ///< For hovering. A curve without one is decoration.
    std::vector<double> times; ///< One for each point, if time is not an axis.
    Text endLabel;
    bool castsShadow = true;
    bool strays = false; ///< It goes far beyond what the axes are made to show. See strays.h.
};

struct Mark {
    Point at{};
    Shape shape = Shape::Circle;
    Ink ink = Ink::Strong;
    double size = 1;
    bool hollow = false;
    Text label;
    double opacity = 1;
};

struct Arrow {
    Point from{};
    Point to{};
    Style style;
    Text label;
};

/// Filled by the even-odd rule.
struct Area {
    std::vector<std::vector<Point>> outlines;
    Ink ink = Ink::Muted;
    double opacity = 0.15;
};

/// An upright line across the plot, or a band if the range has length.
struct Rule {
    Range x;
    Ink ink = Ink::Accent;

    Style style() const { return {.ink = ink, .width = 0.65}; }
};

/// Coloured cells over a rectangle, counted from the top left. Only those in view are asked for.
struct Image {
    Range x;
    Range y;
    int columns = 0;
    int rows = 0;
    std::function<std::uint32_t(int, int)> colourAt; ///< 0xAARRGGBB, by column and row.
    std::optional<Ink> ink;                          ///< If given, only the cells' opacity counts.
    std::function<QString(int, int)> describe;       ///< For hovering; may be empty.
    std::function<double(int, int)> heightAt;        ///< For contour lines; may be empty.
    double contourInterval = 0;
};

inline constexpr Style contourStyle{.ink = Ink::Muted, .width = 0.4, .opacity = 0.55};

/// Text that is centred on a point, and never moved aside.
struct Caption {
    Point at{};
    Text text;
};

/// What is drawn in data coordinates. A time cursor's marks are one of these, laid over a figure.
struct Marks {
    std::vector<Image> images;
    std::vector<Area> areas;
    std::vector<Rule> rules;
    std::vector<Curve> curves;
    std::vector<Arrow> arrows;
    std::vector<Mark> marks;
    std::vector<Caption> captions;
};

/// Cells over a rectangle, row after row from the lowest y. A value that is not finite is a gap.
struct Raster {
    Range x;
    Range y;
    int columns = 0;
    int rows = 0;
    std::vector<double> values;
    Text title;
    bool logarithmic = false;
};

/// A triangle on log-log axes that shows `slope`, placed clear of the curves next to `beside`.
struct SlopeGuide {
    double slope = 1;
    std::vector<Point> beside;
};

struct LegendEntry {
    QString text;
    Style style;
    std::optional<std::uint32_t> patch; ///< A colour of an Image, in place of a line.
    std::optional<bool> hollow;         ///< Of a mark's symbol. That of a line is hollow in print.
    bool isSpare = false;               ///< It is left out if the legend then fits inside the plot.
};

enum class LegendPlace { Automatic, TopLeft, TopRight, BottomLeft, BottomRight, Above, None };

/// How an axis lays values out.
struct Scaling {
    bool logarithmic = false;
    /// Above 0, the axis is a symmetric logarithmic one: linear up to this size, and logarithmic on both sides.
    double linearWithin = 0;
    double decades = 1; ///< So many of them take as much room as half of the linear part.

    bool operator==(const Scaling&) const = default;

    double scaled(double value) const
    {
        if (linearWithin == 0)
            return logarithmic ? std::log10(value) : value;
        const double size = std::abs(value) / linearWithin;
        return std::copysign(size > 1 ? 1 + std::log10(size) / decades : size, value);
    }

    double unscaled(double place) const
    {
        if (linearWithin == 0)
            return logarithmic ? std::pow(10.0, place) : place;
        const double size = std::abs(place);
        return std::copysign(linearWithin * (size > 1 ? std::pow(10.0, (size - 1) * decades) : size), place);
    }
};

struct Axis {
    Text title;
    bool logarithmic = false;
    Range range;             ///< Empty to fit the data.
    bool tight = false;      ///< No margin beyond the range.
    bool unlabelled = false; ///< It has no numbers, as when the next panel's serve for both.
    double origin = 0;       ///< The ticks tell origin + scale × the value, as a map's own coordinates need.
    double scale = 1;
    double linearWithin = 0; ///< As in Scaling.
    double decades = 1;
    Text usualTitle; ///< If an author has typed another.

    Scaling scaling() const { return {logarithmic, linearWithin, decades}; }
};

enum class Space {
    Plain,
    EqualAspect,
    Bare,  ///< Equal aspect, with no frame or ticks.
    Solid, ///< Three dimensions.
};

struct MapKey {
    Range x; ///< What the map covers.
    Range y;
    Point north{0, 1, 0};
};

struct Figure;

/// A magnified view of a small part of a figure, set into a free corner of it.
struct Inset {
    Point at{};
    std::shared_ptr<const Figure> content;
    QString caption; ///< %1 stands for the magnification.
    /// What the figure itself shows where the inset has too little room to magnify. With none, the inset always stays.
    std::optional<std::pair<Mark, Arrow>> instead;
    Point innerAt{}; ///< `at` in the content's own coordinates.
};

/// What an author adds to a chart.
struct Annotation {
    enum class Kind { Words, Arrow, Horizontal, Vertical, Line };

    Kind kind = Kind::Words;
    Point at{};     ///< What it is tied to: an arrow's tip, or a point of a line.
    Point to{};     ///< The other end of a Line.
    QPointF offset; ///< From there to the middle of the text, in ems, with y upwards.
    Text text;
    bool hasSlid = false; ///< Its curve no longer reaches the point that it was tied to, so it is at the curve's end.
};

/// A chart as data.
struct Figure {
    QString title; ///< Shown by the window, not on the page.
    Space space = Space::Plain;
    std::array<Axis, 3> axes;
    Marks content;
    std::optional<Raster> raster;
    std::vector<SlopeGuide> guides;
    std::vector<LegendEntry> legend;
    std::optional<Inset> inset;
    std::optional<Box> zoom;          ///< The part to show, in place of the natural one; see Viewport::box.
    QString timeUnit;                 ///< Of the curves' times.
    sdk::Clock clock;                 ///< By which they are read.
    QString note;                     ///< Says why there is little or nothing to see.
    std::array<bool, 2> exactRange{}; ///< With equal aspect, the frame shrinks rather than show more of x, or of y.
    LegendPlace legendPlace = LegendPlace::Automatic;
    std::optional<MapKey> mapKey;
    std::vector<Annotation> annotations;
    std::vector<QRectF> covered; ///< Where other panels lie over the plot, in shares of it from its top left.

    /// Adds the mark, and once a line of the legend that says what such marks are.
    void addMark(const Mark& mark, const QString& meaning)
    {
        content.marks.push_back(mark);
        if (std::ranges::count(legend, meaning, &LegendEntry::text) == 0)
            legend.push_back({meaning, {std::min(mark.ink, Ink::Strong), Dash::None, mark.shape}, {}, mark.hollow});
    }

    /// Widens the axes' ranges to take it in.
    void include(const Point& point)
    {
        for (std::size_t axis = 0; axis < 3; ++axis)
            axes[axis].range.include(point[axis]);
    }
};

} // namespace pursuit::figure
