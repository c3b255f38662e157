#include "app/cli/terminal.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/base/vector_registers.h"

#include <QJsonDocument>

#include <csignal>
#include <cstdio>
#include <future>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <cstdlib>
#include <unistd.h>
#endif

namespace pursuit {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
volatile std::sig_atomic_t interrupted = 0;

bool write(std::FILE* stream, const QString& text)
{
#ifdef Q_OS_WIN
    // A console takes UTF-16 whatever its code page. A file or a pipe gets the same bytes as on any other system.
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(fileno(stream)));
    if (DWORD unused = 0; GetConsoleMode(handle, &unused) != 0)
        return WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &unused, nullptr) != 0;
    _setmode(fileno(stream), _O_BINARY);
#endif
    const QByteArray bytes = text.toUtf8();
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) == static_cast<std::size_t>(bytes.size()) &&
           std::fflush(stream) == 0;
}

} // namespace

void print(const QString& text)
{
    if (!write(stdout, text + '\n'))
        throw Failure(Tr::tr("The results could not be written to standard output."));
}

void print(const Table& table)
{
    std::vector<QStringList> rows{table.header};
    std::ranges::transform(table.rows, std::back_inserter(rows), &Table::Row::cells);
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        while (line.endsWith(' '))
            line.chop(1);
        if (!row.isEmpty())
            print(line);
    }
}

void print(const QJsonObject& json)
{
    print(QString::fromUtf8(QJsonDocument(json).toJson().trimmed()));
}

void printRemark(const QString& text)
{
    write(stderr, text + '\n');
}

void printFault(const QString& text)
{
    [[maybe_unused]] const bool isShown = write(stderr, text + '\n');
#ifdef Q_OS_WIN
    if (!isShown) // a double click gives no console
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Pursuit Lab", MB_ICONERROR);
#endif
}

void printWarning(const QString& text)
{
    printRemark(Tr::tr("Warning: %1").arg(text));
}

void withProgress(const std::function<void(const Progress&)>& work)
{
    using namespace std::chrono_literals;
    constexpr auto tickLength = 50ms;
    constexpr int quietTicks = 10;    // work that ends sooner shows no progress
    constexpr int patienceTicks = 40; // for cancelled work to stop
    WorkState state;
    const auto interrupt = [](int) { interrupted = 1; };
    const auto previous = std::signal(SIGINT, interrupt);
    const auto previousTerm = std::signal(SIGTERM, interrupt);
    int ticksIgnored = 0;
    std::future<void> done = std::async(std::launch::async, [&] {
        clearVectorRegisters();
        work(Progress(state));
    });
    const bool interactive = isatty(fileno(stderr)) != 0;
    qsizetype shown = 0;
    for (int tick = 1; done.wait_for(tickLength) != std::future_status::ready; ++tick) {
        state.stop = interrupted != 0;
        // A plugin may never look at the flag. Files are replaced whole, so leaving at once harms none.
        if (state.stop && ++ticksIgnored > patienceTicks) {
            printRemark(Tr::tr("Cancelled."));
            std::_Exit(EXIT_FAILURE);
        }
        if (interactive && tick >= quietTicks && tick % 2 == 0 && state.done < 0.999) {
            // The cursor is left at the start, so that whatever is printed next covers the line.
            const QString line = Tr::tr("%1% done. Ctrl+C cancels.").arg(static_cast<int>(100 * state.done));
            shown = std::max(shown, line.size());
            write(stderr, line + '\r');
        }
    }
    if (shown > 0)
        write(stderr, QString(shown + 2, ' ') + '\r');
    static_cast<void>(std::signal(SIGINT, previous));
    static_cast<void>(std::signal(SIGTERM, previousTerm));
    done.get();
    if (interrupted != 0)
        throw Cancelled();
}

} // namespace pursuit
