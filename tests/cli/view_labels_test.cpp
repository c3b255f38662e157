#include "tests/cli/program.h"

#include <QRegularExpression>

namespace pursuit::test {
namespace {

class ViewLabelsTest : public ProgramTest {
    Q_OBJECT

    /// The labels in a figure that are the user's, all of which begin with "Mine".
    QStringList labelsOf(const QString& arguments) const
    {
        QFile::remove(folder().filePath("f.svg"));
        const Result result = run("export " + arguments + " --svg-text editable --no-embed -o f.svg");
        QStringList labels = result.status == 0 ? QStringList() : QStringList{result.err};
        for (const auto& match : QRegularExpression(R"(Mine\w+)").globalMatch(bytesOf("f.svg")))
            labels << match.captured();
        labels.removeDuplicates(); // a label is drawn over its halo
        return labels;
    }

private slots:
    void eachViewKeepsItsOwn()
    {
        VERIFY_RUNS("export dog-rabbit --set steps=20 --x-label MineA --x-range 0:2 -o e.toml");
        VERIFY_RUNS("export e.toml --view error --y-label MineB -o e.toml");
        VERIFY_RUNS("export e.toml --view stability -o e.toml");
        VERIFY_RUNS("export e.toml --view trajectory --y-label MineC -o e.toml");
        QCOMPARE(labelsOf("e.toml"), QStringList{"MineC"});
        QCOMPARE(labelsOf("e.toml --view side-by-side"), QStringList{"MineA"});
        QCOMPARE(labelsOf("e.toml --view error"), QStringList{"MineB"});
        QCOMPARE(labelsOf("e.toml --view stability"), QStringList());
        VERIFY_MENTIONS(bytesOf("e.toml"), "view = \"side-by-side\"\nx_label = \"MineA\"\nx_range = \"0:2\"");

        VERIFY_RUNS("export e.toml --view error --y-label= -o e.toml");
        QCOMPARE(labelsOf("e.toml --view error"), QStringList());
        QCOMPARE(labelsOf("e.toml --view trajectory"), QStringList{"MineC"});
    }

    void aScenesOwnPlotKeepsItsLabelsToo()
    {
        makeFile(folder(), "lec.toml",
                 "scenario = 'bugs'\n[[figure.views]]\nview = 'profile'\nx_label = 'MineP'\n"
                 "[[scenes]]\nscenario = 'route'\nview = 'profile'\n");
        VERIFY_RUNS("export lec.toml -o lec.toml");
        QCOMPARE(labelsOf("lec.toml --scene 1"), QStringList{"MineP"});
        QCOMPARE(labelsOf("lec.toml"), QStringList());
    }

    void aSlipNamesItsLine()
    {
        for (const auto& [table, complaint] : {std::pair("view = 'eror'", "line 3: There is no view"),
                                               {"width = 5", "line 3: \"width\" has no meaning"},
                                               {"x_label = 'a'", "line 2: side-by-side is given twice"}}) {
            makeFile(folder(), "bad.toml", QByteArray("scenario = 'bugs'\n[[figure.views]]\n") + table);
            VERIFY_MENTIONS(run("solve bad.toml").err, complaint);
        }
    }
};

PURSUIT_TEST(ViewLabelsTest);

} // namespace
} // namespace pursuit::test

#include "view_labels_test.moc"
