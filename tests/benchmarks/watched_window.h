#pragma once

#include "app/shell/main_window.h"
#include "app/views/chart_view.h"
#include "tests/benchmarks/harness.h"

#include <QSet>

namespace pursuit::bench {

/// The real window at 1280 x 720, with an eye on when its charts are painted.
class WatchedWindow : public QObject {
public:
    WatchedWindow();

    Editor& editor() { return mWindow.editor(); }
    Results& results() { return mWindow.results(); }
    MainWindow& window() { return mWindow; }

    void begin(const Experiment& experiment, const QString& view = {});
    /// Until the work is done, and every chart has been painted with its result.
    void awaitPicture();
    void show(const Experiment& experiment, const QString& view = {});

    qsizetype chartCount() const { return std::ranges::count_if(mCharts, &QWidget::isVisible); }
    /// How often any chart has been painted, counting those that are painted together once.
    int frames() const { return mFrames; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MainWindow mWindow;
    QList<ChartView*> mCharts; ///< Found once for each experiment, since the search would count as the window's time.
    QSet<QObject*> mPainted;   ///< Since the last result came.
    bool mFrameIsCounted = false;
    int mFrames = 0;
};

/// Runs the event loop until `condition` holds. Unlike Qt Test's waits, it never sleeps past an event.
void runUntil(const std::function<bool()>& condition);
void runFor(int milliseconds);

} // namespace pursuit::bench
