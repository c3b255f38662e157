#include "app/cli/commands.h"
#include "app/cli/target.h"
#include "app/cli/terminal.h"
#include "app/render/fonts.h"
#include "app/shell/dialogs.h"
#include "app/shell/missing_files.h"
#include "app/shell/workbench.h"
#include "app/views/touch_input.h"
#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/experiment/plugins.h"

#include <QApplication>
#include <QHashFunctions>
#include <QIcon>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QThreadPool>

#include <clocale>

namespace pursuit {
namespace {

constexpr int done = 0;
constexpr int failed = 1;
constexpr int badInput = 2;
constexpr auto desktopId = "org.pursuitlab.PursuitLab";

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
#else
    return true;
#endif
}

/// The least that the command needs: fonts for a figure, and a display only for the window.
std::unique_ptr<QCoreApplication> makeApplication(const Arguments& arguments, int& argc, char** argv)
{
    const bool printsOnly = arguments.has("help") || arguments.has("version");
    if (arguments.command.isEmpty() && !printsOnly && hasDisplay())
        return std::make_unique<QApplication>(argc, argv);
    if (printsOnly || !QStringList{"export", "report", "lab show", "lab mark"}.contains(arguments.command))
        return std::make_unique<QCoreApplication>(argc, argv);
#ifndef Q_OS_WIN // there the offscreen platform has no fonts, and the native one needs no display
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // The platform complains of a runtime folder that it never uses.
    QLoggingCategory::setFilterRules("default.warning=false");
    return std::make_unique<QGuiApplication>(argc, argv);
}

/// The window remembers its menu's choice. A command's output depends only on the command and the system.
QString languageOf(const Arguments& arguments)
{
    return arguments.has("lang") || !arguments.command.isEmpty() ? arguments.value("lang") : savedLanguage();
}

int openWindow(const Arguments& arguments)
{
    const QString name = arguments.operands.value(0, openingExperiment);
    const bool isLab = lab::isLabFile(name);
    if (!hasDisplay()) {
        if (!isLab) // a misspelt command is likelier than a wish for the window, and this throws for one
            loadTarget(loadPlugins(), name, arguments);
        throw Failure(
            Tr::tr("There is no display to open the window on. The other commands need none: see pursuitlab --help."));
    }
    const TouchInput touch;
    QGuiApplication::setDesktopFileName(desktopId);
    QGuiApplication::setWindowIcon(QIcon::fromTheme(desktopId));
    Workbench workbench(languageOf(arguments));
    MainWindow& window = workbench.window();
    const Target target = loadTarget(workbench.registry(), isLab ? openingExperiment : name, arguments);
    // Saving must not write the command line's changes over the file unasked.
    const bool changed = std::ranges::any_of(std::array{"set", "scheme", "add-scheme", "preset", "scene"},
                                             [&](const char* option) { return arguments.has(option); });
    if (!target.missing.empty()) { // something must be on show while the files are asked for
        window.files().open(openingExperiment);
        window.show();
    }
    askForFiles(&window, workbench.registry(), target.path, target.missing, target.workbook,
                [&](const Workbook& workbook) {
                    window.start(workbook, target.view, target.sources, changed);
                    window.show();
                    if (isLab)
                        window.labs().open(name);
                    else
                        QTimer::singleShot(0, &window.files(), &FileActions::offerRecovery);
                });
    return QApplication::exec();
}

/// Which kind of application is needed is not known until the words are read, so a fault in them is told by a second
/// reading, under an application that is there only to translate.
Arguments parsedInTheirLanguage(const QStringList& words, char** argv)
{
    try {
        return parseArguments(words);
    } catch (const InputError&) {
        int programNameOnly = 1;
        const QCoreApplication application(programNameOnly, argv);
        static const QRegularExpression option(R"( --lang[ =](\S+))");
        const Translations translations(option.match(words.join(' ')).captured(1));
        return parseArguments(words);
    }
}

int run(int argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, argc))
        words << QString::fromLocal8Bit(word);
    const Arguments arguments = parsedInTheirLanguage(words, argv);
    int programNameOnly = 1; // Qt would take some of our options for its own
    const std::unique_ptr<QCoreApplication> application = makeApplication(arguments, programNameOnly, argv);
    static_cast<void>(std::setlocale(LC_NUMERIC, "C")); // NOLINT(concurrency-mt-unsafe): no other thread runs yet
    QCoreApplication::setOrganizationName("pursuitlab");
    QCoreApplication::setApplicationName("pursuitlab");
    if (qobject_cast<QGuiApplication*>(application.get()) != nullptr)
        addMissingFonts();
    std::optional<Translations> translations(languageOf(arguments));
    if (arguments.has("lang") && !translations->isAvailable())
        printWarning(
            Tr::tr("There is no translation for \"%1\", so messages are in English.").arg(arguments.value("lang")));
    if (arguments.has("help") || arguments.has("version")) {
        print(arguments.has("help") ? helpText(arguments.command).trimmed() : "Pursuit Lab " PURSUITLAB_VERSION);
        return done;
    }
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(static_cast<int>(arguments.count("threads", pool.maxThreadCount(), 1024)));

    if (arguments.command.isEmpty() && hasDisplay())
        translations.reset(); // the window has its own, which it can change
    if (arguments.command.isEmpty())
        return openWindow(arguments);
    runCommand(loadPlugins(), arguments);
    return done;
}

} // namespace
} // namespace pursuit

int main(int argc, char** argv)
{
    using namespace pursuit;
    QHashSeed::setDeterministicGlobalSeed(); // or the fonts of a PDF would come in a new order on every run
    try {
        return run(argc, argv);
    } catch (const InputError& error) {
        printFault(error.message());
        return badInput;
    } catch (const Cancelled&) {
        printFault(Tr::tr("Cancelled."));
    } catch (const std::bad_alloc&) {
        printFault(Tr::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        printFault(QString::fromUtf8(error.what()));
    }
    return failed;
}
