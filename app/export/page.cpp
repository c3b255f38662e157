#include "app/export/page.h"

#include "app/export/png.h"
#include "app/export/svg.h"
#include "app/render/paint.h"
#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/figure/inset_place.h"
#include "core/figure/legend.h"
#include "core/figure/panels.h"
#include "core/figure/polyline.h"

#include <QPainter>

#include <numeric>

namespace pursuit {
namespace {

using namespace figure;

constexpr double columnWidth = 85; // millimetres
constexpr double mostPixels = 2e8;
constexpr double longestImageSide = 32000; // QPainter draws nothing beyond 32767

void restyle(Figure& figure, qsizetype panel, const FigureStyle& style)
{
    if (style.legend != LegendPlace::Automatic && style.legend != LegendPlace::None)
        figure = withRunsInLegend(std::move(figure));
    figure.legendPlace = style.legend;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (const QString label = style.labels[axis].value(panel); !label.isEmpty())
            figure.axes[axis].title = markedUp(label);
        setAxisRange(figure, axis, style.ranges[axis].value(panel));
    }
}

double widthOf(int columns, const FigureStyle& style)
{
    return (style.width > 0 ? style.width : columnWidth * std::min(columns, 2)) * unitsPerMillimetre;
}

int columnsFor(std::size_t panels, const FigureStyle& style)
{
    return suitableColumns(panels, {widthOf(static_cast<int>(panels), style), style.height * unitsPerMillimetre},
                           style.fontSize * unitsPerPoint);
}

/// `least` is the room that a panel needs, in ems.
QSizeF sizeOfGrid(const QSize& grid, double width, const QSizeF& least, const FigureStyle& style)
{
    const double em = style.fontSize * unitsPerPoint;
    QSizeF size(width, style.height * unitsPerMillimetre);
    if (style.height <= 0) {
        const double cell = width / grid.width();
        size.setHeight(grid.height() * std::clamp(0.82 * cell, std::min(20 * em, cell), std::max(32 * em, 0.6 * cell)));
    }
    size = QSizeF((size / unitsPerPoint).toSize()) * unitsPerPoint;
    if (size.width() / grid.width() < least.width() * em || size.height() / grid.height() < least.height() * em)
        throw InputError(
            Tr::tr("The figure is too small for %1 pt type. Make its width or height larger, or its font size smaller.")
                .arg(style.fontSize));
    return size;
}

/// Makes the drawings of a page that has all else.
void fillPage(Page& page, const FigureStyle& style, double footer)
{
    const Metrics& metrics = page.look.metrics();
    const QSize grid = page.arrangement.grid();
    const bool fitsItsContent = style.height <= 0 && grid.width() == 1;
    std::vector<double> trims(grid.height());
    for (Figure& figure : page.figures)
        figure.exactRange[1] = figure.exactRange[1] || (fitsItsContent && grid.height() > 1);
    const auto layOutTallerBy = [&](double extra) {
        const double margin = 0.25 * metrics.em;
        page.size.rheight() += std::round(extra / unitsPerPoint) * unitsPerPoint;
        page.drawings =
            layOutPanels(page.figures, QRectF({}, page.size).adjusted(margin, margin, -margin, -margin - footer),
                         page.arrangement, metrics, trims);
    };
    layOutTallerBy(0);
    // A height that is left open grows for a legend above the plots, and shrinks to a wide map or path.
    if (style.height <= 0 && page.drawings.front().legendOutside)
        layOutTallerBy(page.drawings.front().legendHeight);
    for (std::size_t i = 0; i < page.drawings.size() && fitsItsContent; ++i) {
        if (const QRect& cells = page.arrangement.places[i].cells;
            cells.height() == 1 && page.drawings[i].spareHeight > metrics.em)
            trims[cells.top()] = page.drawings[i].spareHeight;
    }
    if (const double spare = std::accumulate(trims.begin(), trims.end(), 0.0); spare > 0)
        layOutTallerBy(-spare);
}

/// Finds a place for each inset that has none, from a trial of the page.
void placeInsets(Page& page, const FigureStyle& style)
{
    std::vector<Slot>& places = page.arrangement.places;
    if (std::ranges::none_of(places, [](const Slot& slot) { return slot.insetOf && slot.place.isNull(); }))
        return;
    Page trial = page;
    fillPage(trial, style, 0);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::optional<std::size_t> outer = places[i].insetOf;
        if (!outer || !places[i].place.isNull())
            continue;
        const Drawing& panel = trial.drawings[*outer];
        const QRectF part = places[i].magnifies ? magnifiedBox(panel.mapping, trial.drawings[i].mapping) : QRectF();
        places[i].place = emptiestPlace(panel, *outer, places, part);
    }
}

bool coversCurve(const QRectF& text, const Drawing& drawing)
{
    const QRectF letters = centredBox({text.width(), text.height() / 2}, text.center());
    const auto crosses = [&](const Line& curve) {
        return curve.style.ink >= Ink::Series && !clipped(curve.points, letters).empty();
    };
    const auto isUnder = [&](const Symbol& symbol) { return symbol.ink >= Ink::Series && text.contains(symbol.at); };
    return !text.isEmpty() &&
           (std::ranges::any_of(drawing.curves, crosses) || std::ranges::any_of(drawing.front.symbols, isUnder));
}

bool hidesNegativeValues(const Figure& figure)
{
    const auto isHidden = [&](const Point& point) {
        return (figure.axes[0].logarithmic && point[0] < 0) || (figure.axes[1].logarithmic && point[1] < 0);
    };
    return std::ranges::any_of(figure.content.curves, [&](const Curve& curve) {
        return curve.style.ink >= Ink::Series && std::ranges::any_of(curve.points, isHidden);
    });
}

/// The runs that lie wholly outside the ranges that the author gave.
QStringList runsOutside(const Figure& figure, const Drawing& drawing)
{
    QMap<Ink, QString> names;
    for (const Curve& curve : figure.content.curves) {
        if (figure.zoom && curve.style.ink >= Ink::Series && !curve.name.isEmpty() && !curve.points.empty())
            names.insert(curve.style.ink, curve.name);
    }
    for (const Line& line : drawing.curves)
        names.remove(line.style.ink);
    for (const Symbol& symbol : drawing.front.symbols)
        names.remove(symbol.ink);
    return names.values();
}

} // namespace

QSizeF pageSize(std::size_t panels, const FigureStyle& style)
{
    const int columns = columnsFor(panels, style);
    const int count = std::max(static_cast<int>(panels), 1);
    return sizeOfGrid({columns, (count + columns - 1) / columns}, widthOf(count, style), {12, 9}, style);
}

Page layOutPage(std::vector<Figure> figures, const FigureStyle& style, const Camera& camera, double footer)
{
    for (qsizetype panel = 0; panel < std::ssize(figures); ++panel)
        restyle(figures[panel], panel, style);
    Page page{pageSize(figures.size(), style), Look::forPrint(style.fontSize * unitsPerPoint, style.grey),
              std::move(figures)};
    for (const QRect& cells :
         placeInGrid(std::vector(page.figures.size(), QSize(1, 1)), columnsFor(page.figures.size(), style)))
        page.arrangement.places.push_back({.cells = cells, .camera = camera});
    fillPage(page, style, footer);
    return page;
}

Page layOutPage(const Composition& composition)
{
    const ComposedFigure& composed = composition.composed;
    const FigureStyle& style = composed.style;
    int cells = 0;
    for (const Panel& panel : composed.panels)
        cells += panel.insetOf > 0 ? 0 : panel.columnSpan * panel.rowSpan;
    const int columns = composed.columns > 0 ? composed.columns : columnsFor(cells, style);
    Page page{{},
              Look::forPrint(style.fontSize * unitsPerPoint, style.grey),
              panelFigures(composition),
              {},
              arrangementOf(composition, columns)};
    page.size = sizeOfGrid(page.arrangement.grid(), widthOf(page.arrangement.grid().width(), style), {8, 6}, style);
    for (Figure& figure : page.figures)
        figure.legendPlace = style.legend;
    shareAxes(page.figures, page.arrangement);
    placeInsets(page, style);
    fillPage(page, style, 0);
    return page;
}

QStringList placingFaults(const Page& page)
{
    QStringList sentences;
    for (std::size_t i = 0; i < std::min(page.drawings.size(), page.arrangement.places.size()); ++i) {
        const QString name = panelName(page.arrangement.places, i);
        const bool isInset = page.arrangement.places[i].insetOf.has_value();
        if (isInset && page.drawings[i].curves.empty())
            sentences << Tr::tr("%1: no curve passes through it.").arg(name);
        const auto isUnder = [&slot = page.arrangement.places[i]](const Slot& other) {
            return other.insetOf == slot.insetOf && other.place.intersects(slot.place);
        };
        if (isInset && std::ranges::any_of(std::span(page.arrangement.places).first(i), isUnder))
            sentences << Tr::tr("%1: it overlaps another inset.").arg(name);
        if (const QStringList runs = runsOutside(page.figures[i], page.drawings[i]); !isInset && !runs.isEmpty())
            sentences << Tr::tr("%1: its ranges leave out all of %2.").arg(name, runs.join(", "));
        if (hidesNegativeValues(page.figures[i]))
            sentences << Tr::tr("%1: a run has negative values, which a logarithmic axis leaves out.").arg(name);
        for (int number = 1; const DrawnAnnotation& annotation : page.drawings[i].annotations) {
            if (!annotation.isShown)
                sentences << Tr::tr("%1: annotation %2 is left out, since its point or its run is not in the chart.")
                                 .arg(name)
                                 .arg(number);
            else if (page.figures[i].annotations[number - 1].hasSlid)
                sentences
                    << Tr::tr("%1: annotation %2 has moved to the end of its curve, which no longer reaches its point.")
                           .arg(name)
                           .arg(number);
            else if (coversCurve(annotation.text, page.drawings[i]))
                sentences << Tr::tr("%1: the text of annotation %2 covers a curve.").arg(name).arg(number);
            ++number;
        }
    }
    return sentences;
}

Page compacted(Page page)
{
    constexpr qsizetype longLine = 1000;
    constexpr std::size_t manyLines = 100;
    constexpr qsizetype mostPoints = 20000;
    const double em = page.look.metrics().em;
    for (Drawing& drawing : page.drawings) {
        std::vector<Polyline*> lines;
        for (std::vector<Line>* group : {&drawing.back.lines, &drawing.curves})
            std::ranges::transform(*group, std::back_inserter(lines), [](Line& line) { return &line.points; });
        thinOut(lines, mostPoints, 0.02 * em, 0.08 * em);
        for (Polyline* line : lines) {
            const double stepsPerUnit = line->size() > longLine || lines.size() > manyLines ? 1 : 8;
            for (QPointF& point : *line)
                point = QPointF((stepsPerUnit * point).toPoint()) / stepsPerUnit;
        }
    }
    return page;
}

void paintPage(QPainter& painter, const Page& page)
{
    for (const Drawing& drawing : page.drawings)
        paintDrawing(painter, drawing, page.look);
}

void paintOnImage(QImage& image, const QSizeF& pageSize, const std::function<void(QPainter&)>& paint)
{
    QPainter painter(&image);
    const double scale = std::min(image.width() / pageSize.width(), image.height() / pageSize.height());
    painter.scale(scale, scale);
    paint(painter);
}

QImage pageImage(const Page& page, const QSizeF& pixels)
{
    if (pixels.width() * pixels.height() > mostPixels || std::max(pixels.width(), pixels.height()) > longestImageSide)
        throw InputError(Tr::tr("The image would have too many pixels. Choose a lower dpi."), "dpi");
    QImage image(pixels.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    if (image.isNull())
        throw Failure(Tr::tr("There is not enough memory."));
    image.fill(Qt::white);
    paintOnImage(image, page.size, [&](QPainter& painter) { paintPage(painter, page); });
    return image;
}

QByteArray pagePdf(const Page& page, const FileMetadata& metadata)
{
    return makePdf(page.size, metadata,
                   [&](QPainter& painter, const NewPage&) { paintPage(painter, compacted(page)); });
}

QByteArray pageSvg(const Page& page, const FileMetadata& metadata, SvgText text)
{
    return makeSvg(page.size, metadata, text, [&](QPainter& painter) {
        painter.fillRect(QRectF({}, page.size), Qt::white); // or a dark viewer would hide it
        paintPage(painter, compacted(page));
    });
}

QByteArray pagePng(const Page& page, const FileMetadata& metadata, double dpi)
{
    const double resolution = dpi > 0 ? dpi : defaultDpi;
    return makePng(pageImage(page, page.size * resolution / unitsPerInch), resolution, metadata);
}

QString titlesOf(const std::vector<Figure>& figures)
{
    QStringList titles;
    for (const Figure& figure : figures)
        titles << (figures.size() > 1 ? panelLetter(titles.size()) + ' ' + figure.title : figure.title);
    return titles.join(". ");
}

} // namespace pursuit
