#include "app/export/svg.h"

#include "app/export/png.h"
#include "core/base/numbers.h"
#include "core/tex/passages.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>
#include <QXmlStreamWriter>

#include <span>

namespace pursuit {
namespace {

constexpr auto ownNamespace = "urn:pursuitlab";

/// To a hundredth of a point.
QPointF rounded(const QPointF& point)
{
    return QPointF((10 * point).toPoint()) / 10;
}

QString number(double value)
{
    return exactNumber(std::round(10 * value) / 10);
}

QString pair(const QPointF& point)
{
    return number(point.x()) + (point.y() < -0.05 ? "" : " ") + number(point.y());
}

/// In relative steps, which are shorter, between rounded points, so that no error builds up.
QString pathData(const QPainterPath& path)
{
    QString data;
    QPointF pen;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        const auto step = [&](int index) { return pair(rounded(path.elementAt(index)) - pen); };
        if (element.isMoveTo()) {
            data += 'M' + pair(element);
        } else if (element.isLineTo()) {
            // The letter need not be repeated where a minus sign parts the numbers.
            const QString next = step(i);
            data += path.elementAt(i - 1).isLineTo() && next.startsWith('-') ? next : 'l' + next;
        } else {
            data += 'c' + step(i) + ' ' + step(i + 1) + ' ' + step(i + 2);
            i += 2;
        }
        pen = rounded(path.elementAt(i));
    }
    return data;
}

void addPaint(const QString& role, const QColor& colour, QXmlStreamAttributes& style)
{
    style.append(role, colour.name());
    if (colour.alpha() < 255)
        style.append(role + "-opacity", QString::number(colour.alphaF(), 'g', 2));
}

QXmlStreamAttributes styleOf(const QPen& pen, const QBrush& brush)
{
    QXmlStreamAttributes style;
    if (brush.style() != Qt::NoBrush)
        addPaint("fill", brush.color(), style);
    if (pen.style() == Qt::NoPen)
        return style;
    addPaint("stroke", pen.color(), style);
    style.append("stroke-width", number(pen.widthF()));
    QStringList dashes;
    for (const double dash : pen.dashPattern())
        dashes << number(dash * pen.widthF());
    if (!dashes.isEmpty())
        style.append("stroke-dasharray", dashes.join(' '));
    return style;
}

/// QSvgGenerator drops clipping, cannot outline text, and repeats the whole style at every change of pen.
class SvgEngine final : public QPaintEngine {
public:
    SvgEngine(QXmlStreamWriter& xml, SvgText text) : QPaintEngine(AllFeatures), mXml(xml), mText(text) {}

    Type type() const override { return SVG; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    bool begin(QPaintDevice* /*device*/) override { return true; }

    bool end() override
    {
        useStyle({});
        mXml.writeStartElement("defs");
        for (qsizetype i = 0; i < mGlyphs.size(); ++i)
            element("path", {{"id", glyphId(i)}, {"d", mGlyphs[i]}});
        mXml.writeEndElement();
        return true;
    }

    void drawPath(const QPainterPath& path) override
    {
        useStyle(styleOf(painter()->pen(), painter()->brush()));
        element("path", {{"d", pathData(path)}});
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        const std::span corners(points, count);
        QPainterPath path;
        path.addPolygon(QList<QPointF>(corners.begin(), corners.end()));
        useStyle(styleOf(painter()->pen(), mode == PolylineMode ? QBrush() : painter()->brush()));
        element("path", {{"d", pathData(path) + (mode == PolylineMode ? "" : "z")}});
    }

    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& box) override
    {
        useStyle(styleOf(painter()->pen(), painter()->brush()));
        element("ellipse", {{"cx", number(box.center().x())},
                            {"cy", number(box.center().y())},
                            {"rx", number(box.width() / 2)},
                            {"ry", number(box.height() / 2)}});
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& source) override
    {
        drawImage(box, pixmap.toImage(), source, {});
    }

    void drawImage(const QRectF& box, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        useStyle({});
        const QRectF clip = painter()->hasClipping() ? painter()->clipBoundingRect() : box;
        const QString id = "clip" + QString::number(++mClips);
        mXml.writeStartElement("clipPath");
        mXml.writeAttribute("id", id);
        rectangle("rect", clip);
        mXml.writeEndElement();
        rectangle("image", box);
        mXml.writeAttribute("clip-path", "url(#" + id + ')');
        mXml.writeAttribute("preserveAspectRatio", "none");
        mXml.writeAttribute("xlink:href", "data:image/png;base64," + makePng(image.copy(source.toRect())).toBase64());
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override
    {
        useStyle(styleOf(Qt::NoPen, painter()->pen().color()));
        if (mText == SvgText::Outlines) {
            writeOutlines(origin, item);
            return;
        }
        mXml.writeStartElement("text");
        mXml.writeAttribute("x", number(origin.x()));
        mXml.writeAttribute("y", number(origin.y()));
        mXml.writeAttribute("font-family", '\'' + item.font().families().join("', '") + "', serif");
        mXml.writeAttribute("font-size", QString::number(item.font().pixelSize()));
        mXml.writeAttribute("font-style", item.font().italic() ? "italic" : "normal");
        if (item.font().bold())
            mXml.writeAttribute("font-weight", "bold");
        mXml.writeAttribute("xml:space", "preserve");
        mXml.writeCharacters(item.text());
        mXml.writeEndElement();
    }

private:
    static QString glyphId(qsizetype index) { return 'g' + QString::number(index); }

    void element(const QString& name, std::initializer_list<std::pair<QString, QString>> attributes)
    {
        mXml.writeEmptyElement(name);
        for (const auto& [key, value] : attributes)
            mXml.writeAttribute(key, value);
    }

    void rectangle(const QString& name, const QRectF& box)
    {
        element(name, {{"x", number(box.left())},
                       {"y", number(box.top())},
                       {"width", number(box.width())},
                       {"height", number(box.height())}});
    }

    /// Elements in a row that look alike share one group.
    void useStyle(QXmlStreamAttributes style)
    {
        if (const QTransform& map = painter()->transform(); !map.isIdentity())
            style.append("transform", QString("matrix(%1 %2 %3 %4 %5)")
                                          .arg(map.m11())
                                          .arg(map.m12())
                                          .arg(map.m21())
                                          .arg(map.m22())
                                          .arg(pair({map.dx(), map.dy()})));
        if (style == mStyle)
            return;
        if (!mStyle.isEmpty())
            mXml.writeEndElement();
        if (!style.isEmpty()) {
            mXml.writeStartElement("g");
            mXml.writeAttributes(style);
        }
        mStyle = std::move(style);
    }

    void writeOutlines(const QPointF& origin, const QTextItem& item)
    {
        QTextLayout layout(item.text(), item.font());
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        mXml.writeStartElement("g");
        mXml.writeAttribute("aria-label", item.text());
        for (const QGlyphRun& run : line.glyphRuns()) {
            const QList<quint32> glyphs = run.glyphIndexes();
            for (qsizetype i = 0; i < glyphs.size(); ++i) {
                const QString outline = pathData(run.rawFont().pathForGlyph(glyphs[i]));
                if (outline.isEmpty())
                    continue;
                if (!mGlyphs.contains(outline))
                    mGlyphs << outline;
                const QPointF at = origin + run.positions().at(i) - QPointF(0, line.ascent());
                element("use", {{"xlink:href", '#' + glyphId(mGlyphs.indexOf(outline))},
                                {"x", number(at.x())},
                                {"y", number(at.y())}});
            }
        }
        mXml.writeEndElement();
    }

    QXmlStreamWriter& mXml;
    SvgText mText;
    QXmlStreamAttributes mStyle;
    QStringList mGlyphs;
    int mClips = 0;
};

class SvgDevice final : public QPaintDevice {
public:
    SvgDevice(QPaintEngine& engine, const QSize& size) : mEngine(engine), mSize(size) {}

    QPaintEngine* paintEngine() const override { return &mEngine; }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth:
            return mSize.width();
        case PdmHeight:
            return mSize.height();
        case PdmDpiX:
        case PdmDpiY:
            return static_cast<int>(unitsPerInch);
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

private:
    QPaintEngine& mEngine;
    QSize mSize;
};

} // namespace

QByteArray makeSvg(const QSizeF& size, const FileMetadata& metadata, SvgText text,
                   const std::function<void(QPainter&)>& paint)
{
    QByteArray svg;
    QXmlStreamWriter xml(&svg);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(0);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
    xml.writeAttribute("width", number(size.width() / unitsPerPoint) + "pt");
    xml.writeAttribute("height", number(size.height() / unitsPerPoint) + "pt");
    xml.writeAttribute("viewBox", "0 0 " + pair({size.width(), size.height()}));
    xml.writeAttribute("fill", "none");
    xml.writeAttribute("fill-rule", "evenodd");
    xml.writeAttribute("stroke-linecap", "round");
    xml.writeAttribute("stroke-linejoin", "round");
    if (!metadata.title.isEmpty())
        xml.writeTextElement("title", tex::readable(metadata.title));
    if (!metadata.experiment.isEmpty()) {
        xml.writeStartElement("metadata");
        xml.writeTextElement(ownNamespace, "experiment", metadata.experiment);
        xml.writeEndElement();
    }
    {
        SvgEngine engine(xml, text);
        SvgDevice device(engine, size.toSize());
        QPainter painter(&device);
        paint(painter);
    }
    xml.writeEndDocument();
    return svg;
}

QByteArray experimentInSvg(const QByteArray& svg)
{
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.namespaceUri() == QLatin1String(ownNamespace)) {
            const QString text = xml.readElementText();
            return xml.hasError() ? QByteArray() : text.toUtf8();
        }
    }
    return {};
}

} // namespace pursuit
