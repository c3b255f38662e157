#include "app/shell/link_actions.h"

#include "app/export/sharing.h"
#include "app/export/site_pages.h"
#include "app/lab/lab_work.h"
#include "app/lecture/scenes.h"
#include "app/shell/dialogs.h"
#include "app/shell/file_actions.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"

#include <QMenu>
#include <QSettings>
#include <QUrl>

namespace pursuit {
namespace {

constexpr auto siteKey = "site";

/// From the address of a site or of any of its pages, as a user pastes it. Throws InputError.
QString workbenchAddress(const QString& typed)
{
    const QString text = typed.trimmed();
    QUrl address = QUrl(text.contains("://") ? text : "https://" + text, QUrl::TolerantMode)
                       .adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::RemoveUserInfo);
    if (!address.isValid() || address.host().isEmpty() || !QStringList{"http", "https"}.contains(address.scheme()))
        throw InputError(LinkActions::tr("\"%1\" is not the address of a site.").arg(text));
    if (address.fileName().endsWith(".html"))
        address = address.adjusted(QUrl::RemoveFilename);
    address.setPath(address.path() + (address.path().endsWith('/') ? "" : "/") + workbenchPageName);
    return address.toString(QUrl::FullyEncoded);
}

} // namespace

LinkActions::LinkActions(const Editor& editor, const Scenes& scenes, const CurrentView& currentView,
                         const lab::LabWork& labWork, const FileActions& files, QWidget& window)
    : mEditor(editor), mScenes(scenes), mView(currentView), mLabWork(labWork), mFiles(files), mWindow(window)
{
}

void LinkActions::fillMenu(QMenu& menu)
{
    menu.addAction(tr("Copy &link"), this, [this] { askAndCopy(Form::Link); });
    QAction* frame = menu.addAction(tr("Copy code to e&mbed this scene"), this, [this] { askAndCopy(Form::Frame); });
    connect(&menu, &QMenu::aboutToShow, frame, [this, frame] { frame->setEnabled(!mLabWork.isOpen()); });
}

PageLink LinkActions::labLink() const
{
    const lab::Sheet& sheet = mLabWork.sheet();
    return sheet.path.startsWith(':') ? PageLink{.lab = sheet.labId}
                                      : PageLink{sharedLab(mEditor.registry(), lab::findLab(sheet.path))};
}

PageLink LinkActions::workbookLink(Form form, QStringList& remarks) const
{
    Workbook workbook = mFiles.wholeWorkbook();
    int scene = mScenes.shown() + 1;
    if (mScenes.hasLooseChanges())
        scene = static_cast<int>(workbook.scenes.size());
    if (scene == 0)
        setFigureView(workbook, mView.state());
    if (form == Form::Frame) {
        // Only what is on screen goes, with the words and the pins of the scene that it came from.
        Workbook shown{.experiment = mEditor.experiment(), .view = mView.state()};
        if (mScenes.shown() >= 0) {
            Scene& only = shown.scenes.emplace_back(workbook.scenes.at(mScenes.chosen()));
            only.experiment = shown.experiment;
            only.view = shown.view;
        }
        workbook = shown;
        scene = 0;
    }
    if (removeSpeakerNotes(workbook))
        remarks << tr("The speaker's notes are left out.");
    const Parcel parcel = sharedWorkbook(mEditor.registry(), workbook, QFileInfo(mFiles.suggestedName()).fileName());
    for (const NamedFile& file : std::span(parcel).subspan(1))
        remarks << tr("Whoever opens it will be asked for %1, so send that too.").arg(file.name);
    return {{parcel.front()}, {}, scene};
}

void LinkActions::askAndCopy(Form form)
{
    if (platform::isBrowser) {
        reportingFaults(&mWindow, [&] { copy(form, platform::pageAddress()); });
        return;
    }
    askForText(&mWindow, tr("Copy link"), tr("The address of a site that has Pursuit Lab, such as your course's:"),
               QSettings().value(siteKey).toString(), [this, form](const QString& site) {
                   reportingFaults(&mWindow, [&] {
                       const QString page = workbenchAddress(site);
                       QSettings().setValue(siteKey, site.trimmed());
                       copy(form, page);
                   });
               });
}

void LinkActions::copy(Form form, const QString& page)
{
    QStringList remarks;
    if (mLabWork.isOpen())
        remarks << tr("It opens the students' copy of the lab, with none of your answers.");
    const QString fragment = '#' + fragmentOf(mLabWork.isOpen() ? labLink() : workbookLink(form, remarks));
    QString text = page + fragment;
    if (form == Form::Link) {
        platform::showLink(text);
    } else {
        const std::vector<Scene>& scenes = mEditor.workbook().scenes;
        const QString title = mScenes.shown() >= 0 ? scenes.at(mScenes.chosen()).title : mEditor.experiment().title;
        text = QString(R"(<iframe src="%1" title="%2" width="800" height="560" style="border: 0; max-width: 100%">)"
                       "</iframe>")
                   .arg((page + "?embed" + fragment).toHtmlEscaped(),
                        (title.isEmpty() ? mEditor.scenario().title : title).toHtmlEscaped());
    }
    platform::copy(&mWindow, {{"text/plain", text.toUtf8()}}, [this, text, remarks](bool isDone) {
        if (isDone)
            emit announced((QStringList{tr("Copied to the clipboard.")} + remarks).join(' '));
        else
            askForText(&mWindow, tr("Copy link"), tr("The browser did not allow the copy. Press Ctrl+C."), text,
                       [](const QString&) {});
    });
}

} // namespace pursuit
