#include "app/views/math_label.h"

#include "app/export/png.h"
#include "app/render/paint.h"
#include "app/views/widgets.h"
#include "core/tex/parser.h"
#include "core/tex/passages.h"
#include "core/tex/writer.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextList>

namespace pursuit {
namespace {

constexpr double widestUnbroken = 14; // ems
constexpr int largestFormulaImage = 4096;

/// Qt hangs a list's marks from the top of the line, where a tall formula strands them. As text they keep the baseline.
void writeListMarks(QTextDocument& document, const QFont& font)
{
    const int indent = 3 * QFontInfo(font).pixelSize() / 2;
    for (QTextBlock block = document.lastBlock(); block.isValid(); block = block.previous()) {
        QTextList* list = block.textList();
        if (list == nullptr)
            continue;
        const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
        const QString mark = (isNumbered ? list->itemText(block) : QString(u'•')) + QChar::Nbsp;
        QTextBlockFormat format;
        format.setLeftMargin(list->format().indent() * indent);
        format.setTextIndent(-QFontMetrics(font).horizontalAdvance(mark));
        QTextCursor cursor(block);
        list->remove(block);
        cursor.setBlockFormat(format);
        cursor.insertText(mark, {});
    }
}

QString htmlOfMarkdown(const QString& markdown, const QFont& font)
{
    // The sizes of the type are taken out, so that the text follows the theme.
    static const QRegularExpression unwanted(R"(^.*<body[^>]*>|</body>.*$|font-size:[^;]*;|<img[^>]*>)",
                                             QRegularExpression::DotMatchesEverythingOption);
    QTextDocument document;
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                                       QTextDocument::MarkdownNoHTML);
    writeListMarks(document, font);
    static const QRegularExpression gaps(R"((<p\b[^>]*margin-bottom:)\d+px)");
    return document.toHtml().remove(unwanted).replace(gaps,
                                                      R"(\1 )" + QString("%1px").arg(QFontInfo(font).pixelSize() / 3));
}

} // namespace

MathLabel::MathLabel(const QString& written, const char* role, Markup markup) : mMarkup(markup)
{
    setProperty("role", role);
    setWordWrap(true);
    setMinimumWidth(1); // or one long word would widen the window
    setWritten(written);
}

void MathLabel::setWritten(const QString& written)
{
    mWritten = written;
    typeset();
}

void MathLabel::showOrHide(const QString& written)
{
    setWritten(written);
    setVisible(!written.isEmpty());
}

void MathLabel::changeEvent(QEvent* event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
        typeset();
}

QString MathLabel::imageOf(const figure::Span& formula, const Look& look) const
{
    const std::shared_ptr<const figure::MathBox> box = look.formula(formula.text);
    const double em = look.formulaEm();
    // Qt puts the middle of a picture this far above the baseline.
    const double lift = fontMetrics().xHeight() / 4.0;
    const double half = std::max(box->ascent * em - lift, box->descent * em + lift) + 1;
    const QSize size =
        QSize(qCeil(box->width * em) + 1, 2 * qCeil(half)).boundedTo({largestFormulaImage, largestFormulaImage});
    QImage image(size * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.scale(devicePixelRatioF(), devicePixelRatioF());
        paintFormula(painter, *box, {0.5, qCeil(half) + lift}, em, palette().color(foregroundRole()));
    }
    return QString(R"(<img alt="%1" align="middle" width="%2" height="%3" src="data:image/png;base64,%4">)")
        .arg(figure::flattened({formula}).toHtmlEscaped(), QString::number(size.width()),
             QString::number(size.height()), QString::fromLatin1(makePng(image).toBase64()));
}

void MathLabel::typeset()
{
    tex::MaskedText masked(mWritten);
    const bool isPlain = masked.formulas.empty() &&
                         (mMarkup == Markup::None || (mMarkup == Markup::Emphasis && !mWritten.contains('*')));
    setTextFormat(isPlain ? Qt::PlainText : Qt::RichText);
    setAccessibleDescription(masked.formulas.empty() ? QString() : tex::readable(mWritten));
    if (isPlain) {
        setText(tex::readable(mWritten));
        return;
    }
    const Look look = lookOf(*this);
    const auto pictures = [&](const tex::Passage& passage) {
        const bool isDisplayed = passage.kind == tex::Passage::Kind::Display;
        const figure::Span whole = figure::formulaSpan(passage.content, isDisplayed);
        QStringList images;
        if (look.formula(whole.text)->width <= widestUnbroken)
            images << imageOf(whole, look);
        else
            for (const QString& piece : tex::breakablePieces(tex::parse(whole.text).root))
                images << imageOf(figure::formulaSpan(piece), look);
        const QString joined = images.join(QChar(0x200b)); // a place to break
        return isDisplayed ? R"(<p align="center" style="margin: 4px 0">)" + joined + "</p>" : joined;
    };
    QString html = mMarkup == Markup::Markdown
                       ? htmlOfMarkdown(masked.text, font())
                       : masked.text.replace(R"(\$)", "$").toHtmlEscaped().replace('\n', "<br>");
    if (mMarkup == Markup::Emphasis)
        html = tex::withEmphasis(html, {"<b>", "</b>"}, {"<i>", "</i>"});
    setText(masked.restored(html, pictures).replace("<br><p", "<p").replace("</p><br>", "</p>"));
}

} // namespace pursuit
