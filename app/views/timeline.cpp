#include "app/views/timeline.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/base/numbers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace pursuit {
namespace {

constexpr int sliderPositions = 2000;

/// A chase plays in real time, within reason.
double secondsToPlay(const Results& results)
{
    return results.comparison() && results.comparison()->isSearch() ? 4 : std::clamp(results.endTime(), 4.0, 20.0);
}

/// Only the end of a closing segment is a stop.
bool isStop(const std::vector<Sample>& samples, std::size_t i)
{
    return samples[i].kind != StepKind::Closing || i + 1 == samples.size() || samples[i + 1].kind != StepKind::Closing;
}

} // namespace

Timeline::Timeline(const Editor& editor, CurrentView& currentView, const Results& results)
    : mView(currentView),
      mResults(results),
      mPlay(makeButton("▶", tr("Play or pause"), [this] { togglePlaying(); })),
      mSlider(new QSlider(Qt::Horizontal)),
      mReading(makeLabel()),
      mSpeed(makeComboBox(tr("Playing speed")))
{
    mSlider->setRange(0, sliderPositions);
    mSlider->setSingleStep(sliderPositions / 200);
    mSlider->setPageStep(sliderPositions / 10);
    mSlider->setAccessibleName(tr("Time"));
    mSlider->setFocusPolicy(Qt::TabFocus);
    fillComboBox(*mSpeed, {{"0.1×", 0.1}, {"0.25×", 0.25}, {"0.5×", 0.5}, {"1×", 1.0}, {"2×", 2.0}}, 1.0);
    mReading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    mReading->setMinimumWidth(fontMetrics().horizontalAdvance("t = 0.0000 s   step 00000"));
    mPlay->setFixedWidth(2 * fontMetrics().height());

    QBoxLayout* row = makeRow({makeButton("‹", tr("One step back"), [this] { step(-1); }), mPlay,
                               makeButton("›", tr("One step forward"), [this] { step(1); })});
    row->addWidget(mSlider, 1);
    row->addWidget(mReading);
    row->addWidget(mSpeed);
    row->setContentsMargins(8, 4, 8, 4);
    setProperty("role", "card");
    setLayout(row);

    mFrames.setInterval(16);
    mFrames.setTimerType(Qt::PreciseTimer);
    connect(&mFrames, &QTimer::timeout, this, &Timeline::tick);
    connect(mSlider, &QSlider::valueChanged, this, [this](int position) {
        pause();
        seek(mResults.endTime() * position / sliderPositions);
    });
    connect(&currentView, &CurrentView::timeChanged, this, &Timeline::refresh);
    connect(&results, &Results::solved, this, &Timeline::refresh);
    connect(&editor, &Editor::subjectChanged, this, &Timeline::pause);
}

void Timeline::togglePlaying()
{
    if (mFrames.isActive()) {
        pause();
        return;
    }
    if (!mView.state().time || mResults.time() >= mResults.endTime())
        seek(0);
    mPlay->setText("❚❚");
    mClock.start();
    mFrames.start();
}

void Timeline::pause()
{
    mFrames.stop();
    mPlay->setText("▶");
}

void Timeline::seek(double t)
{
    mView.setTime(mResults.nearestTime(t));
}

void Timeline::tick()
{
    const double share =
        mSpeed->currentData().toDouble() * static_cast<double>(mClock.restart()) / (1000 * secondsToPlay(mResults));
    seek(mResults.time() + share * mResults.endTime());
    if (mResults.time() >= mResults.endTime())
        pause();
}

void Timeline::step(int direction)
{
    pause();
    if (!mResults.comparison())
        return;
    const Solution& solution = mResults.focusRun().solution;
    const double now = mResults.time();
    if (mResults.comparison()->isSearch()) {
        seek(std::floor(now) + direction);
        return;
    }
    if (solution.path.isThinned() && !solution.method.adaptive && now < solution.t) {
        seek((std::round(now / solution.method.step) + direction) * solution.method.step);
        return;
    }
    const std::vector<Sample>& samples = solution.path.samples();
    std::size_t i = solution.path.indexAt(now);
    if (direction < 0) {
        while (i > 0 && (samples[i].t >= now || !isStop(samples, i)))
            --i;
    } else {
        while (i < samples.size() && (samples[i].t <= now || !isStop(samples, i)))
            ++i;
    }
    seek(i < samples.size() ? samples[i].t : mResults.endTime());
}

void Timeline::refresh()
{
    if (!mResults.comparison())
        return;
    const double now = mResults.time();
    const QSignalBlocker blocker(mSlider);
    mSlider->setValue(mResults.endTime() > 0 ? qRound(sliderPositions * now / mResults.endTime()) : 0);
    if (mResults.comparison()->isSearch()) {
        mReading->setText(tr("step %1 of %2").arg(exactNumber(std::floor(now)), exactNumber(mResults.endTime())));
        return;
    }
    const RunResult& run = mResults.focusRun();
    const Sample& sample = run.solution.path.samples()[run.solution.path.indexAt(now)];
    std::int64_t steps = sample.step;
    if (run.solution.path.isThinned() && !run.spec.method.adaptive)
        steps = std::min(steps + static_cast<std::int64_t>((now - sample.t) / run.spec.method.step + 1e-6),
                         run.solution.counts.steps);
    const QString time = withUnit(readableNumber(now, 4), run.layout().timeUnit);
    mReading->setText(sample.kind == StepKind::Closing ? tr("t = %1   closing").arg(time)
                                                       : tr("t = %1   step %2").arg(time, QString::number(steps)));
}

} // namespace pursuit
