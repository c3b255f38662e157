#include "app/forms/equation_preview.h"

#include "app/render/paint.h"
#include "app/views/widgets.h"
#include "core/equations/typeset.h"
#include "core/tex/parser.h"
#include "core/tex/writer.h"

#include <QPainter>

#include <span>

namespace pursuit {
namespace {

constexpr double previewMargin = 0.25;
constexpr std::size_t mostPreviewed = 12;
constexpr qsizetype longestPreviewed = 1000; // characters

} // namespace

EquationPreview::EquationPreview() : mLook(Look::forPrint(Look::formulaFontSize))
{
    setAccessibleName(tr("The equations as they are read"));
    setToolTip(accessibleName());
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void EquationPreview::showLines(const QStringList& lines, const QStringList& constants)
{
    const auto add = [&](const QStringList& pieces) {
        std::vector<figure::MathBox>& boxes = mStatements.emplace_back();
        for (const QString& piece : pieces)
            boxes.push_back(*mLook.formula(piece));
    };
    try {
        const equations::Statements read = equations::readStatements(lines, constants, true);
        mStatements.clear();
        for (const equations::Statement& statement :
             std::span(read.all).first(std::min(read.all.size(), mostPreviewed))) {
            const bool isShort = statement.source.text().size() <= longestPreviewed;
            add(tex::breakablePieces(
                tex::parse(isShort ? figure::formulaSpan(texOf(statement), true).text : "…").root));
        }
        if (read.all.size() > mostPreviewed)
            add({"…"});
        // Their order is that of the initial values, and with higher derivatives it is not that of the lines.
        if (read.variables.size() > read.highest.size() && std::cmp_less_equal(read.variables.size(), mostPreviewed)) {
            QStringList pieces{R"(\text{)" + tr("Variables:") + '}'};
            for (const QString& name : read.variables)
                pieces << R"(\ )" + equations::texOfName(name) + (name == read.variables.last() ? "" : ",");
            add(pieces);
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
                addLine(std::exchange(line, figure::MathBox{indent}));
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
    QPainter painter(this);
    paintFormula(painter, page(width()), {}, em(), lookOf(*this).colour(figure::Ink::Strong, mIsStale ? 0.35 : 1));
}

} // namespace pursuit
