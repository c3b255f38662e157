#include "app/platform/platform.h"

#include "core/experiment/sources.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLockFile>
#include <QMimeData>

namespace pursuit::platform {
namespace {

void showFileDialog(QFileDialog* dialog, const PathHandler& then)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, then] { then(dialog->selectedFiles().value(0)); });
    dialog->setModal(true);
    dialog->show();
}

} // namespace

void askToOpen(QWidget* parent, const FileRequest& request, const PathHandler& then)
{
    auto* dialog = new QFileDialog(parent, request.title, request.start, request.filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    showFileDialog(dialog, then);
}

void askForFolder(QWidget* parent, const QString& title, const PathHandler& then)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    showFileDialog(dialog, then);
}

void askToSave(QWidget* parent, const FileRequest& request, const PathHandler& then)
{
    const QString ending = request.filter.section("*.", -1).section(')', 0, 0);
    auto* dialog = new QFileDialog(parent, request.title, {}, request.filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(request.start + '.' + ending);
    showFileDialog(dialog, [=](const QString& path) {
        // Qt takes whatever follows a dot for an ending, as in "b.ortiz".
        if (writtenEndings().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            then(path);
        else if (!QFileInfo::exists(path + '.' + ending))
            then(path + '.' + ending);
        else // so that the dialog asks before that file is replaced
            askToSave(parent, {request.title, request.filter, path}, then);
    });
}

void deliver(const QString& /*path*/) {}

bool showPage(const QString& path)
{
    return QDesktopServices::openUrl(QUrl::fromLocalFile(path));
}

QString withShownPaths(QString message)
{
    return message;
}

void copy(QWidget* /*parent*/, const QMap<QString, QByteArray>& formats, const std::function<void(bool)>& then)
{
    auto* content = new QMimeData;
    if (formats.contains("image/png"))
        content->setImageData(QImage::fromData(formats["image/png"]));
    for (const auto& [type, bytes] : formats.asKeyValueRange())
        content->setData(type, bytes);
    QGuiApplication::clipboard()->setMimeData(content);
    then(true);
}

QString pageAddress()
{
    return {};
}

void showLink(const QString& /*link*/) {}

void setFullScreen(bool /*isFull*/) {}

void showApart(QWidget& window)
{
    window.show();
    // A full-screen window covers all others for as long as it is the active one.
    window.raise();
    window.activateWindow();
}

bool isTouched()
{
    return false;
}

struct FileLock::Private : QLockFile {
    using QLockFile::QLockFile;
};

FileLock::FileLock(const QString& path) : mPrivate(std::make_unique<Private>(path + ".lock"))
{
    mPrivate->setStaleLockTime(0); // only its holder's death frees it
}

FileLock::~FileLock() = default;

bool FileLock::take()
{
    return mPrivate->isLocked() || mPrivate->tryLock(0);
}

void FileLock::release()
{
    mPrivate->unlock();
}

} // namespace pursuit::platform
