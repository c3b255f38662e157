// The program's start in a browser. Nothing here is ever destroyed: main returns to the page, whose events drive Qt
// from then on.

#include "app/browser/menu_paste.h"
#include "app/browser/workbench_tab.h"
#include "app/export/open.h"
#include "app/lecture/reader.h"
#include "app/platform/browser/host.h"
#include "app/render/fonts.h"
#include "app/shell/dialogs.h"
#include "app/shell/theme.h"
#include "app/views/touch_input.h"
#include "app/views/widgets.h"
#include "core/base/tr.h"
#include "core/experiment/plugins.h"

#include <QApplication>
#include <QHashFunctions>
#include <QInputMethodQueryEvent>
#include <QLabel>
#include <QSettings>

namespace pursuit {
namespace {

using platform::host;
using platform::val;

void startWorkbench(const Address& address)
{
    host().call<void>("makeRoomForWorkbench");
    auto* tab = new WorkbenchTab(address.language.isEmpty() ? savedLanguage() : address.language);
    follow(address, tab->registry(), tab, [tab](const Destination& destination) {
        tab->start(destination);
        host().call<void>("reveal");
    });
}

/// Throws InputError.
QWidget* makeReader(const Registry& registry, const Address& address, const Destination& destination)
{
    if (!destination.fault.isEmpty())
        throw InputError(destination.fault);
    const QString path = destination.name.isEmpty() ? openingExperiment : destination.name;
    OpenedFile file = openFile(registry, path);
    if (!file.missing.empty())
        throw InputError(file.missing.front().request(path));
    std::vector<Scene>& scenes = file.workbook.scenes;
    const std::size_t first = std::max(destination.scene, 1) - 1;
    if (first > 0 && first >= scenes.size())
        throw InputError(Tr::tr("%1 has no scene %2.").arg(path, QString::number(first + 1)));
    if (address.isEmbedded && !scenes.empty())
        scenes = {scenes[first]};
    auto* reader = new Reader(registry, file.workbook, keptPlace().value("read").toInt(static_cast<int>(first)));
    if (!address.isEmbedded) // the frames of one page share their place
        QObject::connect(reader, &Reader::sceneShown, reader,
                         [reader] { keepPlace({{"read", static_cast<int>(reader->sceneIndex())}}); });
    QObject::connect(reader, &Reader::wantsWorkbench, reader, [reader, address] {
        host().call<void>("openWorkbench", address.isEmbedded ? 0 : reader->sceneIndex() + 1, address.isEmbedded);
    });
    return reader;
}

void startReader(const Address& address)
{
    auto translations = std::make_shared<Translations>(address.language.isEmpty() ? savedLanguage() : address.language);
    auto registry = std::make_shared<const Registry>(loadPlugins());
    // The application keeps these alive through the connection.
    QObject::connect(qApp, &QObject::destroyed, [translations, registry] {});
    applyTheme(!address.isEmbedded && prefersDarkTheme());
    follow(address, *registry, qApp, [=](const Destination& destination) {
        if (destination.isLab) { // a lab needs the whole workbench
            host().call<void>("openWorkbench", 0, false);
            return;
        }
        QWidget* page = nullptr;
        try {
            page = makeReader(*registry, address, destination);
        } catch (const sdk::Error& error) {
            page = makeLabel(platform::withShownPaths(error.message()), "veil", true);
        }
        page->showFullScreen();
        host().call<void>("on", val("address"),
                          val::global("location")["reload"].call<val>("bind", val::global("location")));
        host().call<void>("reveal");
    });
}

/// Qt keeps the browser's focus in a hidden text field, so a tablet would show its keyboard at every tap.
void showKeyboardOnlyForText(QObject* focused)
{
    QInputMethodQueryEvent query(Qt::ImEnabled);
    if (focused != nullptr)
        QCoreApplication::sendEvent(focused, &query);
    host().call<void>("setTyping", query.value(Qt::ImEnabled).toBool());
}

} // namespace
} // namespace pursuit

int main(int argc, char** argv)
{
    using namespace pursuit;
    QHashSeed::setDeterministicGlobalSeed(); // or the fonts of a PDF would come in a new order on every run
    qputenv("XDG_DATA_HOME", "/kept");
    qputenv("XDG_CONFIG_HOME", "/kept");
    QSettings::setDefaultFormat(QSettings::IniFormat); // a file, kept and shared between tabs like the rest
    static int count = argc;
    const auto* application = new QApplication(count, argv);
    QCoreApplication::setOrganizationName("pursuitlab");
    QCoreApplication::setApplicationName("pursuitlab");
    QGuiApplication::setQuitOnLastWindowClosed(false);
    QPixmap noIcon(1, 1); // or each dialog would have Qt's own
    noIcon.fill(Qt::transparent);
    QGuiApplication::setWindowIcon(noIcon);
    addMissingFonts();
    QApplication::setFont(QFont("DejaVu Sans", 9));
    (new TouchInput)->setParent(qApp);
    (new MenuPaste)->setParent(qApp);
    QObject::connect(application, &QGuiApplication::focusObjectChanged, showKeyboardOnlyForText);

    const Address address = Address::current();
    const bool reads = !address.wantsWorkbench && (address.isEmbedded || platform::host()["isPhone"].as<bool>());
    platform::runAsEvent([&] { reads ? startReader(address) : startWorkbench(address); });
    return 0;
}
