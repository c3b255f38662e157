#include "app/marking/download.h"
#include "core/base/files.h"
#include "tests/fuzz/fuzzer.h"

#include <QDir>
#include <QTemporaryDir>

namespace pursuit::fuzz {

/// The zip of what a class handed in.
void tryInput(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath("class.zip");
    writeFile(path, bytes);
    mayRefuse([&] { lab::readDownload(path, {}, {}); });
    require(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size() == 1, "nothing is unpacked");
}

} // namespace pursuit::fuzz
