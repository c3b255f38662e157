#include "app/export/document.h"
#include "app/render/paint.h"
#include "core/figure/legend.h"
#include "core/figure/wrap.h"

#include <QPainter>

#include <span>

namespace pursuit {
namespace {

using figure::Ink;
using figure::Text;
using Blocks = std::span<const Document::Block>;

constexpr double pageMargin = 20 * unitsPerMillimetre; // at the top and the bottom
constexpr double textWidth = documentWidth * unitsPerMillimetre;
constexpr double leading = 1.38;
constexpr std::size_t longestWholeTable = 8;     ///< Rows. A longer one may run on to the next page.
constexpr std::size_t longestWholeParagraph = 3; ///< Lines, likewise.

QSizeF sizeOf(Paper paper)
{
    return (paper == Paper::A4 ? QSizeF(595, 842) : QSizeF(612, 792)) * unitsPerPoint;
}

/// From one baseline to the next.
double leadingOf(const Text& line, const Look& look)
{
    return leading * look.metrics().em + look.metrics().heightOf(line) - look.metrics().lineHeight();
}

template <typename... Kinds>
bool isA(const Document::Block& block)
{
    return (std::holds_alternative<Kinds>(block) || ...);
}

/// The first blocks, for as long as they are of these kinds.
template <typename... Kinds>
Blocks leadingRun(Blocks blocks)
{
    return {blocks.begin(), std::ranges::find_if_not(blocks, isA<Kinds...>)};
}

class Typesetter {
public:
    Typesetter(QPainter& painter, NewPage newPage, const QSizeF& size)
        : mPainter(painter), mNewPage(std::move(newPage)), mSize(size), mLeft((size.width() - textWidth) / 2)
    {
        numberPage();
    }

    void set(Blocks blocks)
    {
        for (; !blocks.empty(); blocks = blocks.subspan(1)) {
            giveWay();
            if (const auto* figures = std::get_if<Document::Figures>(&blocks.front()))
                mKeepWith = figures->leastHeight ? roomToLeave(*figures, blocks.subspan(1)) : 0;
            else if (isA<Document::Heading>(blocks.front()))
                mKeepWith = keptWithHeading(blocks.subspan(1));
            std::visit(*this, blocks.front());
        }
    }

    void operator()(const Document::Heading& heading)
    {
        const std::array sizes{19.0, 13.0, 10.5};
        QFont font = mBody.font();
        font.setBold(true);
        const Look look(font, sizes.at(heading.level) * unitsPerPoint, Look::Medium::Print);
        mY += mY > pageMargin ? 0.6 * look.metrics().em : 0;
        makeRoom(look.metrics().em * (leading + 0.2) + std::max(mKeepWith, heading.roomBelow * unitsPerMillimetre));
        setLines(figure::markedUp(heading.text.simplified()), 0, Ink::Strong, look);
        mY += 0.2 * look.metrics().em;
    }

    void operator()(const Document::Paragraph& paragraph)
    {
        const Look& look = paragraph.aside ? mSmall : mBody;
        for (const Text& line : figure::markedUpLines(paragraph.text)) {
            const double spare = figure::isDisplayed(line) ? textWidth - look.metrics().widthOf(line) : 0;
            const double skip = figure::isDisplayed(line) ? 0.3 * look.metrics().em : 0;
            mY += skip;
            setLines(line, std::max(spare / 2 - 1, 0.0), paragraph.aside ? Ink::Muted : Ink::Strong, look);
            mY += skip;
        }
        mY += 0.4 * mBody.metrics().em;
    }

    void operator()(const Document::Formula& formula)
    {
        for (const QString& line : formula.lines)
            setLines(figure::mathematical(line.simplified()), 2 * mBody.metrics().em, Ink::Strong, mBody);
        mY += 0.4 * mBody.metrics().em;
    }

    void operator()(const Document::Code& code)
    {
        QFont font = mSmall.font();
        font.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas", "Courier New"});
        font.setStyleHint(QFont::Monospace, font.styleStrategy());
        for (const QString& line : code.text.split('\n'))
            setLines(figure::plain(line), 0, Ink::Strong, Look(font, 8 * unitsPerPoint, Look::Medium::Print));
        mY += 0.4 * mBody.metrics().em;
    }

    void operator()(const Table& table)
    {
        const double em = mSmall.metrics().em;
        const bool hasRuns =
            std::ranges::any_of(table.rows, [](const Table::Row& row) { return row.lineStyle.has_value(); });
        const double indent = hasRuns ? 3.2 * em : 0;
        const std::vector<double> widths = columnWidths(table, textWidth - indent, em);
        mY += 0.3 * em;
        makeRoom(heightOf(table));
        rule(0.7);
        setRow({table.header}, widths, indent);
        rule(0.35);
        for (const Table::Row& row : table.rows)
            setRow(row, widths, indent);
        rule(0.7);
        mY += 0.6 * em;
    }

    void operator()(Document::Figures row)
    {
        makeRoom(heightOf(row));
        const double spare = roomLeft() - heightOf(row) - mKeepWith;
        if (row.leastHeight)
            row.height = std::min(row.height, *row.leastHeight + std::max(spare, 0.0) / unitsPerMillimetre);
        const Page page = compacted(layOutPage(row));
        mPainter.save();
        mPainter.translate(mLeft, mY);
        paintPage(mPainter, page);
        mPainter.restore();
        mY += page.size.height() + 0.2 * mBody.metrics().em;
        (*this)(Document::Paragraph{row.caption, true});
    }

    void operator()(const Document::PageBreak& /*unused*/) { makeRoom(mSize.height()); }

private:
    double roomLeft() const { return mSize.height() - pageMargin - mY; }

    /// A heading is never parted from what it heads. Figures that may shrink share a page with it and with their table.
    double keptWithHeading(Blocks rest) const
    {
        if (rest.empty())
            return 0;
        const Blocks text = leadingRun<Document::Paragraph, Document::Formula>(rest);
        const auto* figures = text.size() < rest.size() ? std::get_if<Document::Figures>(&rest[text.size()]) : nullptr;
        if (figures != nullptr && figures->leastHeight) {
            const Blocks after = rest.subspan(text.size() + 1);
            const Blocks table = leadingRun<Document::Formula, Table>(after);
            // A document's last lines stay with them too, or they would have a page to themselves.
            const bool isLast = std::ranges::none_of(after, isA<Document::Heading, Document::Figures>);
            for (const Blocks kept : {isLast ? after : table, table}) {
                const double whole = heightOf(text) + heightOf(*figures) + heightOf(kept);
                if (whole < 0.9 * (mSize.height() - 2 * pageMargin))
                    return whole;
            }
        }
        if (figures != nullptr && text.empty())
            return heightOf(*figures);
        if (const auto* table = std::get_if<Table>(&rest.front()))
            return heightOf(*table) + mSmall.metrics().em;
        return (isA<Document::Heading>(rest.front()) ? 10 : 6) * mBody.metrics().em;
    }

    /// Figures shrink to let the next section's share their page, if that is enough, or else for the rest of their own.
    double roomToLeave(const Document::Figures& figures, Blocks rest) const
    {
        const double spare = roomLeft() - heightOf(figures);
        const auto next = std::ranges::find_if(rest, [](const Document::Block& block) {
            return isA<Document::Heading>(block) && std::get<Document::Heading>(block).level < 2;
        });
        if (next != rest.end()) {
            const double needed = heightOf({rest.begin(), next + 1}) + keptWithHeading({next + 1, rest.end()});
            if (needed <= spare)
                return (needed + spare) / 2; // the two shrink alike
        }
        return heightOf({rest.begin(), next});
    }

    /// Of text and tables, found by setting them on a page that nobody sees.
    double heightOf(Blocks blocks) const
    {
        QImage nowhere(1, 1, QImage::Format_RGB32);
        QPainter painter(&nowhere);
        Typesetter trial(painter, [] {}, {mSize.width(), 1000 * mSize.height()});
        for (const Document::Block& block : blocks)
            std::visit(trial, block);
        return trial.mY - pageMargin;
    }

    /// The least, with two lines of its caption.
    double heightOf(const Document::Figures& row) const
    {
        return row.leastHeight.value_or(row.height) * unitsPerMillimetre + 3.6 * mSmall.metrics().em;
    }

    /// Roughly, of the part that must stay on one page.
    double heightOf(const Table& table) const
    {
        const std::size_t rows = table.rows.size() <= longestWholeTable ? table.rows.size() + 1 : 4;
        return mSmall.metrics().em * (1.5 * static_cast<double>(rows) + 2);
    }

    void numberPage()
    {
        const Text number = figure::plain(QString::number(++mPage));
        paintText(mPainter, number,
                  {(mSize.width() - mSmall.metrics().widthOf(number)) / 2, mSize.height() - pageMargin / 2},
                  mSmall.colour(Ink::Muted), mSmall);
    }

    void makeRoom(double height)
    {
        if (height <= roomLeft() || mY == pageMargin)
            return;
        mNewPage();
        numberPage();
        mY = pageMargin;
    }

    void setLines(const Text& text, double indent, Ink ink, const Look& look)
    {
        const std::vector<Text> lines = figure::wrapped(text, textWidth - indent, look.metrics());
        makeRoom(leading * look.metrics().em * static_cast<double>(std::min(lines.size(), longestWholeParagraph)));
        for (const Text& line : lines) {
            const double height = leadingOf(line, look);
            makeRoom(height);
            paintText(mPainter, line, {mLeft + indent, mY + height / 2}, look.colour(ink), look);
            mY += height;
        }
    }

    void rule(double width)
    {
        mY += 0.2 * mSmall.metrics().em;
        paintLines(mPainter, {{{{mLeft, mY}, {mLeft + textWidth, mY}}, {.width = width}}}, mSmall);
        mY += 0.2 * mSmall.metrics().em;
    }

    void setRow(const Table::Row& row, const std::vector<double>& widths, double indent)
    {
        const double em = mSmall.metrics().em;
        double height = 0;
        std::vector<std::vector<Text>> cells;
        std::size_t lines = 1;
        for (const double width : widths) {
            const Text text = figure::markedUp(row.cells.value(std::ssize(cells)).simplified());
            cells.push_back(figure::wrapped(text, width - em, mSmall.metrics()));
            lines = std::max(lines, cells.back().size());
            height = std::max(height, leadingOf(text, mSmall));
        }
        makeRoom(height * static_cast<double>(std::min<std::size_t>(lines, 4)));
        if (row.lineStyle)
            paintLayer(
                mPainter,
                figure::drawSwatch(figure::rowStyle(*row.lineStyle), {mLeft, mY, 2.6 * em, height}, mSmall.metrics()),
                mSmall);
        for (std::size_t line = 0; line < lines; ++line) {
            makeRoom(height);
            double x = mLeft + indent;
            for (std::size_t column = 0; column < widths.size(); x += widths[column++]) {
                if (line < cells[column].size())
                    paintText(mPainter, cells[column][line], {x, mY + height / 2}, mSmall.colour(Ink::Strong), mSmall);
            }
            mY += height;
        }
        mY += 0.12 * em;
    }

    QPainter& mPainter;
    NewPage mNewPage;
    QSizeF mSize;
    double mLeft;
    Look mBody = Look::forPrint(10 * unitsPerPoint);
    Look mSmall = Look::forPrint(8.5 * unitsPerPoint);
    double mY = pageMargin;
    double mKeepWith = 0;
    int mPage = 0;
};

} // namespace

QByteArray documentPdf(const Document& document)
{
    return makePdf(sizeOf(document.paper), document.metadata, [&](QPainter& painter, const NewPage& newPage) {
        Typesetter(painter, newPage, sizeOf(document.paper)).set(document.blocks);
    });
}

bool isDocumentPdf(const QByteArray& pdf)
{
    return std::ranges::any_of(std::array{Paper::A4, Paper::Letter}, [&](Paper paper) {
        const QSizeF points = sizeOf(paper) / unitsPerPoint;
        return pdf.contains(QString::asprintf("/MediaBox [0 0 %f %f]", points.width(), points.height()).toLatin1());
    });
}

} // namespace pursuit
