#include "app/marking/gradebook.h"
#include "core/base/files.h"
#include "tests/fuzz/fuzzer.h"

#include <QTemporaryDir>

namespace pursuit::fuzz {

/// A sheet from a course system.
void tryInput(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath("sheet.csv");
    writeFile(path, bytes);
    mayRefuse([&] {
        lab::Gradebook gradebook(path, {"s1", "s2"});
        gradebook.chooseColumn(gradebook.markColumns().value(0), "Lab");
        lab::ClassMarks none;
        require(gradebook.filled(none) == bytes, "with no marks, every byte is kept");
    });
}

} // namespace pursuit::fuzz
