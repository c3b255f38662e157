#include "tests/benchmarks/harness.h"

#include "core/experiment/plugins.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThreadPool>

#include <clocale>

namespace pursuit::bench {
namespace {

QMap<QString, Work>& groups()
{
    static QMap<QString, Work> all;
    return all;
}

void print(const QString& line)
{
    QTextStream(stdout) << line << Qt::endl;
}

QString figure(double value)
{
    return value >= 100 ? QString::number(value, 'f', 0) : QString::number(value, 'g', 3);
}

QString timeFigure(double seconds)
{
    return seconds < 1 ? figure(1000 * seconds) + " ms" : figure(seconds) + " s";
}

} // namespace

bool addGroup(const QString& name, const Work& measure)
{
    groups()[name] = measure;
    return true;
}

void report(const QString& work, double value, const QString& unit, Target target, const QString& detail)
{
    QString wanted;
    QString verdict;
    if (target.side != Target::Side::None) {
        const bool least = target.side == Target::Side::AtLeast;
        wanted = (least ? ">= " : "<= ") + figure(target.value);
        const bool isMet = least ? value >= target.value : value <= target.value;
        verdict = isMet ? "met" : "MISSED";
    }
    print(QString("  %1 %2 %3 %4 %5 %6")
              .arg(work, -58)
              .arg(figure(value), 6)
              .arg(unit, -10)
              .arg(wanted, -7)
              .arg(verdict, -6)
              .arg(detail));
}

void require(bool condition, const QString& complaint)
{
    if (!condition)
        throw Failure(complaint);
}

void requireAgreement(const std::vector<double>& ours, const std::vector<double>& peers, double absolute,
                      double relative)
{
    require(!ours.empty() && ours.size() == peers.size(),
            QString("%1 answers against %2").arg(ours.size()).arg(peers.size()));
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const bool agree = std::abs(ours[i] - peers[i]) <= absolute + relative * std::abs(peers[i]);
        if (!agree)
            throw Failure(
                QString("answer %1 is %2 against %3").arg(i).arg(ours[i], 0, 'g', 17).arg(peers[i], 0, 'g', 17));
    }
}

double secondsOf(const Work& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return 1e-9 * static_cast<double>(clock.nsecsElapsed());
}

double median(std::vector<double> values)
{
    require(!values.empty(), "nothing was measured");
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

std::vector<double> medianSeconds(int rounds, const std::vector<Work>& pieces)
{
    std::vector<std::vector<double>> times(pieces.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < pieces.size(); ++i)
            times[i].push_back(secondsOf(pieces[i]));
    }
    std::vector<double> medians(pieces.size());
    std::ranges::transform(times, medians.begin(), median);
    return medians;
}

QString against(double seconds, double otherSeconds)
{
    return timeFigure(seconds) + " against " + timeFigure(otherSeconds);
}

Work onThreads(int threads, const Work& work)
{
    return [threads, work] {
        QThreadPool& pool = *QThreadPool::globalInstance();
        const auto restore = qScopeGuard([&pool, before = pool.maxThreadCount()] { pool.setMaxThreadCount(before); });
        pool.setMaxThreadCount(threads);
        work();
    };
}

const Registry& registry()
{
    static const Registry bundled = loadPlugins();
    return bundled;
}

Experiment experimentOf(const QString& scenario, const QVariantMap& settings, const QStringList& schemes)
{
    Experiment experiment{.scenario = scenario};
    for (const auto& [key, value] : settings.asKeyValueRange())
        experiment.settings[key] = value;
    if (!schemes.isEmpty())
        experiment.runs.clear();
    for (const QString& scheme : schemes)
        experiment.runs.push_back({{{"scheme", scheme}}});
    return experiment;
}

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool succeeded =
        process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    require(succeeded, program + " failed: " + process.readAllStandardError());
    return process.readAllStandardOutput();
}

std::vector<double> numbersFromScript(const QString& script, const QStringList& arguments)
{
    // Debian's packages are installed for this interpreter, which need not be the first on the path.
    const QString python = qEnvironmentVariable("PURSUITLAB_PYTHON", "/usr/bin/python3");
    const QByteArrayList words =
        outputOf(python, QStringList{PEER_DIR "/" + script} + arguments).simplified().split(' ');
    std::vector<double> numbers(words.size());
    std::ranges::transform(words, numbers.begin(), [](const QByteArray& word) { return word.toDouble(); });
    return numbers;
}

} // namespace pursuit::bench

/// Fails if answers disagree or a group cannot run. A missed target is only marked, since it depends on the machine.
int main(int argc, char** argv)
{
    using namespace pursuit::bench;
    QHashSeed::setDeterministicGlobalSeed(); // as the program does. Qt's seeded hash slows the arithmetic after it
    qputenv("XDG_CONFIG_HOME", scratchPath({}).toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", scratchPath({}).toLocal8Bit());
    const QApplication application(argc, argv);
    static_cast<void>(std::setlocale(LC_NUMERIC, "C")); // NOLINT(concurrency-mt-unsafe): nothing else reads it yet
    QApplication::setOrganizationName("pursuitlab-benchmarks");
    const QStringList names = argc > 1 ? QApplication::arguments().mid(1) : groups().keys();
    int failures = 0;
    for (const QString& name : names) {
        print(name);
        try {
            require(groups().contains(name), "name some of: " + groups().keys().join(", "));
            groups()[name]();
        } catch (const std::exception& error) {
            print(QString("  FAILED: ") + error.what());
            ++failures;
        }
    }
    return failures > 0 ? 1 : 0;
}
