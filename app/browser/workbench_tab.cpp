#include "app/browser/workbench_tab.h"

#include "app/lab/judgement_form.h"
#include "app/platform/browser/host.h"
#include "app/shell/dialogs.h"
#include "app/shell/scheme_dialog.h"
#include "app/shell/student_dialog.h"
#include "core/base/tr.h"
#include "core/plots/views.h"

#include <QApplication>
#include <QFileInfo>
#include <QJsonObject>

namespace pursuit {

using platform::host;
using platform::toScript;
using platform::val;

WorkbenchTab::WorkbenchTab(const QString& language) : mWorkbench(language)
{
    connect(&mWorkbench, &Workbench::windowReplaced, this, [this] {
        host().call<void>("forgetLanguageInAddress"); // the one from the menu must win after a reload
        watchWindow();
    });
}

void WorkbenchTab::start(const Destination& destination)
{
    window().files().open(openingExperiment);
    if (!resume(destination)) {
        open(destination);
        if (destination.name.isEmpty() && destination.fault.isEmpty())
            QTimer::singleShot(0, &window().files(), &FileActions::offerRecovery);
        else if (!destination.isLab)
            QTimer::singleShot(0, this, &WorkbenchTab::mentionEarlierWork);
    }
    window().show();
    watchWindow();
    listenToPage();
}

void WorkbenchTab::mentionEarlierWork()
{
    std::vector<std::shared_ptr<Draft>> drafts = Draft::abandoned();
    if (!drafts.empty())
        window().announce(Tr::tr("There is unsaved work from an earlier visit. The File menu can recover it."));
    // Work on this very file of a course is offered at once.
    std::erase_if(drafts, [name = QFileInfo(Address::current().file).fileName()](const auto& draft) {
        return name.isEmpty() || QFileInfo(draft->origin().path).fileName() != name;
    });
    window().files().offerDrafts(drafts);
}

void WorkbenchTab::open(const Destination& destination)
{
    mShown = destination.name;
    if (!destination.fault.isEmpty())
        QTimer::singleShot(0, &window(), [this, destination] { showFault(&window(), destination.fault); });
    else if (destination.isLab)
        QTimer::singleShot(0, &window(), [this, destination] { window().labs().open(destination.name); });
    else if (!destination.name.isEmpty())
        window().files().open(destination.name, std::max(destination.scene, 1));
}

QString WorkbenchTab::document()
{
    return window().labWork().isOpen() ? window().labWork().sheet().path : window().files().sources().document;
}

void WorkbenchTab::watchWindow()
{
    const auto showDocument = [this] {
        const lab::LabWork& work = window().labWork();
        const QString title = work.isOpen() ? work.sheet().title : window().editor().workbook().experiment.title;
        val::global("document")
            .set("title", toScript(title.isEmpty() ? Tr::tr("Pursuit Lab") : title + " – " + Tr::tr("Pursuit Lab")));
    };
    showDocument();
    connect(&window().files(), &FileActions::pathChanged, this, [this, showDocument] {
        showDocument();
        // The address bar must not go on naming what is no longer on screen.
        if (document() != mShown && window().labWork().sheet().labId != mShown)
            platform::showLink(platform::pageAddress() + (Address::current().wantsWorkbench ? "?workbench" : ""));
        mShown = document();
        rememberPlace();
    });
    showStorage();
}

void WorkbenchTab::listenToPage()
{
    const auto on = [this](const char* event, const std::function<void(const val&)>& action) {
        host().call<void>("on", val(event), platform::callback(this, action));
    };
    on("leaving", [this](const val&) { remember(); });
    on("returning", [this](const val&) { window().labWork().catchUp(); });
    on("storage", [this](const val&) { showStorage(); });
    on("address", [this](const val&) {
        follow(Address::current(), registry(), this, [this](const Destination& destination) { open(destination); });
    });
    on("drop", [this](const val& files) { takeDrop(files); });
    // The page asks before it goes if a dialog holds what is kept nowhere else.
    on("asking", [this](const val& event) {
        if (const auto* editor = window().findChild<SchemeDialog*>(); editor != nullptr && editor->isChanged())
            event.call<void>("preventDefault");
    });
}

void WorkbenchTab::takeDrop(const val& files)
{
    if (auto* signingIn = qobject_cast<StudentDialog*>(QApplication::activeModalWidget()))
        signingIn->reject(); // a submission says whose it is
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        showFault(dialog, Tr::tr("Close the dialog first, and then drop the file again."));
        return;
    }
    reportingFaults(&window(), [&] {
        if (const Parcel parcel = platform::parcelOf(files); !parcel.empty())
            window().files().open(storeFiles(arranged(parcel)));
    });
}

void WorkbenchTab::showStorage()
{
    if (!host()["storage"]["isRefused"].as<bool>())
        return;
    window().warn(Tr::tr("This browser will not keep your work: its storage is full or turned off. Before you close or "
                         "reload the page, choose File, then Save."));
}

void WorkbenchTab::remember()
{
    window().files().keepWork();
    window().labWork().flush();
    if (auto* judgement = window().findChild<lab::JudgementForm*>())
        judgement->save();
    rememberPlace();
}

void WorkbenchTab::rememberPlace()
{
    const Scenes& scenes = window().scenes();
    const auto* talk = window().findChild<Presenter*>();
    keepPlace({{"document", document()},
               {"student", window().labWork().sheet().student},
               {"draft", window().files().draftPath()},
               {"scene", scenes.shown() + 1},
               {"presented", talk != nullptr ? static_cast<int>(talk->sceneIndex()) + 1 : 0},
               {"hasLooseChanges", scenes.hasLooseChanges()},
               {"view", window().currentView().state().view}});
}

bool WorkbenchTab::resume(const Destination& destination)
{
    const Address address = Address::current();
    const QJsonObject place = keptPlace();
    if (!place.contains("document"))
        return false;
    // A file beside the page may have been mended since.
    const bool isFetched = !address.file.isEmpty() && destination.fault.isEmpty();
    const QString path = isFetched ? destination.name : place["document"].toString();
    const QString student = place["student"].toString();
    const int scene = place["scene"].toInt();
    if (!student.isEmpty() && QFile::exists(path)) {
        window().labs().openAs(path, student);
    } else if (const QString draft = place["draft"].toString(); QFile::exists(draft)) {
        window().files().recover(std::make_shared<Draft>(draft));
        returnToScene(scene, place["hasLooseChanges"].toBool());
    } else if (!destination.isLab && destination.fault.isEmpty() && QFile::exists(path)) {
        window().files().open(path, scene);
    } else {
        return false;
    }
    if (const QString view = place["view"].toString();
        student.isEmpty() && viewNames().contains(view) &&
        appliesTo(findView(window().editor().scenario(), view).problems, window().editor().scenario()))
        window().currentView().change([&](ViewState& state) { state.view = view; });
    if (const int presented = place["presented"].toInt(); presented > 0) {
        if (std::cmp_less_equal(presented, window().editor().workbook().scenes.size()) && presented != scene)
            returnToScene(presented, false);
        QTimer::singleShot(0, &window(), [this] { window().present(false); });
    }
    mShown = document();
    rememberPlace();
    return true;
}

void WorkbenchTab::returnToScene(int number, bool hasLooseChanges)
{
    const std::vector<Scene> scenes = window().editor().workbook().scenes;
    if (number < 1 || std::cmp_greater(number + (hasLooseChanges ? 1 : 0), scenes.size()))
        return;
    const QString description = Tr::tr("Recover the changes to the scene");
    // A draft has such changes as one more scene, at its end.
    if (hasLooseChanges)
        window().scenes().edit(description, [](std::vector<Scene>& all, int& /*chosen*/) { all.pop_back(); });
    window().scenes().visit(number - 1);
    if (hasLooseChanges)
        window().editor().replaceExperiment(description, scenes.back().experiment);
}

} // namespace pursuit
