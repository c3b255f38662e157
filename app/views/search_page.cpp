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
      mNear(new ChartCard(editor, currentView, true)),
      mWhole(new ChartCard(editor, currentView, false)),
      mTable(new TableView(tr("Neighbours"))),
      mFormula(makeLabel({}, "heading", true)),
      mCaption(makeLabel({}, nullptr, true))
{
    QWidget* controls = makeControls();
    QWidget* numbers = makeCard(makeColumn({mTable}));
    mTable->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* body = makeRow({{mNear, 1}, {makeColumn({{mWhole, 1}, numbers}), 1}});
    setLayout(makeColumn({controls, {body, 1}, makeCard(makeColumn({mFormula, mCaption}))}));
    mCaption->setAccessibleName(tr("Caption"));
    controls->setVisible(audience == Audience::Desk);
    numbers->setVisible(audience == Audience::Desk);
    if (audience == Audience::Desk) {
        setRole(*mCaption, "large");
        setRole(mNear->chart(), "large");
    }
    connect(&results, &Results::solved, this, &SearchPage::refresh);
    connect(&currentView, &CurrentView::changed, this, &SearchPage::refresh);
}

QWidget* SearchPage::makeControls()
{
    mRuns = makeComboBox(tr("Run to inspect"));
    mRuns->setMinimumContentsLength(15);
    mStep = new QSpinBox;
    mStep->setAccessibleName(tr("Step number"));
    mStep->setKeyboardTracking(false);
    mSlider = new QSlider(Qt::Horizontal);
    mSlider->setAccessibleName(tr("Progress of the search"));
    mSlider->setFocusPolicy(Qt::TabFocus);
    connect(mRuns, &QComboBox::activated, this,
            [this] { mView.change([&](ViewState& view) { view.run = mRuns->currentData().toInt(); }); });
    connect(mStep, &QSpinBox::valueChanged, this, &SearchPage::goTo);
    connect(mSlider, &QSlider::valueChanged, this, &SearchPage::goTo);
    QBoxLayout* row = makeRow({mRuns, makeLabel(tr("Step")), mStep,
                               makeButton(tr("‹ Back"), tr("One step back"), [this] { moveStep(-1); }),
                               makeButton(tr("Next ›"), tr("One step forward"), [this] { moveStep(1); })});
    return widgetOf(addParts(row, {{mSlider, 1}}));
}

void SearchPage::goTo(std::int64_t step)
{
    mView.change([&](ViewState& view) {
        view.step = step;
        view.time = static_cast<double>(step);
        view.zoom.reset();
    });
}

void SearchPage::moveStep(std::int64_t steps)
{
    if (mResults.comparison()) {
        const std::int64_t last = std::max<std::int64_t>(mResults.focusRun().solution.counts.steps, 1);
        goTo(std::clamp<std::int64_t>(std::min(mView.state().step, last) + steps, 1, last));
    }
}

void SearchPage::refresh()
{
    if (!mResults.comparison() || findView(*mResults.comparison(), mView.state().view).page != ViewPage::SearchStep)
        return;
    const Comparison& comparison = *mResults.comparison();
    const RunResult& run = mResults.focusRun();
    const std::int64_t last = std::max<std::int64_t>(run.solution.counts.steps, 1);
    const std::int64_t step = std::min(mView.state().step, last);

    QList<std::pair<QString, QVariant>> runs;
    for (const RunResult* shown : comparison.shown())
        runs.append({shown->spec.label, shown->index + 1});
    fillComboBox(*mRuns, runs, run.index + 1);
    const QSignalBlocker quietBox(mStep);
    const QSignalBlocker quietSlider(mSlider);
    mStep->setRange(1, static_cast<int>(last));
    mStep->setValue(static_cast<int>(step));
    mSlider->setRange(1, static_cast<int>(last));
    mSlider->setValue(static_cast<int>(step));

    ViewContent shown;
    try {
        shown = searchStepContent(comparison, run.index, step);
    } catch (const sdk::Error& error) {
        shown = {
            {{.title = tr("Step"), .space = figure::Space::Bare, .note = error.message()}, journeyFigure(comparison)},
            {},
            {{}}};
    }
    mNear->setFigure(std::move(shown.figures.front()));
    mWhole->setFigure(std::move(shown.figures.back()));
    mTable->setTable(shown.table);
    mFormula->setText(shown.formula.join("      "));
    mCaption->setText(shown.findings.front().finding.sentence);
    mCaption->setMinimumHeight(2 * mCaption->fontMetrics().lineSpacing() + 4);
}

} // namespace pursuit
