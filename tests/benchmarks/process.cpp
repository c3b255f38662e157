// The installed program, seen from outside: through the screen, and through /proc.

#include "core/base/files.h"
#include "core/experiment/workbook_file.h"
#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/hills.h"

#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>

namespace pursuit::bench {
namespace {

class Program {
public:
    explicit Program(const QStringList& arguments = {})
    {
        mProcess.start(PROGRAM, arguments);
        require(mProcess.waitForStarted(), "the program did not start");
    }
    Q_DISABLE_COPY_MOVE(Program)

    ~Program()
    {
        mProcess.kill();
        mProcess.waitForFinished();
    }

    /// `entry` is VmRSS for now, or VmHWM for the most so far.
    double megabytes(const QByteArray& entry) const
    {
        const QByteArrayList words = wordsOf("status");
        require(words.contains(entry + ':'), "the program has ended");
        return words[words.indexOf(entry + ':') + 1].toDouble() * 1024 / 1e6;
    }

    /// Until it uses no more processor time.
    void awaitRest() const
    {
        const auto timeUsed = [this] { return wordsOf("stat").mid(13, 2); };
        for (QByteArrayList before; std::exchange(before, timeUsed()) != before;)
            QThread::msleep(1000);
    }

private:
    QByteArrayList wordsOf(const QString& name) const
    {
        QFile file(QString("/proc/%1/%2").arg(mProcess.processId()).arg(name));
        require(file.open(QIODevice::ReadOnly), "the program has ended");
        return file.readAll().simplified().split(' ');
    }

    QProcess mProcess;
};

/// A strip through both charts.
QImage glimpse()
{
    QScreen& screen = *QGuiApplication::primaryScreen();
    return screen.grabWindow(0, 0, screen.size().height() * 3 / 10, screen.size().width(), 60).toImage();
}

/// When the screen last changed.
double secondsToLaunch()
{
    QThread::msleep(200); // for the window before to go
    QImage picture = glimpse();
    QElapsedTimer clock;
    clock.start();
    const Program program;
    qint64 changed = 0;
    while (changed == 0 || clock.elapsed() < changed + 700) {
        require(clock.elapsed() < 20'000, "no steady picture appeared");
        if (const QImage now = glimpse(); std::exchange(picture, now) != now)
            changed = clock.elapsed();
        QThread::msleep(4);
    }
    return 1e-3 * static_cast<double>(changed);
}

void launch()
{
    std::vector<double> times(7);
    std::ranges::generate(times, secondsToLaunch);
    report("From launch to the finished picture", 1000 * median(times), "ms", atMost(300), "median of 7");
}

void memory()
{
    const auto megabytes = [](const QStringList& arguments, const QByteArray& entry) {
        const Program program(arguments);
        program.awaitRest();
        return program.megabytes(entry);
    };
    report("Memory at rest", megabytes({}, "VmRSS"), "MB", atMost(150));
    const QStringList longRun{"dog-rabbit", "--scheme", "euler", "--set", "t_end=0.5", "--set", "steps=1e8"};
    report("  the most during a run of 100 million steps", megabytes(longRun, "VmHWM"), "MB", atMost(300));
}

/// GNU time sees a command's last moments too, which /proc cannot.
double peakMegabytes(const QStringList& arguments)
{
    const QString record = scratchPath("peak.txt");
    outputOf("/usr/bin/time", QStringList{"--format=%M", "--output=" + record, PROGRAM} + arguments);
    return readTextFile(record, 100).toDouble() * 1024 / 1e6;
}

void terrainMemory()
{
    const QString file = scratchPath("hills.toml");
    writeFile(file, workbookToml(registry(), {routeOverHills(2048)}, scratchPath({})).toUtf8());
    report("The most memory for a route over 2048 x 2048 cells", peakMegabytes({"solve", file}), "MB", atMost(250),
           "reading the map included");
    const Program program({file});
    program.awaitRest();
    report("  in the window", program.megabytes("VmHWM"), "MB", atMost(250));
}

const bool hasProcessGroups =
    addGroup("window-launch", launch) && addGroup("window-memory", memory) && addGroup("route-memory", terrainMemory);

} // namespace
} // namespace pursuit::bench
