// Qt's windows all lie inside the page, where the hall would see them. So one that is to stand apart is drawn out of
// sight, and its picture is copied to a second window of the browser.

#include "app/platform/browser/host.h"
#include "app/platform/platform.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace pursuit::platform {
namespace {

void copyPicture(QWidget& widget, const val& second)
{
    widget.resize(second.call<int>("width"), second.call<int>("height"));
    if (const auto* area = widget.findChild<QScrollArea*>())
        area->verticalScrollBar()->setValue(area->verticalScrollBar()->value() + second.call<int>("takeScrolling"));
    const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGBA8888);
    second.call<void>("draw", val(emscripten::typed_memory_view(image.sizeInBytes(), image.constBits())),
                      image.width());
}

} // namespace

void showApart(QWidget& window)
{
    const val second = host().call<val>("openSecondWindow", toScript(window.windowTitle()));
    window.setAttribute(Qt::WA_DontShowOnScreen, !second.isNull());
    window.showNormal();
    if (second.isNull())
        return;
    window.parentWidget()->activateWindow(); // one that is out of sight takes no keys
    constexpr int framesMs = 200;            // enough for a clock
    auto* frames = new QTimer(&window);
    QObject::connect(frames, &QTimer::timeout, &window, [&window, second, frames] {
        if (window.isVisible() && !second.call<bool>("isClosed")) {
            copyPicture(window, second);
            return;
        }
        window.close();
        frames->deleteLater();
    });
    QObject::connect(frames, &QObject::destroyed, [second] { second.call<void>("close"); });
    frames->start(framesMs);
}

} // namespace pursuit::platform
