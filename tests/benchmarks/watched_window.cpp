#include "tests/benchmarks/watched_window.h"

#include <QApplication>
#include <QTest>
#include <QTimer>

namespace pursuit::bench {

WatchedWindow::WatchedWindow() : mWindow(registry())
{
    QApplication::instance()->installEventFilter(this);
    for (const auto signal : {&Results::solved, &Results::studied})
        connect(&results(), signal, this, [this] { mPainted.clear(); });
    begin(experimentOf("dog-rabbit", {}));
    mWindow.showNormal();
    mWindow.resize(1280, 720);
    require(QTest::qWaitForWindowExposed(&mWindow), "the window never appeared");
    awaitPicture();
}

void WatchedWindow::begin(const Experiment& experiment, const QString& view)
{
    mWindow.start({experiment}, view.isEmpty() ? ViewState() : ViewState{.view = view}, {});
    mCharts = mWindow.findChildren<ChartView*>();
}

void WatchedWindow::awaitPicture()
{
    runUntil([this] {
        require(results().fault().message.isEmpty() && results().studyFault().message.isEmpty(),
                results().fault().message + results().studyFault().message);
        return !results().jobs().isBusy() && !mPainted.isEmpty() && mPainted.size() >= chartCount();
    });
}

void WatchedWindow::show(const Experiment& experiment, const QString& view)
{
    begin(experiment, view);
    awaitPicture();
}

bool WatchedWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::UpdateRequest)
        mFrameIsCounted = false;
    if (event->type() == QEvent::Paint && qobject_cast<ChartView*>(watched) != nullptr) {
        mPainted << watched;
        mFrames += std::exchange(mFrameIsCounted, true) ? 0 : 1;
    }
    return false;
}

void runUntil(const std::function<bool()>& condition)
{
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(120'000);
    while (!condition()) {
        require(patience.isActive(), "the window never got there");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace pursuit::bench
