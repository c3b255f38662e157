#pragma once

#include "app/export/link.h"

#include <QObject>

class QMenu;
class QWidget;

namespace pursuit {

class CurrentView;
class Editor;
class FileActions;
class Scenes;

namespace lab {
class LabWork;
}

/// Copying a link to the work on screen.
class LinkActions : public QObject {
    Q_OBJECT

public:
    LinkActions(const Editor& editor, const Scenes& scenes, const CurrentView& currentView, const lab::LabWork& labWork,
                const FileActions& files, QWidget& window);

    void fillMenu(QMenu& menu);

signals:
    void announced(const QString& message);

private:
    enum class Form { Link, Frame };

    /// Throws InputError.
    PageLink labLink() const;
    /// Adds what the user should know of it to `remarks`. Throws InputError.
    PageLink workbookLink(Form form, QStringList& remarks) const;
    /// Asks for the address of the page, unless this is that page.
    void askAndCopy(Form form);
    void copy(Form form, const QString& page);

    const Editor& mEditor;
    const Scenes& mScenes;
    const CurrentView& mView;
    const lab::LabWork& mLabWork;
    const FileActions& mFiles;
    QWidget& mWindow;
};

} // namespace pursuit
