#include "app/views/study_page.h"

#include "app/views/chart_card.h"
#include "app/views/results_panel.h"
#include "app/views/study_controls.h"
#include "app/views/timeline.h"
#include "app/views/widgets.h"

#include <QBoxLayout>

namespace pursuit {
namespace {

/// How far beyond its outermost points the band of the fit reaches, as a ratio of steps.
constexpr double bandMargin = 1.08;

} // namespace

StudyPage::StudyPage(Session& session, Audience audience)
    : mSession(session),
      mAudience(audience),
      mCards{new ChartCard(session, true), new ChartCard(session, false), new ChartCard(session, false)},
      mTimeline(new Timeline(session)),
      mResults(new ResultsPanel(session))
{
    QBoxLayout* column = makeColumn();
    if (audience == Audience::Desk)
        column->addWidget(new StudyControls(session));
    QBoxLayout* charts = makeRow();
    for (ChartCard* card : mCards) {
        charts->addWidget(card, 1);
        // Opening a point leaves the page, so a zoomed chart waits to see whether it is being reset.
        ChartView& chart = card->chart();
        connect(&chart, &ChartView::clicked, this, [this, &chart](const figure::Point& place) {
            if (!chart.viewport().box)
                openPoint(place);
        });
        connect(&chart, &ChartView::clickConfirmed, this, [this, &chart](const figure::Point& place) {
            if (chart.viewport().box && isVisible())
                openPoint(place);
        });
    }
    column->addLayout(charts, 1);
    column->addWidget(mTimeline);
    column->addWidget(mResults);
    setLayout(column);

    connect(&session, &Session::studied, this, &StudyPage::refresh);
    connect(&session, &Session::timeChanged, this, &StudyPage::moveCursor);
    connect(&session, &Session::solved, this, &StudyPage::moveCursor);
    connect(&session, &Session::viewChanged, this, [this] {
        if (mSession.view().view != mKind)
            refresh();
    });
}

Timeline* StudyPage::timeline()
{
    return mKind == "stability" ? mTimeline : nullptr;
}

const StudyResult* StudyPage::current() const
{
    return mSession.study() && mSession.study()->kind == mSession.view().view ? mSession.study().get() : nullptr;
}

void StudyPage::refresh()
{
    mKind = mSession.view().view;
    const StudyResult* result = current();
    const Exhibit shown = result != nullptr ? result->exhibit : Exhibit{{{}}};
    const bool opensRuns = result != nullptr && std::holds_alternative<Sweep>(result->study);
    for (std::size_t i = 0; i < mCards.size(); ++i) {
        mCards[i]->setVisible(i < shown.figures.size());
        mCards[i]->setFigure(i < shown.figures.size() ? shown.figures[i] : figure::Figure());
        mCards[i]->chart().setOverlay({});
        mCards[i]->chart().setHandles({});
        mCards[i]->chart().setClickHint(opensRuns ? tr("Click to open this run") : QString());
    }
    mTimeline->setVisible(timeline() != nullptr && mAudience == Audience::Desk);
    mResults->setVisible(result != nullptr);
    if (result == nullptr)
        return;
    // A hall has room for the diagnoses or for the table, and the diagnoses are the lesson.
    const bool diagnosed =
        std::ranges::any_of(shown.findings, [](const RunFinding& finding) { return !finding.finding.code.isEmpty(); });
    if (mAudience == Audience::Desk)
        mResults->setResults(shown.table, shown.findings);
    else
        mResults->setResults(diagnosed ? Table() : shown.table, diagnosed ? shown.findings : std::vector<RunFinding>());
    if (const auto* convergence = std::get_if<Convergence>(&result->study);
        convergence != nullptr && mAudience == Audience::Desk)
        showFitWindow(*convergence);
    moveCursor();
}

void StudyPage::showFitWindow(const Convergence& study)
{
    std::vector<double> ladder;
    std::ranges::transform(study.runs.front().points, std::back_inserter(ladder), &Measurement::steps);
    std::vector<double> window = mSession.experiment().study.fit;
    if (window.empty())
        window = {ladder.front(), ladder.back()};
    const figure::Range band{study.at / window[1] / bandMargin, study.at / window[0] * bandMargin};

    std::vector<DragHandle> handles;
    for (const std::size_t end : {0, 1}) {
        const auto move = [this, ladder, window, end, at = study.at](const figure::Point& place, double) {
            std::vector<double> moved = window;
            moved[end] =
                std::ranges::min(ladder, {}, [&](double steps) { return std::abs(std::log(steps * place[0] / at)); });
            if (moved[0] < moved[1])
                mSession.edit(tr("Move the fit's window"),
                              [&](Experiment& experiment) { experiment.study.fit = moved; });
        };
        handles.push_back(
            {tr("Drag to choose the points of the fit"), {end == 0 ? band.high : band.low, 1, 0}, {}, true, move});
    }
    mCards[0]->chart().setOverlay({.rules = {{band}}});
    if (mSession.mayChange("study.fit"))
        mCards[0]->chart().setHandles(std::move(handles));
}

void StudyPage::moveCursor()
{
    if (const auto* stability = current() != nullptr ? std::get_if<Stability>(&current()->study) : nullptr) {
        const double t = mSession.time();
        mCards[0]->chart().setOverlay(stabilityCursor(*stability, t));
        mCards[1]->chart().setOverlay({.rules = {{{t, t}}}});
    }
}

void StudyPage::openPoint(const figure::Point& place)
{
    const std::shared_ptr<const StudyResult> result = mSession.study();
    const Sweep* sweep = current() != nullptr ? std::get_if<Sweep>(&result->study) : nullptr;
    if (sweep == nullptr || sweep->runs.front().run.spec.scenario != &mSession.scenario())
        return;
    mSession.changeView([](ViewState& view) { view = {.camera = view.camera}; });
    mSession.edit(tr("Open a point of the sweep"),
                  [&](Experiment& experiment) { adoptPoint(experiment, *sweep, nearestSweepPoint(*sweep, place)); });
}

} // namespace pursuit
