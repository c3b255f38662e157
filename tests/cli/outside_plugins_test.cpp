#include "tests/cli/program.h"
#include "tests/plugins/faults.h"

namespace pursuit::test {
namespace {

QString libraryOf(const QString& folder, const QString& name)
{
    return QDir(folder).entryInfoList({name, name + ".*"}).value(0).filePath();
}

QStringList sabotage(const QString& what)
{
    return {QString("PURSUITLAB_PLUGIN_PATH=") + faultyPlugins, "PURSUITLAB_SABOTAGE=" + what};
}

QString checking(const QString& path)
{
    return "check-plugin \"" + path + '"';
}

/// Other people's plugins, sound and broken, on the command line.
class OutsidePluginsTest : public ProgramTest {
    Q_OBJECT

private slots:
    void aRefusalIsExplained_data() { addRefusalRows(); }

    void aRefusalIsExplained()
    {
        QFETCH(const QString, reason);
        const QString name = QTest::currentDataTag();
        VERIFY_MENTIONS(run("list").out, reason);
        const Result checked = run(checking(libraryOf(BROKEN_PLUGIN_DIR, name)));
        QCOMPARE(checked.status, 1);
        VERIFY_MENTIONS(checked.out, reason);
        if (name == "taken-id")
            return; // that id leads to the plugin that has it
        for (const char* command : {"solve ", "describe ", "solve bugs --scheme "}) {
            const Result result = run(command + name);
            QCOMPARE(result.status, 2);
            VERIFY_MENTIONS(result.err, reason);
        }
    }

    void aLibraryMayBeCutShortAnywhere()
    {
        QFile whole(libraryOf(faultyPlugins, "faulty-scheme"));
        QVERIFY(whole.open(QIODevice::ReadOnly));
        const QByteArray bytes = whole.readAll();
        constexpr int cuts = 64;
        for (int i = 0; i < cuts; ++i) {
            const QTemporaryDir place;
            makeFile(place, QFileInfo(whole).fileName(), bytes.left(bytes.size() * i / cuts));
            const Result result =
                run("solve equations --scheme faulty-scheme --json", {"PURSUITLAB_PLUGIN_PATH=" + place.path()});
            // The last part of a library is only for debuggers, and it runs as well without.
            if (result.status == 0 && i > 0) {
                VERIFY_NEAR(result.firstRun().value("final")["y"].toDouble(), std::exp(-5), 1e-6);
                continue;
            }
            QCOMPARE(result.status, 2);
            VERIFY_MENTIONS(result.err, "damaged");
        }
    }

    void aConstructorMayThrow()
    {
        VERIFY_MENTIONS(run("list", sabotage("constructor=throw")).out, "Its constructor failed: out of cheese");
        VERIFY_MENTIONS(run("list", sabotage("constructor=throw-int")).out, "not a standard exception");
    }

    void aFaultIsExplained_data() { addFaultRows(); }

    void aFaultIsExplained()
    {
        QFETCH(const QString, plugin);
        QFETCH(const QString, reason);
        const QStringList variables = sabotage(QTest::currentDataTag());
        const Result checked = run(checking(libraryOf(faultyPlugins, plugin)), variables);
        QCOMPARE(checked.status, 1);
        VERIFY_MENTIONS(checked.out, reason);

        const QString target =
            plugin == "faulty-scheme" ? "dog-rabbit --scheme faulty-scheme" : plugin + " --scheme rk4,dopri5";
        QString told;
        for (const QString& command : {"solve " + target, "explain " + target + " --step 2",
                                       "export " + target + " --step 2 -o f.png", "export " + target + " -o f.svg"}) {
            const Result result = run(command, variables);
            QVERIFY2(result.status >= 0, qPrintable(command));
            told += result.err;
        }
        if (!reason.contains("Backdrop::describe")) // only a pointer hovers
            VERIFY_MENTIONS(told, reason);
    }

    void aRunThatFailsKeepsItsPathAndItsNeighbours()
    {
        const QJsonObject first =
            run("solve faulty-chase --scheme euler --set step=0.25 --json", sabotage("Phase::rates=throw")).firstRun();
        QCOMPARE(first["outcome"], "failed");
        QCOMPARE(first["final"]["cat"][0].toDouble(), 2 * first["t"].toDouble());
        QVERIFY(first["t"].toDouble() >= 0.25);
        const QJsonObject both =
            run("solve dog-rabbit --scheme faulty-scheme,rk4 --json", sabotage("Stepper::step=nan")).json();
        QCOMPARE(both["runs"][0]["outcome"], "failed");
        QCOMPARE(both["runs"][1]["outcome"], "caught");
    }

    void divergenceIsNotPutDownToThePlugin()
    {
        for (const char* problem : {"equations=y'=y^2 --set t_end=3", "equations=y'=sqrt(1-t) --set t_end=3"})
            QCOMPARE(run(QString("solve equations --scheme faulty-scheme --json --set ") + problem, sabotage({}))
                         .firstRun()
                         .value("outcome"),
                     run(QString("solve equations --scheme heun --json --set ") + problem).firstRun().value("outcome"));
    }

    void soundPluginsPass()
    {
        QStringList paths{registry().files().front().path};
        for (const char* name : {"faulty-chase", "faulty-search", "faulty-scheme"})
            paths << libraryOf(faultyPlugins, name);
        for (const QString& path : std::as_const(paths)) {
            const Result result = run(checking(path) + " --json");
            QVERIFY2(result.status == 0 && result.json().value("passed").toBool(), qPrintable(result.out));
            QVERIFY(result.json().value("checks").toArray().size() > 4);
        }
        QCOMPARE(run("check-plugin nowhere.so").status, 2);
    }

    void aMistakeFailsItsCheck_data()
    {
        QTest::addColumn<QString>("plugin");
        QTest::addColumn<QString>("check");
        QTest::newRow("Phase::closingSpeeds=wrong") << "faulty-chase" << "default/closing-speeds";
        QTest::newRow("Exact::stateAt=wrong") << "faulty-chase" << "default/reference";
        QTest::newRow("Stepper::step=euler") << "faulty-scheme" << "order";
        QTest::newRow("Stepper::step=remember") << "faulty-scheme" << "retaking";
    }

    void aMistakeFailsItsCheck()
    {
        QFETCH(const QString, plugin);
        QFETCH(const QString, check);
        const Result result = run(checking(libraryOf(faultyPlugins, plugin)), sabotage(QTest::currentDataTag()));
        QCOMPARE(result.status, 1);
        VERIFY_MENTIONS(result.out, "FAILED  " + check + ':');
    }

    void theTutorialsHawkMatchesTheory()
    {
        // Pure pursuit takes v/(v² − 1). The quickest way is the straight one, 1/√(v² − 1), at a lead of v/√(v² − 1).
        const QStringList path{"PURSUITLAB_PLUGIN_PATH=" BROKEN_PLUGIN_DIR "/tutorial"};
        VERIFY_NEAR(run("solve hawk --scheme dopri5 --set lead=0 --json", path).firstRun().value("t").toDouble(),
                    2.0 / 3, 1e-7);
        const QJsonValue best = run("study optimize hawk --scheme dopri5 --vary lead=0:2 --minimize t --json", path)
                                    .firstRun()
                                    .value("best");
        VERIFY_NEAR(best["t"].toDouble(), 1 / std::numbers::sqrt3, 1e-7);
        VERIFY_NEAR(best["lead"].toDouble(), 2 / std::numbers::sqrt3, 1e-3);
    }
};

PURSUIT_TEST(OutsidePluginsTest);

} // namespace
} // namespace pursuit::test

#include "outside_plugins_test.moc"
