#include "app/export/link.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace pursuit::test {
namespace {

QByteArray randomBytes(QRandomGenerator& random, int count)
{
    QByteArray bytes(count, 0);
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.bounded(256)); });
    return bytes;
}

class LinkTest : public QObject {
    Q_OBJECT

    /// Made with Python's zlib and base64. Links that people have kept must go on opening.
    const QString mKept = "scene=2&a%C3%B1o%201.toml=eJxLyy_KTSxRsFUw5CpOTs1LLMrMB3KUihILSvKLipW4ALAiCmw";

private slots:
    void aLinkFromAnotherProgramOpensAsMailDeliversIt()
    {
        const PageLink expected{{{"año 1.toml", "format = 1\nscenario = \"raptors\"\n"}}, {}, 2};
        for (const QString& fragment : {mKept, mKept + '.', mKept + ").", QString(mKept).replace("&", "&amp;"),
                                        QString(mKept).replace("=", "%3D"), QString(mKept).replace("%C3%B1", "ñ")})
            QVERIFY2(readFragment(fragment) == expected, qPrintable(fragment));
    }

    void anyFilesComeBack()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 50; ++round) {
            PageLink link{.scene = round % 3};
            for (const char* name : {"a&b=c #%41.toml", "данные/след.csv"})
                link.files.push_back({name, randomBytes(random, 1 + random.bounded(3000))});
            const QString fragment = fragmentOf(link);
            QVERIFY(fragment.contains(QRegularExpression(R"(\A[\w%.=&~-]+\z)")));
            QVERIFY(readFragment(fragment) == link);
        }
    }

    void everyCutOrChangedLetterIsNoticed()
    {
        for (qsizetype i = 0; i < mKept.size(); ++i)
            VERIFY_MENTIONS(complaintOf([&] { readFragment(mKept.left(i)); }), "damaged");
        // The last letter has bits that belong to no byte.
        for (qsizetype i = mKept.lastIndexOf('=') + 1; i < mKept.size() - 1; ++i) {
            const QString changed = QString(mKept).replace(i, 1, mKept[i] == 'g' ? 'A' : 'g');
            VERIFY_MENTIONS(complaintOf([&] { readFragment(changed); }), "damaged");
        }
    }

    void noNameLeadsOutOfItsFolder()
    {
        for (const char* name : {"..%2Fa.toml", "%2Fa.toml", "a%2F..%2F..%2Fb.toml", "C%3A%5Ca.toml"})
            VERIFY_MENTIONS(complaintOf([&] { readFragment(name + mKept.mid(mKept.lastIndexOf('='))); }), "damaged");
    }

    void chosenFilesGoWhereTheirDocumentLooksForThem()
    {
        const QByteArray lab = "# was 'old/top.csv'\na = 'top.csv'\nb = '../up.csv'\nc = 'x/{n}'\n"
                               "[[tasks]]\nsettings.track = 'data/runs/run-{n}.csv'\n";
        QStringList names;
        for (const NamedFile& file : arranged({{"run-2.csv"}, {"top.csv"}, {"up.csv"}, {"lab.toml", lab}}))
            names << file.name;
        QCOMPARE(names, QStringList({"lab.toml", "data/runs/run-2.csv", "top.csv", "up.csv"}));
    }

    void bothLimitsAreStated()
    {
        QRandomGenerator random(8);
        VERIFY_MENTIONS(complaintOf([&] { fragmentOf({{{"a.toml", randomBytes(random, 46000)}}}); }), "60000");
        const NamedFile half{"a.toml", QByteArray(6'000'000, ' ')};
        VERIFY_MENTIONS(complaintOf([&] { readFragment(fragmentOf({{half, half}})); }), "10 MB");
    }
};

PURSUIT_TEST(LinkTest);

} // namespace
} // namespace pursuit::test

#include "link_test.moc"
