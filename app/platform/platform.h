#pragma once

// All that the window needs which differs between a desktop and a browser. The folders beside this file have one
// implementation each.
//
// Files are paths on both. A browser has its own private folders: a file that the user opens is copied into one, and
// a file that is written there becomes a download.

#include <QMap>
#include <QString>

#include <functional>
#include <memory>

class QWidget;

namespace pursuit::platform {

#ifdef Q_OS_WASM
inline constexpr bool isBrowser = true;
#else
inline constexpr bool isBrowser = false;
#endif

/// Is not called if the user cancels, or if the widget that asked is gone.
using PathHandler = std::function<void(const QString&)>;

struct FileRequest {
    QString title;
    QString filter; ///< As in "Labs (*.toml);;All files (*)".
    QString start;  ///< The folder to open a file from, or the path to save one at, with no ending.
};

void askToOpen(QWidget* parent, const FileRequest& request, const PathHandler& then);
void askForFolder(QWidget* parent, const QString& title, const PathHandler& then);
/// The path gets the filter's ending if it lacks one. Call `deliver` once the file is written.
void askToSave(QWidget* parent, const FileRequest& request, const PathHandler& then);
/// Hands the user a file that is complete, with any that were written beside it. On a desktop they have it already.
void deliver(const QString& path);
/// Shows a page of HTML. False if no browser would.
bool showPage(const QString& path);
/// A message without the private folders, which mean nothing to the user.
QString withShownPaths(QString message);

/// Puts one thing on the clipboard, in several MIME types. `then` is told whether that was allowed.
void copy(QWidget* parent, const QMap<QString, QByteArray>& formats, const std::function<void(bool)>& then);

/// Of the program's page, without a query or a fragment. Empty on a desktop.
QString pageAddress();
/// Shows a link to the work on screen in the address bar, if there is one.
void showLink(const QString& link);

/// Gives a window that is shown in full the whole screen, or gives that back.
void setFullScreen(bool isFull);
/// Shows a window where it can be moved to another screen than the rest.
void showApart(QWidget& window);
/// Whether the user's first means of pointing is a finger.
bool isTouched();

/// Marks a file as in use by this window, for as long as it lives. Other processes and other tabs see the mark.
class FileLock {
public:
    explicit FileLock(const QString& path);
    ~FileLock();

    /// False if another has it.
    bool take();
    void release();

private:
    struct Private;
    std::unique_ptr<Private> mPrivate;
};

} // namespace pursuit::platform
