#include "app/forms/equation_preview.h"

#include "app/views/widgets.h"
#include "core/equations/typeset.h"

#include <QPainter>

#include <span>

namespace pursuit {
namespace {

constexpr double layoutEm = 100; // pixels: type is measured large, and scaled as it is painted
constexpr double previewMargin = 0.25;
constexpr std::size_t mostPreviewed = 12;
constexpr qsizetype longestPreviewed = 1000; // characters

} // namespace

EquationPreview::EquationPreview() : mLook(Look::forPrint(layoutEm))
{
    setAccessibleName(tr("The equations as they are read"));
    setToolTip(accessibleName());
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void EquationPreview::showLines(const QStringList& lines, const QStringList& constants)
{
    const auto upright = [&](const QString& text) { return lettering({text}, mLook.metrics()); };
    try {
        const equations::Statements read = equations::readStatements(lines, constants, true);
        mStatements.clear();
        for (const equations::Statement& statement :
             std::span(read.all).first(std::min(read.all.size(), mostPreviewed))) {
            const bool isShort = statement.source.text().size() <= longestPreviewed;
            mStatements.push_back(isShort ? typeset(statement, mLook.metrics()) : std::vector{upright("…")});
        }
        if (read.all.size() > mostPreviewed)
            mStatements.push_back({upright("…")});
        // Their order is that of the initial values, and with higher derivatives it is not that of the lines.
        if (read.variables.size() > read.highest.size() && std::cmp_less_equal(read.variables.size(), mostPreviewed)) {
            std::vector<figure::MathBox>& pieces = mStatements.emplace_back(1, upright(tr("Variables:")));
            for (const QString& name : read.variables)
                pieces.push_back(upright(" ") << equations::typesetName(name, mLook.metrics())
                                              << upright(name == read.variables.last() ? "" : ","));
        }
        mIsStale = false;
    } catch (const InputError&) {
        mIsStale = true;
    }
    updateGeometry();
    update();
}

double EquationPreview::em() const
{
    return 1.2 * fontInfo().pixelSize(); // this serif type is small for its size
}

figure::MathBox EquationPreview::page(int width) const
{
    constexpr double indent = 1;
    constexpr double lineGap = 0.3;
    const double room = std::max(width / em() - 2 * previewMargin, 2 * indent);
    figure::MathBox page;
    const auto addLine = [&](const figure::MathBox& line) {
        const double size = std::min(1.0, room / line.width);
        page.place(line, {previewMargin, page.descent + lineGap + size * line.ascent}, size);
    };
    for (const std::vector<figure::MathBox>& pieces : mStatements) {
        figure::MathBox line;
        for (const figure::MathBox& piece : pieces) {
            if (line.width > 2 * indent && line.width + piece.width > room)
                addLine(std::exchange(line, figure::mathSpace(indent)));
            line << piece;
        }
        addLine(line);
    }
    return page;
}

int EquationPreview::heightForWidth(int width) const
{
    return qCeil((page(width).descent + previewMargin) * em());
}

void EquationPreview::paintEvent(QPaintEvent* /*event*/)
{
    const figure::MathBox picture = page(width());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(em(), em());
    painter.setPen(QPen(lookOf(*this).colour(figure::Ink::Strong, mIsStale ? 0.35 : 1), figure::MathBox::strokeWidth,
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const figure::Polyline& stroke : picture.strokes)
        painter.drawPolyline(stroke);
    const QTransform inEms = painter.transform();
    for (const auto& [at, size, span] : picture.glyphs) {
        painter.setTransform(QTransform(inEms).translate(at.x(), at.y()).scale(size / layoutEm, size / layoutEm));
        painter.setFont(mLook.font(span));
        painter.drawText(QPointF(), span.text);
    }
}

} // namespace pursuit
