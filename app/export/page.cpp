#include "app/export/page.h"

#include "app/export/png.h"
#include "app/export/svg.h"
#include "app/render/paint.h"
#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/figure/frame.h"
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

/// In scaled coordinates. `natural` supplies an end that is left out.
Range scaledRange(const QString& text, const Range& natural, bool logarithmic)
{
    Range range = parseAxisRange(text);
    if (logarithmic && (range.low <= 0 || range.high <= 0))
        throw InputError(Tr::tr("the axis is logarithmic, so both ends must be above 0."));
    range = {std::isnan(range.low) ? natural.low : scaledValue(range.low, logarithmic),
             std::isnan(range.high) ? natural.high : scaledValue(range.high, logarithmic)};
    if (!(range.length() > std::max(1e-12 * std::abs(range.middle()), 1e-200)) || range.length() > 1e200)
        throw InputError(
            Tr::tr("%1 leaves nothing to draw. Give both ends, or ones that are further apart.").arg(text));
    return range;
}

void restyle(Figure& figure, qsizetype panel, const FigureStyle& style)
{
    if (style.legend != LegendPlace::Automatic && style.legend != LegendPlace::None)
        figure = withRunsInLegend(std::move(figure));
    figure.legendPlace = style.legend;
    Box box = naturalBox(figure);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (const QString label = style.labels[axis].value(panel); !label.isEmpty())
            figure.axes[axis].title = markedUp(label);
        const QString range = style.ranges[axis].value(panel);
        if (range.isEmpty())
            continue;
        const QString key = "xyz"[axis] + QString("_range");
        box[axis] = withContext(key, [&] { return scaledRange(range, box[axis], figure.axes[axis].logarithmic); }, key);
        figure.zoom = box;
        if (axis < figure.exactRange.size())
            figure.exactRange[axis] = true;
    }
}

} // namespace

QSizeF pageSize(std::size_t panels, const FigureStyle& style)
{
    const double em = style.fontSize * unitsPerPoint;
    const double width =
        (style.width > 0 ? style.width : columnWidth * std::min<double>(static_cast<double>(panels), 2)) *
        unitsPerMillimetre;
    QSizeF size(width, style.height * unitsPerMillimetre);
    const QSize grid = panelGrid(panels, size, em);
    if (style.height <= 0) {
        const double cell = width / grid.width();
        size.setHeight(grid.height() * std::clamp(0.82 * cell, std::min(20 * em, cell), std::max(32 * em, 0.6 * cell)));
    }
    size = QSizeF((size / unitsPerPoint).toSize()) * unitsPerPoint;
    if (size.width() / grid.width() < 12 * em || size.height() / grid.height() < 9 * em)
        throw InputError(
            Tr::tr("The figure is too small for %1 pt type. Make its width or height larger, or its font size smaller.")
                .arg(style.fontSize));
    return size;
}

Page layOutPage(std::vector<Figure> figures, const FigureStyle& style, const Camera& camera, double footer)
{
    for (qsizetype panel = 0; panel < std::ssize(figures); ++panel)
        restyle(figures[panel], panel, style);
    const Look look = Look::forPrint(style.fontSize * unitsPerPoint, style.grey);
    Page page{pageSize(figures.size(), style), look, std::move(figures), {}, camera};
    const Metrics& metrics = look.metrics();
    const QSize grid =
        panelGrid(page.figures.size(), {page.size.width(), style.height > 0 ? page.size.height() : 0}, metrics.em);
    const bool fitsItsContent = style.height <= 0 && grid.width() == 1;
    for (Figure& figure : page.figures)
        figure.exactRange[1] = figure.exactRange[1] || (fitsItsContent && grid.height() > 1);
    std::vector<double> trims(page.figures.size());
    const auto layOutTallerBy = [&](double extra) {
        const double margin = 0.25 * metrics.em;
        page.size.rheight() += std::round(extra / unitsPerPoint) * unitsPerPoint;
        page.drawings =
            layOutPanels(page.figures, QRectF({}, page.size).adjusted(margin, margin, -margin, -margin - footer), grid,
                         metrics, camera, trims);
    };
    layOutTallerBy(0);
    // A height that is left open grows for a legend above the plots, and shrinks to a wide map or path.
    if (style.height <= 0 && page.drawings.front().legendOutside)
        layOutTallerBy(page.drawings.front().legendHeight);
    for (std::size_t i = 0; i < trims.size() && fitsItsContent; ++i)
        trims[i] = page.drawings[i].spareHeight > metrics.em ? page.drawings[i].spareHeight : 0;
    if (const double spare = std::accumulate(trims.begin(), trims.end(), 0.0); spare > 0)
        layOutTallerBy(-spare);
    return page;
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
