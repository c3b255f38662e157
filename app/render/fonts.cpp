#include "app/render/fonts.h"

#include "core/base/files.h"

#include <QDir>
#include <QFontDatabase>

namespace pursuit {

void addMissingFonts()
{
    // Each family has a folder. One with no bold is as good as missing, which is how a browser starts.
    for (const QFileInfo& family : QDir(installedPath("fonts")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QFontDatabase::styles(family.fileName()).contains("Bold"))
            continue;
        for (const QFileInfo& file : QDir(family.filePath()).entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
    }
}

} // namespace pursuit
