#include "app/shell/drafts.h"

#include "core/base/files.h"
#include "core/experiment/workbook_file.h"

#include <QStandardPaths>
#include <QUuid>

namespace pursuit {
namespace {

/// The origin is in a comment on the first line, so that a draft is an experiment file like any other.
constexpr QByteArrayView originMark = "# Unsaved changes to ";

QDir draftsFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts"};
}

} // namespace

Draft::Draft() : Draft(draftsFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".toml")) {}

Draft::Draft(QString path) : mPath(std::move(path)), mLock(mPath) {}

std::vector<std::shared_ptr<Draft>> Draft::abandoned()
{
    std::vector<std::shared_ptr<Draft>> drafts;
    for (const QFileInfo& file : draftsFolder().entryInfoList({"*.toml"}, QDir::Files, QDir::Time)) {
        if (auto draft = std::make_shared<Draft>(file.filePath()); draft->mLock.take() && QFile::exists(draft->mPath))
            drafts.push_back(std::move(draft));
    }
    return drafts;
}

void Draft::write(const Registry& registry, const Workbook& workbook, const Origin& origin)
{
    const QDir folder = draftsFolder();
    folder.mkpath(".");
    mLock.take(); // a draft that another window may be offered is better than none
    const QString text = tomlValue(QVariantMap{{"path", origin.path}, {"sha256", QString(origin.checksum)}}) + '\n' +
                         workbookToml(registry, workbook, folder, Carry::Nothing);
    writeFile(mPath, originMark.toByteArray() + text.toUtf8());
}

void Draft::remove()
{
    if (QFile::exists(mPath) && mLock.take())
        QFile::remove(mPath);
    mLock.release();
}

Origin Draft::origin() const
{
    QFile file(mPath);
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine().trimmed() : QByteArray();
    const QVariantMap entries = parseTomlValue(line.mid(originMark.size())).value_or(QVariant()).toMap();
    return {entries["path"].toString(), entries["sha256"].toByteArray()};
}

} // namespace pursuit
