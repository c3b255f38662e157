#include "tests/support/suite.h"

#include "core/base/files.h"
#include "core/experiment/plugins.h"
#include "core/experiment/table_settings.h"
#include "core/experiment/values.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>

namespace pursuit::test {
namespace {

QHash<QString, std::function<std::unique_ptr<QObject>()>>& tests()
{
    static QHash<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

/// Tests never need a display. The one that needs two screens gets them from the offscreen platform.
QByteArray platformFor(const QString& test, const QTemporaryDir& scratch)
{
    const QByteArray first = R"({"name": "desk", "x": 0, "y": 0, "width": 1280, "height": 720, "logicalDpi": 96})";
    const QByteArray second =
        R"(, {"name": "hall", "x": 1280, "y": 0, "width": 1920, "height": 1080, "logicalDpi": 96})";
    const QByteArray screens = R"({"screens": [)" + first + (test == "two_screens_test" ? second : "") + "]}";
    return "offscreen:configfile=" + makeFile(scratch, "screens.json", screens).toLocal8Bit();
}

} // namespace

bool addTest(const QString& file, const std::function<std::unique_ptr<QObject>()>& make)
{
    tests()[QFileInfo(file).baseName()] = make;
    return true;
}

const Registry& registry()
{
    static const Registry bundled = loadPlugins();
    return bundled;
}

QString schemesUpTo(StepRule::Needs most)
{
    QStringList ids = registry().schemeIds();
    ids.removeIf([&](const QString& id) { return registry().scheme(id)->rule->traits().needs > most; });
    return ids.join(',');
}

Experiment experimentOf(const QString& words)
{
    QStringList parts = QProcess::splitCommand(words);
    const ScenarioInfo& scenario = registry().scenario(parts.takeFirst());
    Experiment experiment{.scenario = scenario.id};
    for (const QString& part : std::as_const(parts)) {
        const QString key = part.section('=', 0, 0);
        const QString value = part.section('=', 1);
        if (key == "preset") {
            experiment.preset = value;
        } else if (key.startsWith("study.")) {
            const Setting<QVariantMap> setting = findSetting(studySettings(scenario), key.mid(6));
            setting.set(experiment.study, setting.parameter.repeats ? QVariant(value.split(';')) : QVariant(value));
        } else if (const Parameter parameter = findParameter(scenario, key); key != "scheme") {
            assignToAll(experiment, parameter.key,
                        parseSetting(registry(), experiment, parameter, typedValue(parameter, value)));
        } else {
            experiment.runs.clear();
            for (const QString& scheme : value.split(','))
                experiment.runs.push_back({{{key, parseSetting(registry(), experiment, parameter, scheme)}}});
        }
    }
    return experiment;
}

RunResult runOf(const QString& words, Detail detail)
{
    return compare(registry(), experimentOf(words), detail).runs.front();
}

std::vector<double> finalOf(const RunResult& run, const QString& agent)
{
    std::vector<double> position;
    for (const int variable : std::ranges::find(run.layout().agents, agent, &sdk::Agent::id)->variables) {
        if (variable >= 0)
            position.push_back(run.solution.final[variable]);
    }
    return position;
}

QStringList warningCodes(const RunResult& run)
{
    QStringList codes;
    std::ranges::transform(run.solution.warnings, std::back_inserter(codes), &Warning::code);
    return codes;
}

QString complaintOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

QString makeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes)
{
    writeFile(folder.filePath(name), bytes);
    return folder.filePath(name);
}

QString makeGrid(const QTemporaryDir& folder, int columns, int rows, double cell,
                 const std::function<double(int, int)>& height)
{
    QString text =
        QString("ncols %1\nnrows %2\nxllcorner 0\nyllcorner 0\ncellsize %3\n").arg(columns).arg(rows).arg(cell);
    for (int i = 0; i < columns * rows; ++i)
        text += QString::number(height(i % columns, i / columns)) + ((i + 1) % columns == 0 ? '\n' : ' ');
    return makeFile(folder, QString("grid%1.asc").arg(QDir(folder.path()).count()), text.toUtf8());
}

} // namespace pursuit::test

int main(int argc, char** argv)
{
    using namespace pursuit::test;
    const QString name = argc > 1 ? argv[1] : "";
    if (!tests().contains(name)) {
        qCritical("Name one of: %s", qPrintable(tests().keys().join(", ")));
        return 2;
    }
    const QTemporaryDir scratch;
    qputenv("QT_QPA_PLATFORM", platformFor(name, scratch));
    qputenv("XDG_RUNTIME_DIR", scratch.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", scratch.path().toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("pursuitlab-tests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    return QTest::qExec(tests()[name]().get(), QApplication::arguments().mid(1));
}
