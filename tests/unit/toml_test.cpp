#include "core/base/files.h"
#include "core/base/toml_outline.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/workbook_file.h"
#include "core/lab/sheet.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace pursuit::test {
namespace {

constexpr auto byHand = R"(# Week 3
# Ask about homework

scenario = "dog-rabbit"
notes = """
# Not a comment, and neither is "#" in a text."""

[settings] # for all runs
# Faster than the rabbit
Dog_Speed = 3
dog = [
    2, # east
    0,
]
steps = 40 # enough

# The opening
[[scenes]]
title = "One"

# The surprise
[[scenes]]
title = "Two"
settings.t_end = 2 # long
# The end
)";

Workbook workbookOf(const QString& text)
{
    return workbookFromToml(registry(), parseToml(text, "e.toml"));
}

QString dotted(int parts)
{
    return QStringList(parts, "a").join('.');
}

class TomlTest : public QObject {
    Q_OBJECT

    QTemporaryDir mFolder;

    QString savedOver(const QByteArray& old, const Workbook& workbook)
    {
        const QString path = makeFile(mFolder, "e.toml", old);
        saveWorkbook(registry(), workbook, path);
        return readTextFile(path, largestTomlFile);
    }

private slots:
    void aNumberOfAnySizeIsReadBackExactly()
    {
        QRandomGenerator random(7);
        for (int exponent = -300; exponent <= 300; ++exponent) {
            const double number = (random.bounded(20.0) - 10) * std::pow(10.0, exponent);
            QVERIFY(parseToml(tomlEntries({{"x", number}}), "x.toml").root["x"].toDouble() == number);
        }
    }

    void commentsStayByTheirKeys()
    {
        const QString text = savedOver(byHand, workbookOf(byHand));
        QVERIFY(text.startsWith("# Week 3\n# Ask about homework\nformat") && text.endsWith("\n# The end\n"));
        for (const char* part : {"[settings]  # for all runs\n", "# Faster than the rabbit\ndog_speed = 3\n",
                                 "# east\ndog = [2, 0]\n", "steps = 40  # enough\n", "t_end = 2  # long\n"})
            VERIFY_MENTIONS(text, part);
        QCOMPARE(text.count('#'), QString(byHand).count('#'));
        QCOMPARE(savedOver(text.toUtf8(), workbookOf(text)), text);
    }

    void commentsFollowTheirScenesAndOutliveTheirKeys()
    {
        Workbook workbook = workbookOf(byHand);
        std::swap(workbook.scenes[0], workbook.scenes[1]);
        VERIFY_MENTIONS(savedOver(byHand, workbook), "# The surprise\n[[scenes]]\ntitle = \"Two\"");
        workbook = workbookOf(byHand);
        workbook.scenes[1].title = "Renamed";
        VERIFY_MENTIONS(savedOver(byHand, workbook), "# The surprise\n[[scenes]]\ntitle = \"Renamed\"");
        workbook.scenes = {workbookOf(byHand).scenes[1]};
        assignToAll(workbook.experiment, "step", 0.1);
        const QString text = savedOver(byHand, workbook);
        VERIFY_MENTIONS(text, "# steps: enough\n[settings]");
        QVERIFY(text.endsWith("# The opening\n# The end\n"));
    }

    void whatCouldNotBeOpenedIsNotSaved()
    {
        Workbook workbook = workbookOf(byHand);
        workbook.scenes.resize(501, workbook.scenes[0]);
        QVERIFY_THROWS_EXCEPTION(Failure, savedOver(byHand, workbook));
        QCOMPARE(readTextFile(mFolder.filePath("e.toml"), largestTomlFile), byHand);
    }

    void keysIgnoreCaseButNamesKeepIt()
    {
        const Workbook workbook = workbookOf("Scenario = \"equations\"\n[SETTINGS]\nConstants = {K = 2, k = 3}\n"
                                             "[[Runs]]\nLabel = \"Mine\"\nScheme = \"Own\"\n"
                                             "[Schemes.Own.Runge_Kutta]\nA = [[]]\nb = [1]\n");
        QCOMPARE(workbook.experiment.settings["constants"].parsed.toMap(), (QVariantMap{{"K", 2.0}, {"k", 3.0}}));
        QCOMPARE(workbook.experiment.runs.at(0).label, "Mine");
        QCOMPARE(findScheme(registry(), workbook.experiment, "Own")->order, 1);
    }

    void noMisspeltKeyIsIgnored_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"examples/three-schemes", "lectures/2-multistep-and-milne", "labs/01-one-step", "labs/04-missed-raptor"})
            QTest::newRow(file) << file;
    }

    void noMisspeltKeyIsIgnored()
    {
        QFETCH(const QString, file);
        const QString text = readTextFile(":/" + file + ".toml", largestTomlFile);
        for (const TomlStatement& statement : outlineToml(text).statements) {
            const QString key = statement.key.last();
            const QString slip = QString(text).insert(text.indexOf(key, statement.start) + key.size(), "qq");
            const QString complaint = complaintOf([&] {
                if (file.startsWith("labs"))
                    lab::sheetFor(registry(), lab::labFrom(parseToml(slip, "e.toml")), "ada");
                else
                    workbookOf(slip);
            });
            QVERIFY2(complaint.contains("e.toml"), qPrintable(key + ": " + complaint));
        }
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("mention");
        const auto add = [](const char* name, const QString& text, const char* mention) {
            QTest::newRow(name) << "scenario = \"bugs\"\n" + text << mention;
        };
        add("dotted key", dotted(65) + " = 1", "line 2: tables, lists and dotted keys may be at most 64 deep");
        add("header", '[' + dotted(65) + ']', "64 deep");
        add("lists", "a = " + QString(64, '[') + QString(64, ']'), "64 deep");
        add("keys in tables", "a = " + ('{' + dotted(60) + '=').repeated(250) + '1' + QString(250, '}'), "64 deep");
        add("key after a long text", "x = {b = \"\"\"\n\"\"\", " + dotted(50000) + " = 1}", "line 3: tables");
        add("long key", QString(201, 'k') + " = 1", "200 characters");
        add("many tables", QString("[[runs]]\n").repeated(10001), "10000 tables");
        add("many values", "a = [" + QString("1,").repeated(1000001) + ']', "1000000 values");
        add("many scenes", QString("[[scenes]]\n").repeated(501), "line 502: a lecture may have at most 500");
        add("twice", "title = \"a\"\nTitle = \"b\"", "line 3: title is given twice");
        add("table for a text", "[title]\ntext = \"a\"", "line 2: title must be a text");
        add("list for a preset", "preset = [\"square\"]", "line 2: preset must be a text");
        add("capital flag", "[[runs]]\nhidden = True", "small letters");
    }

    void refusals()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, mention);
        VERIFY_MENTIONS(complaintOf([&] { workbookOf(text); }), mention);
    }

    void whatIsJustWithinTheLimitsIsRead()
    {
        for (const QString& text : QStringList{dotted(64) + " = 1", '[' + dotted(64) + ']',
                                               "a = \"\"\"\n" + QString(99, '.') + QString(99, '[') + "\n\"\"\""})
            QVERIFY(parseToml(text, "e.toml").root.contains("a"));
        const QByteArray full = QByteArray("a = 1\n").leftJustified(largestTomlFile, '#');
        QVERIFY(readToml(makeFile(mFolder, "full.toml", full)).root.contains("a"));
        VERIFY_MENTIONS(complaintOf([&] { readToml(makeFile(mFolder, "full.toml", full + '#')); }), "10 MB");
    }
};

PURSUIT_TEST(TomlTest);

} // namespace
} // namespace pursuit::test

#include "toml_test.moc"
