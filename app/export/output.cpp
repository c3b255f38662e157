#include "app/export/output.h"

#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <list>

namespace pursuit {
namespace {

/// Names that lose something get a checksum, so that two of them never share their files.
QString plainStem(const QString& name)
{
    static const QRegularExpression unfit("[^A-Za-z0-9]+");
    const QStringList words = name.split(unfit, Qt::SkipEmptyParts);
    if (!name.isEmpty() && words.join('-') == name)
        return name;
    const QByteArray checksum = sha256Of(name.toUtf8()).left(6);
    return (words + QStringList{checksum}).join('-');
}

} // namespace

Output::Output(const QString& path, const QStringList& kinds, Sources sources, const DocumentForm& form)
    : mPath(path), mSources(std::move(sources))
{
    if (!kinds.contains(kind()))
        throw InputError(Tr::tr("%1: the file's name must end in .%2.").arg(path, kinds.join(", .")));
    if (!QFileInfo(path).dir().exists())
        throw Failure(Tr::tr("%1 cannot be written: its folder does not exist.").arg(path));
    mSources.protect(path, form);
}

QString Output::kindOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

QString Output::fileName() const
{
    return QFileInfo(mPath).fileName();
}

QString Output::addBeside(const QString& role, const QString& ending, const QByteArray& bytes)
{
    const QFileInfo main(mPath);
    while (true) {
        QString name =
            QStringList{plainStem(main.completeBaseName()), role, QString::number(++mLastNumbers[role])}.join('-') +
            '.' + ending;
        const QString path = main.dir().filePath(name);
        if (!mSources.wouldBeLost(path)) {
            mBeside.emplace_back(path, bytes);
            return name;
        }
        // A report that is made again from the experiment beside it needs no second copy of that.
        if (fileChecksum(path) == sha256Of(bytes))
            return name;
    }
}

void Output::write(const QByteArray& bytes, const Progress& progress) const
{
    const auto require = [](bool succeeded, const QSaveFile& file) {
        if (!succeeded)
            throw Failure(Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()));
    };
    auto files = mBeside;
    files.emplace_back(mPath, bytes);
    std::list<QSaveFile> drafts;
    for (const auto& [path, content] : files) {
        QSaveFile& draft = drafts.emplace_back(path);
        require(draft.open(QIODevice::WriteOnly), draft);
        if (draft.write(content) != content.size() || !draft.flush())
            throw Failure(Tr::tr("%1 cannot be written: the disk is full or has failed.").arg(path));
    }
    progress.check();
    for (QSaveFile& draft : drafts)
        require(draft.commit(), draft);
}

} // namespace pursuit
