// All that threads share, worked from std::thread, so that ThreadSanitizer sees every hand-over.

#include "app/render/paint.h"
#include "core/figure/layout.h"
#include "core/plots/views.h"
#include "core/study/problem_kind.h"
#include "core/study/stability.h"
#include "core/study/sweep.h"
#include "core/study/trials.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QScopeGuard>
#include <QThreadPool>

#include <latch>
#include <thread>

namespace pursuit::test {
namespace {

constexpr std::size_t threads = 4;

/// What `work` gives on each of several threads that start together.
std::vector<std::vector<double>> fromThreads(const std::function<std::vector<double>()>& work)
{
    std::vector<std::vector<double>> results(threads);
    std::latch ready(threads);
    std::vector<std::thread> running;
    running.reserve(threads);
    for (std::vector<double>& result : results) {
        running.emplace_back([&] {
            ready.arrive_and_wait();
            result = work();
        });
    }
    for (std::thread& thread : running)
        thread.join();
    return results;
}

void addProblems()
{
    QTest::addColumn<QString>("words");
    QTest::addColumn<QString>("vary");
    QTest::newRow("lanes") << "raptors scheme=rk4,milne steps=300" << "heading=0:3:40";
    QTest::newRow("merging") << "bugs preset=triangle scheme=ab3,dopri5 steps=300" << "speed=1:2:6";
    QTest::newRow("a typed path") << "dog-rabbit preset=lissajous scheme=gauss4 steps=60" << "dog_speed=3:4:4";
    QTest::newRow("typed equations") << "equations preset=oscillator scheme=bulirsch-stoer,bdf2 steps=100"
                                     << "t_end=1:2:6";
    QTest::newRow("a map") << "route" << "max_gradient=0.3:0.4:3";
    QTest::newRow("a hunt") << "hunt preset=ambush" << "vision_m=20:30:2";
}

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    /// ThreadSanitizer cannot see the lock of Qt's pool.
    void init() { QThreadPool::globalInstance()->setMaxThreadCount(1); }

    void oneProblemServesEveryThread_data() { addProblems(); }

    void oneProblemServesEveryThread()
    {
        QFETCH(const QString, words);
        const RunSpec spec = resolveRuns(registry(), experimentOf(words)).back();
        const ProblemKind& kind = kindOf(*spec.scenario);
        const Reference reference = kind.baseline(buildProblem(spec), spec.method, Detail::Numbers, {}).reference;
        const auto work = [&] { return kind.solve(reference, spec.method, Detail::Picture, {}).final; };
        const std::vector<std::vector<double>> results = fromThreads(work);
        QCOMPARE(results, std::vector(threads, work()));
    }

    void sweepsShareTheirPlugins_data() { addProblems(); }

    void sweepsShareTheirPlugins()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, vary);
        const Experiment experiment = experimentOf(words + " study.vary=" + vary);
        const auto work = [&] { return studySweep(registry(), experiment).runs.back().values; };
        const std::vector<std::vector<double>> results = fromThreads(work);
        QCOMPARE(results, std::vector(threads, work()));
    }

    void chartsArePaintedAtOnce_data() { addProblems(); }

    void chartsArePaintedAtOnce()
    {
        QFETCH(const QString, words);
        const std::vector<figure::Figure> figures = viewContent(registry(), experimentOf(words), {}).figures;
        const auto work = [&] {
            const Look look = Look::forPrint(12);
            std::vector<double> checksums;
            for (const figure::Figure& figure : figures) {
                QImage image(400, 300, QImage::Format_RGB32);
                image.fill(Qt::white);
                QPainter painter(&image);
                paintDrawing(painter, figure::layOut(figure, image.rect(), look.metrics(), {}), look);
                checksums.push_back(qChecksum({image.constBits(), image.sizeInBytes()}));
            }
            return checksums;
        };
        const std::vector<std::vector<double>> results = fromThreads(work);
        QCOMPARE(results, std::vector(threads, work()));
    }

    void studiesShareTheirRegions()
    {
        RegionCache regions;
        const Experiment experiment = experimentOf("equations scheme=euler steps=20");
        const auto work = [&] {
            return std::vector{
                studyStability(registry(), experiment, regions).runs.front().region->realIntervals.front().low};
        };
        for (const std::vector<double>& result : fromThreads(work))
            VERIFY_NEAR(result.front(), -2, 1e-6);
    }

    void anotherThreadWatchesAndCancels()
    {
        QThreadPool::globalInstance()->setMaxThreadCount(2); // one helper, used once, needs no such lock
        WorkState state;
        const Experiment endless = experimentOf("raptors study.vary=heading=0:3:1000;human_speed=1:9:1000");
        std::thread watcher([&] {
            while (state.done < 1e-4)
                std::this_thread::yield();
            state.stop = true;
        });
        const auto join = qScopeGuard([&] { watcher.join(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, studySweep(registry(), endless, Progress(state)));
    }
};

PURSUIT_TEST(SharingTest);

} // namespace
} // namespace pursuit::test

#include "sharing_test.moc"
