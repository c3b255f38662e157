#include "app/export/tikz.h"

#include "app/export/png.h"
#include "app/export/tex.h"
#include "app/render/paint.h"
#include "core/base/numbers.h"

#include <QPainter>

namespace pursuit {

using namespace figure;

QString Tikz::length(double units)
{
    return exactNumber(std::round(100 * units / unitsPerPoint) / 100) + "bp";
}

QString Tikz::point(const QPointF& at) const
{
    return '(' + length(at.x()) + ',' + length(mPage.size.height() - at.y()) + ')';
}

QString Tikz::path(const Polyline& line) const
{
    QStringList points;
    for (const QPointF& at : line)
        points << point(at);
    return points.join(" -- ");
}

QString Tikz::colour(Ink ink)
{
    const QStringList roles{"paper", "grid", "frame", "reference", "muted", "accent", "alert", "strong"};
    const int index = static_cast<int>(ink);
    QString name = index >= 0 ? "run" + QString::number(index + 1) : roles[index - static_cast<int>(Ink::Paper)];
    mColours[name] = mPage.look.colour(ink);
    return name;
}

QString Tikz::pen(Style style)
{
    style.width = std::max(style.width, thinnestPrintedLine);
    const QPen stroke = mPage.look.pen(style);
    QStringList options{colour(style.ink), "line width=" + length(stroke.widthF())};
    QStringList dashes;
    for (const double dash : stroke.dashPattern())
        dashes << (dashes.size() % 2 == 0 ? "on " : "off ") + length(dash * stroke.widthF());
    if (!dashes.isEmpty())
        options << "dash pattern=" + dashes.join(' ');
    if (style.opacity < 1)
        options << "opacity=" + exactNumber(style.opacity);
    return options.join(", ");
}

QString Tikz::mark(const Symbol& symbol)
{
    // In the order of Shape, with the factors that make TikZ's marks as large as the page's.
    const QStringList names{"*", "square*", "triangle*", "diamond*", "triangle*", "x"};
    constexpr std::array scales{1.0, 0.85, 1.25, 1.35, 1.25, 1.2};
    const auto shape = static_cast<qsizetype>(symbol.shape);
    const Style edge{.ink = symbol.ink, .width = symbol.shape == Shape::Cross ? 1.2 : 0.65, .opacity = symbol.opacity};
    return QString("mark=%1, mark size=%2, mark options={solid, %3, fill=%4%5}")
        .arg(names.at(shape), length(scales.at(shape) * symbol.size * mPage.look.metrics().symbolSize() / 2), pen(edge),
             colour(symbol.hollow ? Ink::Paper : symbol.ink),
             symbol.shape == Shape::DownTriangle ? ", rotate=180" : "");
}

std::pair<QString, QRectF> Tikz::pictureFile(const Picture& picture)
{
    const QImage cells = printedImage(picture, mPage.look);
    const QRectF& box = picture.box;
    const QRectF shown = box & picture.clip;
    // Zoomed in on a few cells, it keeps enough pixels for their edges to stay in place.
    const QSize fewestPixels = cells.size().boundedTo({printedImageSide, printedImageSide});
    const QSizeF pixels(cells.width() * shown.width() / box.width(), cells.height() * shown.height() / box.height());
    QImage image(pixels.toSize().expandedTo(fewestPixels), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.scale(image.width() / shown.width(), image.height() / shown.height());
        painter.drawImage(box.translated(-shown.topLeft()), cells);
    }
    return {mOutput.addBeside("image", "png", makePng(image)), shown};
}

QString Tikz::graphicFile(const Drawing& drawing)
{
    return mOutput.addBeside("curves", "pdf", pagePdf({mPage.size, mPage.look, {}, {drawing}}));
}

QString Tikz::label(const Label& label)
{
    QStringList options{"anchor=mid west", "inner sep=0pt", "text=" + colour(label.ink)};
    if (label.upright)
        options << "rotate=90";
    if (label.halo)
        options << "fill=" + colour(Ink::Paper) << "fill opacity=0.7" << "text opacity=1";
    const double drop = 0.12 * mPage.look.metrics().em; // from the middle of a line to that of its small letters
    const QPointF start = label.upright ? QPointF(label.box.center().x() + drop, label.box.bottom())
                                        : QPointF(label.box.left(), label.box.center().y() + drop);
    return QString("\\node[%1] at %2 {%3};\n").arg(options.join(", "), point(start), texText(label.text));
}

QString Tikz::layer(const Layer& layer)
{
    QString text;
    for (const Picture& picture : layer.pictures) {
        if (picture.columns * picture.rows == 1) {
            const QColor patch = pictureImage(picture, mPage.look).pixelColor(0, 0);
            text += QString("\\fill[fill={rgb,255:red,%1;green,%2;blue,%3}] %4 rectangle %5;\n")
                        .arg(patch.red())
                        .arg(patch.green())
                        .arg(patch.blue())
                        .arg(point(picture.clip.topLeft()), point(picture.clip.bottomRight()));
            continue;
        }
        const auto [name, box] = pictureFile(picture);
        text +=
            QString("\\node[anchor=south west, inner sep=0pt] at %1 {\\includegraphics[width=%2, height=%3]{%4}};\n")
                .arg(point(box.bottomLeft()), length(box.width()), length(box.height()), name);
    }
    for (const Fill& fill : layer.fills) {
        QStringList outlines;
        for (const Polyline& outline : fill.outlines)
            outlines << path(outline);
        text += QString("\\fill[%1, opacity=%2, even odd rule] %3;\n")
                    .arg(colour(fill.ink), exactNumber(fill.opacity), outlines.join(' '));
    }
    for (const Line& line : layer.lines)
        text += QString("\\draw[%1] %2;\n").arg(pen(line.style), path(line.points));
    for (const Symbol& symbol : layer.symbols)
        text += QString("\\path plot[%1] coordinates {%2};\n").arg(mark(symbol), point(symbol.at));
    for (const Label& words : layer.labels)
        text += label(words);
    return text;
}

QString Tikz::colourDefinitions() const
{
    QString text;
    for (const auto& [name, value] : mColours.asKeyValueRange())
        text += QString("\\definecolor{%1}{HTML}{%2}\n").arg(name, value.name().mid(1).toUpper());
    return text;
}

} // namespace pursuit
