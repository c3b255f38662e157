#pragma once

// No dialog here waits for its answer, since a browser cannot. What is to follow is handed over as a function, which
// is not called if the dialog's parent goes first.

#include "app/platform/platform.h"

#include <QStringList>

#include <functional>

class QDialog;

namespace pursuit {

/// "Three schemes" as "three-schemes".
QString fileStem(const QString& title);

/// When the file was last written, as the user writes dates.
QString modifiedAt(const QString& path);

/// Holds the other windows still until it closes, however that comes about. Then calls `closed`, and deletes it.
void showDialog(QDialog* dialog, const std::function<void()>& closed = {});

struct Reply {
    QString text;
    std::function<void()> action;
};

/// The reply that Enter chooses. Esc always chooses the last.
enum class Default { First, Last };

void ask(QWidget* parent, const QString& title, const QString& question, const std::vector<Reply>& replies,
         Default usual = Default::First);
Reply cancelling();

/// `then` is not called if the user cancels.
void askForText(QWidget* parent, const QString& title, const QString& question, const QString& text,
                const std::function<void(const QString&)>& then);

void showFault(QWidget* parent, const QString& message, const std::function<void()>& closed = {});

/// Runs `action`, and shows any fault of the user's or the disk's in a message box. False if there was one.
bool reportingFaults(QWidget* parent, const std::function<void()>& action);

} // namespace pursuit
