#include "core/base/files.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace pursuit::test {
namespace {

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    /// The table of folders in docs/architecture.md gives the order.
    void aFolderIncludesOnlyThoseAboveIt()
    {
        QStringList order;
        const QString page = readTextFile(SOURCE_DIR "/docs/architecture.md", 1000000);
        for (const auto& row : QRegularExpression(R"(\n\| `((?:core|app)/\w+)` \|)").globalMatch(page))
            order << row.captured(1);

        const QRegularExpression include("#include \"((?:core|app|plugins)/[a-z]+)/");
        int seen = 0;
        for (const QString& top : QStringList{"core", "app", "plugins"}) {
            for (QDirIterator files(SOURCE_DIR "/" + top, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = QDir(SOURCE_DIR).relativeFilePath(files.next());
                const qsizetype own = path == "app/main.cpp" ? order.size() : order.indexOf(path.section('/', 0, 1));
                for (const auto& match : include.globalMatch(readTextFile(files.filePath(), 1000000))) {
                    const QString used = match.captured(1);
                    const bool isAllowed = top == "plugins"
                                               ? used.startsWith("plugins")
                                               : order.first(std::min(own + 1, order.size())).contains(used);
                    QVERIFY2(isAllowed, qPrintable(path + " includes " + used));
                    ++seen;
                }
            }
        }
        QVERIFY(seen > 500);
    }
};

PURSUIT_TEST(LayersTest);

} // namespace
} // namespace pursuit::test

#include "layers_test.moc"
