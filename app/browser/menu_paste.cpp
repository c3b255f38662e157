#include "app/browser/menu_paste.h"

#include "app/platform/browser/host.h"
#include "app/shell/dialogs.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QInputMethodEvent>
#include <QMenu>

namespace pursuit {
namespace {

void pasteInto(QWidget* field)
{
    const auto insert = [field](const platform::val& text) {
        if (text.isNull()) {
            showFault(field->window(), Tr::tr("The browser did not allow the paste. Press Ctrl+V."));
            return;
        }
        QInputMethodEvent typing;
        typing.setCommitString(QString::fromEcmaString(text));
        QCoreApplication::sendEvent(field, &typing);
    };
    platform::host().call<platform::val>("readClipboard").call<void>("then", platform::callback(field, insert));
}

} // namespace

MenuPaste::MenuPaste()
{
    qApp->installEventFilter(this);
}

bool MenuPaste::eventFilter(QObject* watched, QEvent* event)
{
    const auto* menu = event->type() == QEvent::Show ? qobject_cast<QMenu*>(watched) : nullptr;
    auto* paste = menu != nullptr ? menu->findChild<QAction*>("edit-paste") : nullptr;
    if (QWidget* field = QApplication::focusWidget(); paste != nullptr && field != nullptr) {
        disconnect(paste, &QAction::triggered, nullptr, nullptr);
        connect(paste, &QAction::triggered, field, [field] { pasteInto(field); });
        paste->setEnabled(true);
    }
    return false;
}

} // namespace pursuit
