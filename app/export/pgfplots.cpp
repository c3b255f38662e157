#include "app/export/pgfplots.h"

#include "app/export/tex.h"
#include "app/export/tikz.h"
#include "core/base/numbers.h"
#include "core/figure/content.h"
#include "core/figure/polyline.h"
#include "core/figure/strays.h"
#include "core/figure/symbols.h"

#include <map>
#include <numbers>

namespace pursuit {
namespace {

using namespace figure;

/// For one axis. Many more would exhaust pdflatex's memory, of which a symbol takes as much as several points.
constexpr qsizetype mostPoints = 8000;
constexpr qsizetype pointsPerSymbol = 6;

constexpr auto figurePreamble = R"(\usepackage[paperwidth=%1, paperheight=%2, margin=0pt]{geometry}
\usepackage{pgfplots}
\pgfplotsset{compat=1.16}
\pagestyle{empty}
\setlength\parindent{0pt}
\setlength\topskip{0pt}
)";

constexpr auto experimentHeading = "% pursuitlab-experiment:";

QByteArray experimentAsComment(const QString& experiment)
{
    constexpr qsizetype lineLength = 100;
    const QByteArray code = experiment.toUtf8().toBase64();
    QByteArray lines = code.isEmpty() ? QByteArray() : QByteArray(experimentHeading) + '\n';
    for (qsizetype i = 0; i < code.size(); i += lineLength)
        lines += "% " + code.mid(i, lineLength) + '\n';
    return lines;
}

class AxisWriter {
public:
    AxisWriter(const Page& page, std::size_t panel, Tikz& tikz)
        : mPage(page),
          mFigure(page.figures[panel]),
          mDrawing(page.drawings[panel]),
          mMapping(mDrawing.mapping),
          mMetrics(page.look.metrics()),
          mCamera(page.arrangement.places[panel].camera),
          mTikz(tikz),
          mAxes(mMapping.isSolid() ? 3 : 2)
    {
        // TeX has about five digits, so a narrow range far from zero is counted from its low end.
        for (std::size_t axis = 0; axis < mAxes; ++axis) {
            const Range range = dataRange(axis);
            if (range.length() < 0.02 * std::abs(range.middle()))
                mOrigin[axis] = range.low;
        }
    }

    QString write()
    {
        QStringList options = placement();
        for (std::size_t axis = 0; axis < mAxes; ++axis)
            options << axisOptions(axis);
        if (mOrigin != Point{})
            mText += QString("% Coordinates are counted from (%1, %2, %3).\n")
                         .arg(exactNumber(mOrigin[0]), exactNumber(mOrigin[1]), exactNumber(mOrigin[2]));
        mText += "\\begin{axis}[\n  " + options.join(",\n  ") + "]\n";
        addPictures();
        addContours();
        for (const Area& area : mFigure.content.areas)
            addArea(area);
        const bool curvesAreData = addCurves();
        if (!curvesAreData)
            addCurvesAsGraphic();
        for (const Rule& rule : mFigure.content.rules)
            addRule(rule);
        for (const Arrow& arrow : mFigure.content.arrows)
            addArrow(arrow);
        if (curvesAreData)
            addMarks();
        mText += "\\end{axis}\n";
        for (const Label& label : mDrawing.front.labels) // those with no halo are the axis's own
            mText += label.halo ? mTikz.label(label) : QString();
        for (const Layer& panel : mDrawing.panels)
            mText += mTikz.layer(panel);
        return mText;
    }

private:
    bool isLogarithmic(std::size_t axis) const { return mMapping.scaling(axis).logarithmic; }
    /// pgfplots has no such axis, so it is given the places along a linear one.
    bool isSymmetric(std::size_t axis) const { return mMapping.scaling(axis).linearWithin > 0; }
    double unscaled(std::size_t axis, double at) const { return mMapping.scaling(axis).unscaled(at); }

    Range dataRange(std::size_t axis) const
    {
        return {unscaled(axis, mMapping.box()[axis].low), unscaled(axis, mMapping.box()[axis].high)};
    }

    QString number(std::size_t axis, double value) const
    {
        return QString::number(isSymmetric(axis) ? mMapping.scaling(axis).scaled(value) : value - mOrigin[axis], 'g',
                               10);
    }

    QString coordinates(const Point& point) const
    {
        QStringList parts;
        for (std::size_t axis = 0; axis < mAxes; ++axis)
            parts << (std::isnan(point[0]) ? "nan" : number(axis, point[axis]));
        return '(' + parts.join(',') + ')';
    }

    /// What the axis fills on the page.
    QRectF frame() const
    {
        const Box& box = mMapping.box();
        QPolygonF corners;
        for (const double x : {box[0].low, box[0].high}) {
            for (const double y : {box[1].low, box[1].high})
                corners << mMapping.scaledToDevice({x, y, box[2].low}) << mMapping.scaledToDevice({x, y, box[2].high});
        }
        return corners.boundingRect();
    }

    /// From the middle of the axis to a place on the page.
    QString shiftTo(const QPointF& place) const
    {
        const QPointF offset = place - frame().center();
        return "xshift=" + Tikz::length(offset.x()) + ", yshift=" + Tikz::length(-offset.y());
    }

    QStringList placement() const
    {
        const QRectF box = frame();
        const QString hairline = mTikz.pen(frameStyle);
        QStringList options{
            QString("at={%1}, anchor=south west, scale only axis, width=%2, height=%3")
                .arg(mTikz.point(box.bottomLeft()), Tikz::length(box.width()), Tikz::length(box.height())),
            "axis line style={" + hairline + "}, tick style={" + hairline + '}',
            "major tick length=" + Tikz::length(mMetrics.tickLength(true)) +
                ", minor tick length=" + Tikz::length(mMetrics.tickLength(false)),
            "scaled ticks=false, unbounded coords=jump, filter discard warning=false, clip=false"};
        if (mFigure.space == Space::Bare)
            options << "hide axis";
        if (!mMapping.isSolid())
            return options << "axis on top";
        const Box& sides = mMapping.box();
        const auto degrees = [](double angle) { return QString::number(angle * 180 / std::numbers::pi, 'f', 2); };
        return options << QString("view={%1}{%2}, plot box ratio=1 %3 %4")
                              .arg(degrees(mCamera.yaw), degrees(mCamera.pitch))
                              .arg(sides[1].length() / sides[0].length())
                              .arg(sides[2].length() / sides[0].length())
                       << "major tick length=0pt, grid=major, grid style={" +
                              mTikz.pen({.ink = Ink::Reference, .width = 0.4}) + '}';
    }

    QStringList axisOptions(std::size_t axis) const
    {
        const QString name = QChar("xyz"[axis]);
        const Range range = dataRange(axis);
        QStringList major;
        QStringList minor;
        QStringList labels;
        for (const Tick& tick : mDrawing.scales[axis].ticks) {
            (tick.label.empty() ? minor : major) << number(axis, unscaled(axis, tick.at));
            if (!tick.label.empty())
                labels << '{' + (mFigure.axes[axis].unlabelled ? QString() : texText(tick.label)) + '}';
        }
        QStringList options{
            QString("%1min=%2, %1max=%3").arg(name, number(axis, range.low), number(axis, range.high)) +
                (isLogarithmic(axis) && mOrigin[axis] == 0 ? ", " + name + "mode=log" : QString()),
            major.isEmpty() ? name + "tick=\\empty"
                            : QString("%1tick={%2}, %1ticklabels={%3}").arg(name, major.join(','), labels.join(','))};
        if (!minor.isEmpty())
            options << "minor " + name + "tick={" + minor.join(',') + '}';

        const std::vector<Label>& title = mDrawing.scales[axis].title;
        QStringList lines;
        QRectF box;
        for (const Label& line : title) {
            lines << texText(line.text);
            box |= line.box;
        }
        if (title.empty())
            return options;
        return options << name + "label={" + lines.join(R"(\\)") + '}'
                       << QString("every axis %1 label/.style={at={(axis description cs:0.5,0.5)}, %2, align=center, "
                                  "rotate=%3}")
                              .arg(name, shiftTo(box.center()), title.front().upright ? "90" : "0");
    }

    void addPlot(const QString& options, const std::vector<Point>& points)
    {
        if (points.empty())
            return;
        mText += (mMapping.isSolid() ? "\\addplot3[" : "\\addplot[") + options + "] coordinates {";
        for (std::size_t i = 0; i < points.size(); ++i)
            mText += (i % 4 == 0 ? "\n  " : " ") + coordinates(points[i]);
        mText += "};\n";
    }

    /// Positions on the page as data again: the very points that they came from, except where a line was cut.
    std::vector<Point> dataOf(const std::vector<Polyline>& parts, const std::vector<Point>& source) const
    {
        std::map<std::pair<double, double>, Point> known;
        for (const Point& point : source) {
            if (const QPointF at = mMapping.toDevice(point); isFinite(at))
                known[{at.x(), at.y()}] = point;
        }
        std::vector<Point> points;
        for (const Polyline& part : parts) {
            if (!points.empty())
                points.push_back(gap);
            std::ranges::transform(part, std::back_inserter(points), [&](const QPointF& at) {
                const auto found = known.find({at.x(), at.y()});
                return found == known.end() ? mMapping.toData(at, mMapping.box()[2].middle()) : found->second;
            });
        }
        return points;
    }

    void addPictures()
    {
        for (const Picture& picture : mDrawing.back.pictures) {
            const auto [name, box] = mTikz.pictureFile(picture);
            const Point low = mMapping.toData(box.bottomLeft());
            const Point high = mMapping.toData(box.topRight());
            mText += QString("\\addplot graphics[xmin=%1, xmax=%2, ymin=%3, ymax=%4] {%5};\n")
                         .arg(number(0, low[0]), number(0, high[0]), number(1, low[1]), number(1, high[1]), name);
        }
    }

    void addContours()
    {
        std::vector<Polyline> lines(mDrawing.contours.size());
        std::ranges::transform(mDrawing.contours, lines.begin(), &Contour::points);
        std::vector<Polyline*> thinned(lines.size());
        std::ranges::transform(lines, thinned.begin(), [](Polyline& line) { return &line; });
        thinOut(thinned, mostPoints / 2, 0.02 * mMetrics.em, 0.3 * mMetrics.em);
        if (!lines.empty())
            addPlot(mTikz.pen(contourStyle), dataOf(lines, {}));
    }

    void addArea(const Area& area)
    {
        std::vector<Polyline> outlines = fillOf(area, mMapping).outlines;
        for (Polyline& outline : outlines)
            outline = decimated(outline, mMetrics.tolerance());
        addPlot(QString("draw=none, fill=%1, fill opacity=%2, even odd rule")
                    .arg(mTikz.colour(area.ink), exactNumber(area.opacity)),
                dataOf(outlines, {}));
    }

    /// False, with nothing added, if they have too many points.
    bool addCurves()
    {
        std::vector<Curve> curves;
        for (const Curve& curve : mFigure.content.curves) {
            if (mMapping.isSolid() && curve.castsShadow)
                curves.insert(curves.begin(), shadowOf(curve, mMapping));
            curves.push_back(curve);
        }
        std::vector<std::vector<Polyline>> parts(curves.size());
        std::vector<Polyline*> lines;
        for (std::size_t i = 0; i < curves.size(); ++i) {
            if (curves[i].style.dash != Dash::None)
                parts[i] = clipped(deviceLine(curves[i], mMapping), mMapping.plot());
            for (Polyline& part : parts[i])
                lines.push_back(&part);
        }
        thinOut(lines, mostPoints / 10, 0.004 * mMetrics.em, mMetrics.tolerance());
        const qsizetype points = thinOut(lines, mostPoints, mMetrics.tolerance(), 0.03 * mMetrics.em);
        if (points + pointsPerSymbol * std::ssize(mDrawing.front.symbols) > mostPoints)
            return false;
        for (std::size_t i = 0; i < curves.size(); ++i)
            addCurve(curves[i], parts[i]);
        return true;
    }

    void addCurvesAsGraphic()
    {
        const Drawing dense{.back = {.lines = mDrawing.back.lines},
                            .curves = mDrawing.curves,
                            .front = {.symbols = mDrawing.front.symbols}};
        mText += QString("% These curves have too many points for TeX.\n"
                         "\\node[%1] at (axis description cs:0.5,0.5) {\\includegraphics{%2}};\n")
                     .arg(shiftTo(QRectF({}, mPage.size).center()), mTikz.graphicFile(dense));
    }

    void addCurve(const Curve& curve, const std::vector<Polyline>& parts)
    {
        const Polyline line = toDevice(curve.points, mMapping);
        const std::vector<Symbol> symbols = pointSymbols(line, curve.style, mMapping, mMetrics);
        if (!curve.name.isEmpty())
            mText += "% " + curve.name.simplified().remove(QChar('^')) + '\n';
        Style style = curve.style;
        double inked = 0;
        for (const Polyline& part : parts)
            inked += length(part);
        if (inked > longestClearLine(mMapping.plot()))
            style = {.ink = style.ink, .width = 0, .opacity = style.opacity};

        const std::vector<Point> points = dataOf(parts, curve.points);
        Polyline places;
        for (const Symbol& symbol : symbols)
            places << symbol.at;
        const QString marks = symbols.empty() ? QString() : ", " + mTikz.mark(symbols.front());
        if (parts.size() == 1 && parts.front() == places) {
            addPlot(mTikz.pen(style) + marks, points);
        } else {
            addPlot(mTikz.pen(style), points);
            addPlot("only marks" + marks, dataOf({places}, curve.points));
        }
    }

    void addRule(const Rule& rule)
    {
        const Range up = dataRange(1);
        for (const double x : {rule.x.low, rule.x.high}) {
            if (dataRange(0).contains(x))
                addPlot(mTikz.pen(rule.style()), {{x, up.low, 0}, {x, up.high, 0}});
        }
    }

    void addArrow(const Arrow& arrow)
    {
        const std::vector<Point> ends{arrow.from, arrow.to};
        const Polyline line = toDevice(ends, mMapping);
        if (length(line) > 0.1 * mMetrics.em)
            addPlot(mTikz.pen(arrow.style) + (mMapping.plot().contains(line.last()) ? ", -latex" : ""),
                    dataOf(clipped(line, mMapping.plot()), ends));
    }

    /// Those in a row that look alike share one plot.
    void addMarks()
    {
        QString look;
        std::vector<Point> points;
        for (const Mark& mark : mFigure.content.marks) {
            if (mark.shape == Shape::None || !isVisible(mMapping.toDevice(mark.at), mMapping))
                continue;
            const QString own =
                "only marks, " + mTikz.mark({{}, mark.shape, mark.ink, mark.size, mark.hollow, mark.opacity});
            if (own != look)
                addPlot(std::exchange(look, own), std::exchange(points, {}));
            points.push_back(mark.at);
        }
        addPlot(look, points);
    }

    const Page& mPage;
    const Figure& mFigure;
    const Drawing& mDrawing;
    const Mapping& mMapping;
    const Metrics& mMetrics;
    Camera mCamera;
    Tikz& mTikz;
    std::size_t mAxes;
    Point mOrigin{};
    QString mText;
};

} // namespace

QByteArray pagePgfplots(const Page& page, const FileMetadata& metadata, Output& output)
{
    Tikz tikz(page, output);
    QString axes;
    for (std::size_t panel = 0; panel < page.figures.size(); ++panel)
        axes += AxisWriter(page, panel, tikz).write();
    const double em = page.look.metrics().em;
    const QString picture =
        QString("\\begin{tikzpicture}[font=\\fontsize{%1}{%2}\\selectfont, line cap=round, line join=round]\n")
            .arg(Tikz::length(em), Tikz::length(page.look.metrics().lineHeight())) +
        tikz.colourDefinitions() + "\\useasboundingbox (0,0) rectangle " + tikz.point({page.size.width(), 0}) + ";\n" +
        axes + "\\end{tikzpicture}\n";
    return texDocument(QString(figurePreamble).arg(Tikz::length(page.size.width()), Tikz::length(page.size.height())),
                       picture) +
           experimentAsComment(metadata.experiment);
}

QByteArray experimentInTex(const QByteArray& tex)
{
    const qsizetype start = tex.lastIndexOf(experimentHeading);
    // Whatever is no letter of the code is passed over, and so the percent signs are.
    return start < 0 ? QByteArray() : QByteArray::fromBase64(tex.mid(start + QByteArrayView(experimentHeading).size()));
}

} // namespace pursuit
