#include "app/browser/workbench_tab.h"

#include "app/platform/browser/host.h"
#include "app/shell/file_dialogs.h"
#include "core/base/tr.h"
#include "core/plots/views.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace pursuit {

using platform::host;
using platform::toScript;
using platform::val;

WorkbenchTab::WorkbenchTab(const QString& language) : mWorkbench(language)
{
    connect(&mWorkbench, &Workbench::windowReplaced, this, &WorkbenchTab::watchWindow);
}

void WorkbenchTab::start(const Destination& destination)
{
    window().files().open(openingExperiment);
    if (!resume(destination)) {
        open(destination);
        if (destination.name.isEmpty() && destination.fault.isEmpty())
            QTimer::singleShot(0, &window().files(), &FileActions::offerRecovery);
        else if (!destination.isLab && !Draft::abandoned().empty())
            window().announce(Tr::tr("There is unsaved work from an earlier visit. The File menu can recover it."));
    }
    window().show();
    watchWindow();
    listenToPage();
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
    on("drop", [this](const val& files) {
        reportingFaults(&window(), [&] {
            if (const Parcel parcel = platform::parcelOf(files);
                !parcel.empty() && QApplication::activeModalWidget() == nullptr)
                window().files().open(storeFiles(withDocumentFirst(parcel)));
        });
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
    rememberPlace();
}

void WorkbenchTab::rememberPlace()
{
    const Scenes& scenes = window().scenes();
    const QJsonObject place{{"address", Address::current().whole},
                            {"document", document()},
                            {"student", window().labWork().sheet().student},
                            {"draft", window().files().draftPath()},
                            {"scene", scenes.isVisiting() ? scenes.chosen() + 1 : 0},
                            {"hasLooseChanges", scenes.hasLooseChanges()},
                            {"view", window().currentView().state().view}};
    host()["storage"].call<void>("setPlace", toScript(QString::fromUtf8(QJsonDocument(place).toJson())));
}

bool WorkbenchTab::resume(const Destination& destination)
{
    const Address address = Address::current();
    const QJsonObject place =
        QJsonDocument::fromJson(QString::fromEcmaString(host()["storage"].call<val>("place")).toUtf8()).object();
    if (place["address"] != address.whole)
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
        if (const auto count = static_cast<int>(window().editor().workbook().scenes.size()); scene > 0 && count > 0)
            window().scenes().visit((place["hasLooseChanges"].toBool() ? count : std::min(scene, count)) - 1);
    } else if (!destination.isLab && destination.fault.isEmpty() && QFile::exists(path)) {
        window().files().open(path, scene);
    } else {
        return false;
    }
    if (const QString view = place["view"].toString();
        student.isEmpty() && viewNames().contains(view) &&
        appliesTo(findView(window().editor().scenario(), view).problems, window().editor().scenario()))
        window().currentView().change([&](ViewState& state) { state.view = view; });
    mShown = document();
    rememberPlace();
    return true;
}

} // namespace pursuit
