#include "app/export/document.h"
#include "app/export/svg.h"
#include "app/render/paint.h"
#include "core/base/tr.h"
#include "core/figure/legend.h"
#include "core/tex/passages.h"

#include <QPainter>

namespace pursuit {
namespace {

constexpr auto experimentLink = R"(<a download="experiment.toml" href="data:application/toml;base64,)";

constexpr auto head = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title>
<style>
@page { size: %2; margin: 20mm; }
body { font: 17px/1.4 STIXGeneral, "STIX Two Text", "Times New Roman", serif; color: #000; background: #fff;
       max-width: 52em; margin: 2em auto; padding: 0 1em; overflow-wrap: break-word; }
h1, h2, h3 { margin: 1em 0 0.3em; break-after: avoid; }
p { margin: 0.4em 0; white-space: pre-line; }
sub, sup { line-height: 0; }
.aside, figcaption { font-size: 0.87em; color: #555; }
.formula { margin-left: 2em; }
.displayed { display: block; margin: 0.4em 0; text-align: center; overflow-x: auto; }
.table { overflow-x: auto; }
pre { white-space: pre-wrap; background: #f4f4f4; padding: 0.5em; font-size: 0.8em; }
figure { margin: 1em 0; break-inside: avoid; }
figure img { width: 100%; }
table { width: 100%; margin: 0.6em 0; font-size: 0.87em; border-collapse: collapse; border-block: 1.5px solid; }
th { text-align: left; font-weight: normal; border-bottom: 1px solid; }
th, td { padding: 0.15em 0.8em 0.15em 0; vertical-align: top; white-space: pre-line; }
td img { height: 1em; margin-right: 0.5em; vertical-align: middle; }
hr { border: none; border-top: 1px solid #ccc; margin: 2em 0; }
@media print { body { font-size: 10pt; margin: 0; } hr { break-after: page; border: none; margin: 0; } }
</style>
</head>
<body>
)";

QString tagged(const QString& tag, const QString& html)
{
    return '<' + tag + '>' + html + "</" + tag.section(' ', 0, 0) + '>';
}

QString image(const QByteArray& svg, const QString& description, const QString& style = {})
{
    return "<img " + (style.isEmpty() ? QString() : R"(style=")" + style + R"(" )") + R"(alt=")" +
           description.toHtmlEscaped() + R"(" src="data:image/svg+xml;base64,)" + svg.toBase64() + R"(">)";
}

/// A picture that stands on the line, and grows with the type.
QString formulaImage(const figure::Span& span)
{
    constexpr double margin = 0.1; // ems
    const double em = Look::formulaFontSize;
    const std::shared_ptr<const figure::MathBox> box = Look::forPrint(em).formula(span.text);
    const QSizeF size(box->width + 2 * margin, box->ascent + box->descent + 2 * margin);
    const QByteArray svg = makeSvg(em * size, {}, SvgText::Outlines, [&](QPainter& painter) {
        paintFormula(painter, *box, em * QPointF(margin, margin + box->ascent), em, Qt::black);
    });
    return image(svg, figure::flattened({span}),
                 QString::asprintf("width: %.3fem; height: %.3fem; vertical-align: %.3fem; margin: 0 %.1fem",
                                   size.width(), size.height(), -box->descent - margin, -margin));
}

QString htmlText(const figure::Text& text)
{
    QString html;
    for (const figure::Span& span : text) {
        if (span.isFormula) {
            html += formulaImage(span);
            continue;
        }
        QString part = span.text.toHtmlEscaped();
        if (span.italic)
            part = tagged("i", part);
        if (span.bold)
            part = tagged("b", part);
        const QString script = span.level > 0 ? "sup" : "sub";
        html += span.level == 0 ? part : tagged(script, part);
    }
    return html;
}

QString htmlText(const QString& text)
{
    return htmlText(figure::markedUp(text));
}

QString swatch(int run)
{
    const Look look = Look::forPrint(8 * unitsPerPoint);
    const QRectF box(QPointF(), QSizeF(2.6, 1) * look.metrics().em);
    return image(makeSvg(box.size(), {}, SvgText::Outlines,
                         [&](QPainter& painter) {
                             paintLayer(painter, figure::drawSwatch(figure::rowStyle(run), box, look.metrics()), look);
                         }),
                 {});
}

QString htmlOf(const Document::Heading& heading)
{
    return tagged('h' + QString::number(heading.level + 1), htmlText(heading.text));
}

QString htmlOf(const Document::Paragraph& paragraph)
{
    QString html;
    for (const figure::Text& line : figure::markedUpLines(paragraph.text))
        html += figure::isDisplayed(line) ? tagged(R"(span class="displayed")", htmlText(line)) : htmlText(line) + '\n';
    return tagged(paragraph.aside ? R"(p class="aside")" : "p", html.trimmed());
}

QString htmlOf(const Document::Formula& formula)
{
    QStringList lines;
    for (const QString& line : formula.lines)
        lines << htmlText(figure::mathematical(line));
    return tagged(R"(p class="formula")", lines.join('\n'));
}

QString htmlOf(const Document::Code& code)
{
    return tagged("pre", code.text.toHtmlEscaped());
}

QString htmlOf(const Table& table)
{
    QString header;
    for (const QString& title : table.header)
        header += tagged("th", htmlText(title));
    QStringList rows{tagged("tr", header)};
    for (const Table::Row& row : table.rows) {
        QString cells;
        QString lead = row.lineStyle ? swatch(*row.lineStyle) : QString();
        for (const QString& cell : row.cells)
            cells += tagged("td", std::exchange(lead, {}) + htmlText(cell));
        rows << tagged("tr", cells);
    }
    return tagged(R"(div class="table")", tagged("table", rows.join('\n')));
}

QString htmlOf(const Document::Figures& row)
{
    return tagged("figure",
                  image(pageSvg(layOutPage(row)), titlesOf(row.figures)) + tagged("figcaption", htmlText(row.caption)));
}

QString htmlOf(const Document::PageBreak& /*unused*/)
{
    return "<hr>";
}

} // namespace

QByteArray htmlOpening(const Document& document)
{
    return QString(head)
        .arg(tex::readable(document.metadata.title).toHtmlEscaped(), document.paper == Paper::A4 ? "A4" : "letter")
        .toUtf8();
}

QByteArray htmlBlocks(const Document& document)
{
    QString html;
    for (const Document::Block& block : document.blocks)
        html += std::visit([](const auto& content) { return htmlOf(content); }, block) + '\n';
    return html.toUtf8();
}

QByteArray documentHtml(const Document& document)
{
    QString link;
    if (!document.metadata.experiment.isEmpty())
        link = tagged(R"(p class="aside")", experimentLink + document.metadata.experiment.toUtf8().toBase64() +
                                                R"(">)" + Tr::tr("Save the experiment file").toHtmlEscaped() + "</a>");
    return htmlOpening(document) + htmlBlocks(document) + link.toUtf8() + htmlClosing;
}

QByteArray experimentInHtml(const QByteArray& html)
{
    const qsizetype link = html.indexOf(experimentLink);
    const qsizetype start = link + QByteArrayView(experimentLink).size();
    const qsizetype end = link < 0 ? -1 : html.indexOf('"', start);
    return end < 0 ? QByteArray() : QByteArray::fromBase64(html.mid(start, end - start));
}

} // namespace pursuit
