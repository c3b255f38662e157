#include "app/forms/scheme_card_view.h"

#include "app/views/chart_view.h"
#include "app/views/formula_panel.h"
#include "app/views/widgets.h"
#include "core/plots/stability_study.h"
#include "core/study/scheme_card.h"

#include <QBoxLayout>

namespace pursuit {
namespace {

QString headingHtml(const QString& title)
{
    return "<h3 style='margin-bottom:4px'>" + title.toHtmlEscaped() + "</h3>";
}

QString cardHtml(const SchemeCard& card, const Look& look)
{
    QString html = headingHtml(card.title) + "<table cellspacing='3'>";
    for (const auto& [heading, text] : card.facts()) {
        html += QString("<tr><td style='color:%1; white-space:nowrap; padding-right:8px'>%2</td><td>%3</td></tr>")
                    .arg(look.colour(figure::Ink::Muted).name(), heading.toHtmlEscaped(), text.toHtmlEscaped());
    }
    html += "</table>";
    for (const QString& line : card.formula)
        html += "<p style='margin:3px 0 0 28px; text-indent:-24px'>" + scriptedHtml(line) + "</p>";
    return html;
}

} // namespace

SchemeCardView::SchemeCardView()
    : mText(withName(new QTextBrowser, tr("Description"))), mRegion(withName(new ChartView, tr("Stability region")))
{
    mText->setFrameShape(QFrame::NoFrame);
    setLayout(makeColumn({makeCard(makeColumn({{mText, 11}, {mRegion, 9}}))}));
}

void SchemeCardView::showScheme(const Scheme& scheme)
{
    mCarding.start([scheme](const Progress&) { return schemeCard(scheme); },
                   [this](const SchemeCard& card) { mText->setHtml(cardHtml(card, lookOf(*this))); });
    mMapping.start(
        [scheme](const Progress& progress) {
            return std::make_shared<const StabilityRegion>(stabilityRegion(scheme, progress));
        },
        [this](const std::shared_ptr<const StabilityRegion>& region) {
            mRegion->setFigure(regionFigure({{region, tr("Stable"), 1}}));
            mRegion->show();
        });
}

void SchemeCardView::showText(const QString& title, const QStringList& paragraphs)
{
    mCarding.cancel();
    mMapping.cancel();
    QString html = headingHtml(title);
    for (const QString& paragraph : paragraphs)
        html += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    mText->setHtml(html);
    mRegion->hide();
}

} // namespace pursuit
