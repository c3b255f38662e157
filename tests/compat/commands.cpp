#include "tests/compat/commands.h"

#include "core/base/files.h"

#include <QDirIterator>
#include <QTest>

namespace pursuit::test {

QFileInfoList releases()
{
    return QDir(SOURCE_DIR "/tests/compat").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

void addReleasedCommands()
{
    QTest::addColumn<ReleasedCommand>("command");
    for (const QFileInfo& release : releases()) {
        for (const QString& line : readTextFile(release.filePath() + "/commands.txt", 1000000).split('\n')) {
            const QString words = line.simplified();
            if (!words.isEmpty() && !words.startsWith('#'))
                QTest::newRow(qPrintable(release.fileName() + ": " + words.section(' ', 2)))
                    << ReleasedCommand{release.fileName(), words.section(' ', 0, 0).toInt(), words.section(' ', 1, 1),
                                       words.section(' ', 2)};
        }
    }
}

bool copyReleasedFiles(const QString& release, const QString& folder)
{
    const QDir source(SOURCE_DIR "/tests/compat/" + release + "/files");
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = QDir(folder).filePath(source.relativeFilePath(files.next()));
        QDir().mkpath(QFileInfo(copy).path());
        QFile::remove(copy);
        if (!QFile::copy(files.filePath(), copy))
            return false;
    }
    return true;
}

} // namespace pursuit::test
