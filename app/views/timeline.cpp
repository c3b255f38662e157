#include "app/views/timeline.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/study/problem_kind.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace pursuit {
namespace {

constexpr int sliderPositions = 2000;
constexpr int frameMs = 16; ///< For 60 frames a second.

} // namespace

Timeline::Timeline(const Editor& editor, CurrentView& currentView, const Results& results)
    : mView(currentView),
      mResults(results),
      mPlay(makeButton("▶", tr("Play or pause"), [this] { togglePlaying(); })),
      mSlider(withName(new QSlider(Qt::Horizontal), tr("Time"))),
      mReading(makeLabel()),
      mSpeed(makeComboBox(tr("Playing speed")))
{
    mSlider->setRange(0, sliderPositions);
    mSlider->setSingleStep(sliderPositions / 200);
    mSlider->setPageStep(sliderPositions / 10);
    mSlider->setFocusPolicy(Qt::TabFocus);
    fillComboBox(*mSpeed, {{"0.1×", 0.1}, {"0.25×", 0.25}, {"0.5×", 0.5}, {"1×", 1.0}, {"2×", 2.0}}, 1.0);
    mReading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    mReading->setMinimumWidth(fontMetrics().horizontalAdvance("t = 0.0000 s   step 00000"));
    mPlay->setFixedWidth(5 * fontMetrics().height() / 2);

    QToolButton* back = makeButton("‹", tr("One step back"), [this] { step(-1); });
    QToolButton* next = makeButton("›", tr("One step forward"), [this] { step(1); });
    setLayout(makeRow({back, mPlay, next, {mSlider, 1}, mReading, mSpeed}));
    layout()->setContentsMargins(8, 4, 8, 4);
    setFocusPolicy(Qt::ClickFocus); // so that after a click on one of its buttons, Space and the arrows play and step
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    onEvent(*this, {QEvent::Resize}, [this] { // on a phone, the slider needs the room
        mSpeed->setVisible(width() > 40 * fontInfo().pixelSize());
        mReading->setVisible(width() > 32 * fontInfo().pixelSize());
    });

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
    mFrames.start(frameMs);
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
    const double seconds = mResults.comparison() ? mResults.comparison()->kind().secondsToPlay(mResults.endTime()) : 1;
    const double share = mSpeed->currentData().toDouble() * static_cast<double>(mClock.restart()) / (1000 * seconds);
    seek(mResults.time() + share * mResults.endTime());
    if (mResults.time() >= mResults.endTime())
        pause();
}

void Timeline::step(int direction)
{
    pause();
    if (const auto& comparison = mResults.comparison())
        seek(comparison->kind().cursorAfterStep(mResults.focusRun(), mResults.time(), direction, mResults.endTime()));
}

void Timeline::refresh()
{
    if (!mResults.comparison())
        return;
    const double now = mResults.time();
    const QSignalBlocker blocker(mSlider);
    mSlider->setValue(mResults.endTime() > 0 ? qRound(sliderPositions * now / mResults.endTime()) : 0);
    mReading->setText(mResults.comparison()->kind().cursorReading(mResults.focusRun(), now, mResults.endTime()));
}

} // namespace pursuit
