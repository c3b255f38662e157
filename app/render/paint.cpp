#include "app/render/paint.h"

#include "core/base/vector_registers.h"
#include "core/base/work.h"
#include "core/figure/polyline.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <span>

namespace pursuit {
namespace {

using namespace figure;

QRgb inGrey(QRgb colour)
{
    return qRgba(qGray(colour), qGray(colour), qGray(colour), qAlpha(colour));
}

QColor onWhite(const QColor& colour)
{
    const auto blend = [&](float channel) { return std::lerp(1.0F, channel, colour.alphaF()); };
    return QColor::fromRgbF(blend(colour.redF()), blend(colour.greenF()), blend(colour.blueF()));
}

void paintPicture(QPainter& painter, const Picture& picture, const Look& look)
{
    if (picture.columns * picture.rows == 1) {
        painter.fillRect(picture.box & picture.clip, pictureImage(picture, look).pixelColor(0, 0));
        return;
    }
    painter.save();
    painter.setClipRect(picture.clip);
    // On a printed map, cells are often smaller than pixels.
    const bool shrinks = painter.transform().mapRect(picture.box).width() < picture.columns;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, look.metrics().print && shrinks);
    painter.drawImage(picture.box, (look.metrics().print ? printedImage : pictureImage)(picture, look));
    painter.restore();
}

void paintSymbol(QPainter& painter, const Symbol& symbol, const Look& look)
{
    const double radius = symbol.size * look.metrics().symbolSize() / 2;
    if (symbol.shape == Shape::Cross) {
        const QPointF rising(0.85 * radius, -0.85 * radius);
        const QPointF falling(0.85 * radius, 0.85 * radius);
        painter.setPen(look.pen({.ink = symbol.ink, .width = 1.2, .opacity = symbol.opacity}));
        painter.drawLines(
            {QLineF(symbol.at - rising, symbol.at + rising), QLineF(symbol.at - falling, symbol.at + falling)});
        return;
    }
    painter.setBrush(look.colour(symbol.hollow ? Ink::Paper : symbol.ink, symbol.opacity));
    if (symbol.hollow || symbol.size > 1.2)
        painter.setPen(
            look.pen({.ink = symbol.hollow ? symbol.ink : Ink::Paper, .width = 0.65, .opacity = symbol.opacity}));
    else
        painter.setPen(Qt::NoPen);
    if (symbol.shape == Shape::Circle)
        painter.drawEllipse(symbol.at, radius, radius);
    else
        painter.drawPolygon(
            QTransform(radius, 0, 0, radius, symbol.at.x(), symbol.at.y()).map(QPolygonF(outlineOf(symbol.shape))));
}

void paintLabel(QPainter& painter, const Label& label, const Look& look)
{
    if (label.halo) {
        const double em = look.metrics().em;
        painter.fillRect(label.box.adjusted(-0.1 * em, 0.1 * em, 0.1 * em, -0.05 * em), look.colour(Ink::Paper, 0.7));
    }
    if (!label.upright) {
        paintText(painter, label.text, {label.box.left(), label.box.center().y()}, look.colour(label.ink), look);
        return;
    }
    painter.save();
    painter.translate(label.box.center().x(), label.box.bottom());
    painter.rotate(-90);
    paintText(painter, label.text, {}, look.colour(label.ink), look);
    painter.restore();
}

} // namespace

QImage pictureImage(const Picture& picture, const Look& look)
{
    const QRgb tint = look.colour(picture.ink.value_or(Ink::Paper), 0).rgba();
    const bool dark = look.medium() == Look::Medium::Dark;
    const auto colourOf = [&](std::size_t row, std::size_t column) -> QRgb {
        if (picture.pixels.empty()) {
            const double shade = picture.shades[(picture.rows - 1 - row) * picture.columns + column];
            return std::isfinite(shade) ? shadeColour(shade).rgb() : 0;
        }
        const QRgb pixel = picture.pixels[row * picture.columns + column];
        const QRgb opacity = pixel & 0xff000000U;
        if (picture.ink)
            return opacity | tint;
        return dark ? opacity | ((pixel >> 1U) & 0x7f7f7fU) : pixel; // half as bright, so that pale lines show on it
    };
    QImage image(picture.columns, picture.rows, QImage::Format_ARGB32);
    for (int row = 0; row < picture.rows; ++row) {
        const std::span line(reinterpret_cast<QRgb*>(image.scanLine(row)), picture.columns);
        for (std::size_t column = 0; column < line.size(); ++column)
            line[column] = look.medium() == Look::Medium::Grey ? inGrey(colourOf(row, column)) : colourOf(row, column);
    }
    return image;
}

QImage printedImage(const Picture& picture, const Look& look)
{
    const auto enlarged = [](int cells) { return cells * std::max(1, printedImageSide / cells); };
    return pictureImage(picture, look).scaled(enlarged(picture.columns), enlarged(picture.rows));
}

void paintFormula(QPainter& painter, const MathBox& formula, const QPointF& origin, double em, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, MathBox::strokeWidth * em, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (Polyline stroke : formula.strokes) {
        for (QPointF& point : stroke)
            point = origin + em * point;
        painter.drawPolyline(stroke);
    }
    const QTransform outer = painter.transform();
    for (const auto& [at, size, span] : formula.glyphs) {
        const double scale = size * em / Look::formulaFontSize;
        painter.setTransform(QTransform(outer).translate(origin.x(), origin.y()).scale(scale, scale));
        painter.setFont(Look::formulaFont(span));
        painter.drawText(at * em / scale, span.text);
    }
    painter.restore();
}

void paintText(QPainter& painter, const Text& text, const QPointF& origin, const QColor& colour, const Look& look)
{
    const double em = look.metrics().em;
    painter.setPen(colour);
    double x = origin.x();
    for (const Span& span : text) {
        const double lift = span.level > 0 ? 0.36 : 0.18 * span.level;
        const QPointF start(x, origin.y() + (0.35 - lift) * em);
        if (span.isFormula) {
            paintFormula(painter, *look.formula(span.text), start, look.formulaEm(), colour);
        } else {
            painter.setFont(look.font(span));
            painter.drawText(start, span.text);
        }
        x += look.metrics().widthOf({span});
    }
}

void paintLines(QPainter& painter, const std::vector<Line>& lines, const Look& look)
{
    const QPaintEngine::Type engine = painter.paintEngine()->type();
    const double thinnest = engine == QPaintEngine::Pdf || engine == QPaintEngine::SVG ? thinnestPrintedLine : 0;
    for (const Line& line : lines) {
        giveWay();
        clearVectorRegisters();
        Style style = line.style;
        style.width = std::max(style.width, thinnest);
        QPen pen = look.pen(style);
        // Qt writes a translucent line to a PDF as its outline, at twenty times the size.
        constexpr qsizetype mostTranslucentPoints = 50;
        if (engine == QPaintEngine::Pdf && line.points.size() > mostTranslucentPoints)
            pen.setColor(onWhite(pen.color()));
        painter.setPen(pen);
        painter.drawPolyline(line.points.data(), static_cast<int>(line.points.size()));
    }
}

void paintLayer(QPainter& painter, const Layer& layer, const Look& look)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Picture& picture : layer.pictures)
        paintPicture(painter, picture, look);
    for (const Fill& fill : layer.fills) {
        QPainterPath path;
        for (const Polyline& outline : fill.outlines)
            path.addPolygon(outline);
        painter.fillPath(path, look.colour(fill.ink, fill.opacity));
    }
    paintLines(painter, layer.lines, look);
    for (const Symbol& symbol : layer.symbols)
        paintSymbol(painter, symbol, look);
    for (const Label& label : layer.labels)
        paintLabel(painter, label, look);
}

void paintDrawing(QPainter& painter, const Drawing& drawing, const Look& look)
{
    paintLayer(painter, drawing.back, look);
    paintLines(painter, drawing.curves, look);
    paintLayer(painter, drawing.front, look);
    for (const Layer& panel : drawing.panels)
        paintLayer(painter, panel, look);
}

} // namespace pursuit
