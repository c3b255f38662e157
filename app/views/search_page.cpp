#include "app/views/search_page.h"

#include "app/views/chart_card.h"
#include "app/views/current_view.h"
#include "app/views/results.h"
#include "app/views/table_view.h"
#include "app/views/widgets.h"
#include "core/plots/search_figure.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace pursuit {

SearchPage::SearchPage(Editor& editor, CurrentView& currentView, const Results& results, Audience audience)
    : mView(currentView),
      mResults(results),
      mNear(new ChartCard(editor, currentView, 0)),
      mWhole(new ChartCard(editor, currentView, 1)),
      mTable(new TableView(tr("Neighbours"))),
      mFormula(makeLabel({}, "heading", true)),
      mCaption(withName(makeLabel({}, nullptr, true), tr("Caption"))),
      mRuns(makeComboBox(tr("Run to inspect"))),
      mStep(withName(new QSpinBox, tr("Step number"))),
      mSlider(withName(new QSlider(Qt::Horizontal), tr("Progress of the search")))
{
    mRuns->setMinimumContentsLength(15);
    mStep->setKeyboardTracking(false);
    mSlider->setFocusPolicy(Qt::TabFocus);
    QToolButton* back = makeButton(tr("‹ Back"), tr("One step back"), [this] { moveStep(-1); });
    QToolButton* next = makeButton(tr("Next ›"), tr("One step forward"), [this] { moveStep(1); });
    QWidget* controls = widgetOf(makeRow({mRuns, makeLabel(tr("Step")), mStep, back, next, {mSlider, 1}}));
    QWidget* numbers = makeCard(makeColumn({mTable}));
    mTable->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* body = makeRow({{mNear, 1}, {makeColumn({{mWhole, 1}, numbers}), 1}});
    stackWhenTall(*this, *body);
    setLayout(makeColumn({controls, {body, 1}, makeCard(makeColumn({mFormula, mCaption}))}));
    controls->setVisible(audience == Audience::Desk);
    numbers->setVisible(audience == Audience::Desk);
    if (audience == Audience::Desk) {
        setRole(*mCaption, "large");
        setRole(mNear->chart(), "large");
    }
    connect(&results, &Results::solved, this, &SearchPage::refresh);
    connect(&currentView, &CurrentView::changed, this, &SearchPage::refresh);
    connect(mRuns, &QComboBox::activated, this,
            [this] { mView.change([&](ViewState& view) { view.run = mRuns->currentData().toInt(); }); });
    connect(mStep, &QSpinBox::valueChanged, this, &SearchPage::goTo);
    connect(mSlider, &QSlider::valueChanged, this, &SearchPage::goTo);
}

std::int64_t SearchPage::lastStep() const
{
    return std::max<std::int64_t>(mResults.focusRun().solution.counts.steps, 1);
}

void SearchPage::goTo(std::int64_t step)
{
    mView.change([&](ViewState& view) {
        view.step = step;
        view.time = static_cast<double>(step);
        view.resetZoom();
    });
}

void SearchPage::moveStep(std::int64_t steps)
{
    if (mResults.comparison())
        goTo(std::clamp<std::int64_t>(std::min(mView.state().step, lastStep()) + steps, 1, lastStep()));
}

void SearchPage::refresh()
{
    if (!mResults.comparison() || findView(*mResults.comparison(), mView.state().view).page != ViewPage::SearchStep)
        return;
    const Comparison& comparison = *mResults.comparison();
    const RunResult& run = mResults.focusRun();
    const std::int64_t last = lastStep();
    const std::int64_t step = std::min(mView.state().step, last);

    ComboItems runs;
    for (const RunResult* shown : comparison.shown())
        runs.append({shown->spec.label, shown->index + 1});
    fillComboBox(*mRuns, runs, run.index + 1);
    const QSignalBlocker quietBox(mStep);
    const QSignalBlocker quietSlider(mSlider);
    mStep->setRange(1, static_cast<int>(last));
    mStep->setValue(static_cast<int>(step));
    mSlider->setRange(1, static_cast<int>(last));
    mSlider->setValue(static_cast<int>(step));

    ViewContent shown{.findings = {{}}};
    try {
        shown = searchStepContent(comparison, run.index, step);
    } catch (const sdk::Error& error) {
        shown.figures = {{.title = tr("Step"), .space = figure::Space::Bare, .note = error.message()},
                         journeyFigure(comparison)};
    }
    mNear->setFigure(std::move(shown.figures.front()));
    mWhole->setFigure(std::move(shown.figures.back()));
    mTable->setTable(shown.table);
    mFormula->setText(shown.formula.join("      "));
    mCaption->setText(shown.findings.front().finding.sentence);
    mCaption->setMinimumHeight(2 * mCaption->fontMetrics().lineSpacing() + 4);
}

} // namespace pursuit
