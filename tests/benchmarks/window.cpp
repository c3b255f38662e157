#include "app/views/timeline.h"
#include "tests/benchmarks/hills.h"
#include "tests/benchmarks/watched_window.h"

#include <QSlider>
#include <QTest>

namespace pursuit::bench {
namespace {

Experiment fourRuns(const QString& scenario, QVariantMap settings)
{
    settings["steps"] = 1000;
    return experimentOf(scenario, settings, {"euler", "heun", "rk4", "ab2"});
}

template <typename Widget>
Widget& visible(const QWidget& parent, const QString& name = {})
{
    const QList<Widget*> all = parent.findChildren<Widget*>();
    const auto found = std::ranges::find_if(
        all, [&](const Widget* widget) { return widget->isVisible() && widget->accessibleName() == name; });
    require(found != all.end(), "nothing visible is named " + name);
    return **found;
}

void slider()
{
    // The end time falls just short of the earliest capture, so that every run takes all of its steps.
    WatchedWindow watched;
    watched.show(fourRuns("raptors", {{"t_end", 0.9}}));
    auto& slider = visible<QSlider>(watched.window(), "Heading slider");
    QPoint pointer(slider.width() / 4, slider.height() / 2);
    QTest::mousePress(&slider, Qt::LeftButton, {}, pointer);
    watched.awaitPicture();
    std::vector<double> times(200);
    for (std::size_t move = 0; move < times.size(); ++move) {
        pointer.rx() += move / 50 % 2 == 0 ? 2 : -2;
        const auto before = watched.results().comparison();
        times[move] = 1000 * secondsOf([&] {
                          QTest::mouseMove(&slider, pointer);
                          watched.awaitPicture();
                      });
        require(watched.results().comparison() != before && watched.chartCount() == 2,
                "the slider did not redraw two charts");
        require(watched.results().focusRun().solution.counts.steps == 1000, "a run ended early");
        runFor(5);
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, pointer);
    report("A slider's move to both charts, 4 runs of 1,000 steps", median(times), "ms", atMost(8), "median of 200");
    report("  the worst", std::ranges::max(times), "ms", atMost(33));
}

void playback()
{
    WatchedWindow watched;
    const auto play = [&](const QString& work, const Experiment& experiment) {
        watched.show(experiment);
        const int before = watched.frames();
        const double seconds = secondsOf([&] {
            visible<Timeline>(watched.window()).togglePlaying();
            runUntil([&] { return watched.results().time() >= watched.results().endTime(); });
        });
        report(work, (watched.frames() - before) / seconds, "frames/s", atLeast(60));
    };
    play("Playback of 4 runs of 1,000 steps", fourRuns("raptors", {{"t_end", 0.9}}));
    play("  in 3D", fourRuns("bugs", {{"height", 0.35}, {"t_end", 1}}));
    play("  of a search over 2048 x 2048 cells", routeOverHills(2048));
}

void reportResponse(const QString& work, const Experiment& experiment, const QString& view)
{
    WatchedWindow watched;
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    const auto beat = [&] {
        longest = std::max(longest, sinceBeat.nsecsElapsed());
        sinceBeat.start();
    };
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, beat);
    watched.show(experimentOf(experiment.scenario, {}), view);
    pulse.start(2);
    sinceBeat.start();
    const double seconds = secondsOf([&] {
        watched.editor().edit({}, [&](Experiment& edited) { edited = experiment; });
        watched.awaitPicture();
    });
    beat();
    pulse.stop();
    report("The longest pause during " + work, 1e-6 * static_cast<double>(longest), "ms", atMost(50),
           QString("in %1 s, drawing included").arg(seconds, 0, 'f', 1));

    // The jobs count as idle at once. They signal again when the thread has really stopped.
    double slowest = 0;
    for (const int delay : {150, 250, 350}) {
        watched.results().refresh();
        runFor(delay);
        require(watched.results().jobs().isBusy(), "the work was over too soon to cancel");
        slowest = std::max(slowest, secondsOf([&] {
                               watched.results().jobs().cancel();
                               bool stopped = false;
                               const QObject context;
                               QObject::connect(&watched.results().jobs(), &JobGroup::busyChanged, &context,
                                                [&] { stopped = true; });
                               runUntil([&] { return stopped; });
                           }));
    }
    report("  cancelling it", 1000 * slowest, "ms", atMost(100), "worst of 3");
}

void response()
{
    reportResponse("a run of 10 million steps", experimentOf("dog-rabbit", {{"t_end", 0.5}, {"steps", 1e7}}), {});
    Experiment sweep = experimentOf("raptors", {});
    sweep.study["vary"] = QStringList{"heading=-pi:pi:1000", "human_speed=0:9:1000"};
    reportResponse("a sweep of a million runs", sweep, "sweep");
}

const bool hasWindowGroups =
    addGroup("window-slider", slider) && addGroup("window-playback", playback) && addGroup("window-response", response);

} // namespace
} // namespace pursuit::bench
