// A page has one thread, so a task is a coroutine: it has a stack of its own, and gives way to the page inside
// giveWay. web/page/coroutines.js switches the stacks.

#include "app/platform/worker.h"

#include "app/platform/browser/host.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <emscripten.h>

// Where the browser can suspend WebAssembly, the page puts a function that does so in the place of this one.
EM_JS(bool, suspendCoroutine, (), { return false; })

namespace pursuit::platform {
namespace {

constexpr double turnMs = 25;        ///< Most solving under a slider then ends in its first turn.
constexpr double patienceMs = 10000; ///< How long the page may freeze in a browser that cannot suspend.
constexpr std::size_t stackBytes = 4 << 20;

struct Coroutine {
    std::shared_ptr<WorkState> state;
    Worker::Task task;
    std::function<bool()> isWanted;
    std::function<void()> delivery;
    std::unique_ptr<std::byte[]> stack{new std::byte[stackBytes]}; // NOLINT(*-avoid-c-arrays): left uninitialised
};

struct Turn {
    WorkState* state = nullptr; ///< Of the running coroutine. Null while the page's own stack runs.
    double end = 0;
};

Turn& turn()
{
    static Turn current;
    return current;
}

void askWhetherToGoOn(WorkState& state)
{
    const QString question = Tr::tr("This is taking long, and this browser can do nothing else meanwhile. Go on?");
    if (val::global("window").call<bool>("confirm", toScript(question)))
        return;
    if (QWidget* window = QApplication::activeWindow()) {
        QKeyEvent cancel(QEvent::KeyPress, Qt::Key_Escape, {});
        QCoreApplication::sendEvent(window, &cancel);
    }
    state.stop = true;
}

void giveWayIfDue()
{
    if (turn().state == nullptr || emscripten_get_now() < turn().end)
        return;
    // All stacks share one list of the exceptions that are being handled.
    if (std::current_exception() || std::uncaught_exceptions() > 0)
        return;
    WorkState& state = *std::exchange(turn().state, nullptr);
    const bool wasSuspended = suspendCoroutine();
    if (!wasSuspended)
        askWhetherToGoOn(state);
    turn() = {&state, emscripten_get_now() + (wasSuspended ? turnMs : patienceMs)};
}

} // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void runCoroutine(Coroutine* coroutine, bool canSuspend)
{
    if (!coroutine->isWanted())
        return;
    turn() = {coroutine->state.get(), emscripten_get_now() + (canSuspend ? turnMs : patienceMs)};
    coroutine->delivery = coroutine->task(Progress(*coroutine->state));
    turn() = {};
}

extern "C" EMSCRIPTEN_KEEPALIVE void endCoroutine(Coroutine* coroutine)
{
    runAsEvent([coroutine] {
        if (const std::unique_ptr<Coroutine> ended(coroutine); ended->isWanted())
            ended->delivery();
    });
}

struct Worker::Private {
    std::shared_ptr<WorkState> state = std::make_shared<WorkState>();
};

Worker::Worker() : mPrivate(std::make_shared<Private>())
{
    setGiveWay(giveWayIfDue);
}

Worker::~Worker()
{
    state().stop = true; // nothing can wait here, so the task ends at its next check
}

WorkState& Worker::state() const
{
    return *mPrivate->state;
}

void Worker::start(Task task)
{
    auto* coroutine = new Coroutine{mPrivate->state, std::move(task),
                                    [worker = std::weak_ptr(mPrivate)] { return !worker.expired(); }};
    constexpr std::uintptr_t stackAlignment = 16;
    const auto top = reinterpret_cast<std::uintptr_t>(coroutine->stack.get() + stackBytes) & ~(stackAlignment - 1);
    host().call<void>("spawn", reinterpret_cast<std::uintptr_t>(coroutine), top);
}

} // namespace pursuit::platform
