#include "app/views/formula_panel.h"

#include "app/views/widgets.h"
#include "core/inspect/stage_figure.h"

namespace pursuit {
namespace {

using figure::Ink;

QString coloured(const QString& html, const QColor& colour, bool bold = false)
{
    return QString("<span style='color:%1;%2'>%3</span>").arg(colour.name(), bold ? "font-weight:bold" : "", html);
}

QString paragraph(const QString& html, const QString& style = {})
{
    return QString("<p style='margin:2px 0 2px 22px; text-indent:-22px; %1'>%2</p>").arg(style, html);
}

QString lineHtml(const FormulaLine& line, bool current, const Frame& frame, const Look& look)
{
    QString html;
    for (const Piece& piece : line) {
        const bool found = piece.slot == frame.slot || std::ranges::count(frame.knownSlots, piece.slot) > 0;
        const QString text = scriptedHtml(piece.text);
        // Among the errors, the colours are those of the runs.
        if (piece.slot != Piece::noSlot && frame.kind != Frame::Kind::Error &&
            (current || (frame.line < 0 && piece.slot == frame.slot) || (found && &piece == &line.front())))
            html += coloured(text, look.colour(slotInk(piece.slot)), piece.slot == frame.slot);
        else
            html += coloured(text, look.colour(current || frame.line < 0 ? Ink::Strong : Ink::Muted));
    }
    return html;
}

} // namespace

QString scriptedHtml(const QString& text)
{
    QString html;
    for (const figure::Span& span : figure::scripted(text)) {
        const QString escaped = span.text.toHtmlEscaped();
        html += span.level == 0 ? escaped : QString("<%1>%2</%1>").arg(span.level > 0 ? "sup" : "sub", escaped);
    }
    return html;
}

FormulaPanel::FormulaPanel()
{
    setAccessibleName(tr("Formula"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
}

void FormulaPanel::showFrame(const Inspection& inspection, const Frame& frame)
{
    const Look look = lookOf(*this);
    const StepTrace& trace = inspection.trace;
    const bool closing = frame.kind == Frame::Kind::Closing || trace.kind == StepKind::Rescue;
    const Scheme& scheme = closing ? *inspection.run->spec.method.accurate : *trace.takenBy;
    QString role = trace.kind == StepKind::Starter ? tr("%1, as starter") : "%1";
    if (closing)
        role = tr("%1, standing in");
    const QString heading = paragraph("<b>" + role.arg(scheme.title).toHtmlEscaped() + "</b>");

    const std::vector<FormulaLine> lines = closing ? std::vector<FormulaLine>() : scheme.rule->formula();
    QString all;
    if (lines.empty())
        all = "<p>" +
              scriptedHtml(closing ? tr("It takes short steps of its own choosing, to a tolerance of 10⁻¹².")
                                   : scheme.method) +
              "</p>";
    QString current = all;
    for (int i = 0; i < std::ssize(lines); ++i) {
        const bool isCurrent = i >= frame.line && i < frame.line + frame.lines;
        const QString html = paragraph(lineHtml(lines[i], isCurrent, frame, look),
                                       isCurrent ? "background-color:" + look.colour(Ink::Grid).name() : QString());
        all += html;
        if (isCurrent || (frame.line < 0 && i + 1 == std::ssize(lines)))
            current += html;
    }

    QString numbers;
    for (const FormulaLine& line : workedLines(trace, frame, inspection.subject.body))
        numbers += paragraph(lineHtml(line, true, {}, look));
    if (!numbers.isEmpty())
        numbers.prepend(paragraph(coloured(tr("With this step's numbers").toHtmlEscaped(), look.colour(Ink::Muted)),
                                  "margin-top:10px"));
    mVersions = {heading + all + numbers, heading + current + numbers};
    typeset();
}

void FormulaPanel::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    typeset();
}

void FormulaPanel::typeset()
{
    // Rather than scroll, it goes down to the ordinary size, then leaves out the other lines, then goes smaller.
    constexpr int largestPixels = 16;
    constexpr int smallestPixels = 11;
    const int ordinary = fontInfo().pixelSize();
    QTextDocument trial;
    trial.setDocumentMargin(0);
    trial.setTextWidth(width());
    QFont type = font();
    QString chosen;
    const auto fits = [&](const QString& html, int smallest) {
        for (int size = std::max(ordinary, largestPixels); size >= smallest; --size) {
            type.setPixelSize(size);
            trial.setDefaultFont(type);
            trial.setHtml(chosen = html);
            if (trial.size().height() <= height())
                return true;
        }
        return false;
    };
    if (!mVersions.isEmpty() && !fits(mVersions.first(), ordinary - ordinary / 10))
        fits(mVersions.last(), smallestPixels);
    if (chosen != mShown || type != document()->defaultFont()) {
        mShown = chosen;
        document()->setDefaultFont(type);
        setHtml(chosen);
    }
}

} // namespace pursuit
