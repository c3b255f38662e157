#include "app/shell/dialogs.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QDateTime>
#include <QInputDialog>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>

namespace pursuit {
namespace {

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text)
{
    auto* box = new QMessageBox(icon, title, platform::withShownPaths(text), QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

/// `candidate` is a file that was chosen before, and is not the one wanted.
// NOLINTNEXTLINE(misc-no-recursion): each time only after the user has answered
void findFile(QWidget* parent, const WantedFile& file, const QString& question, const QString& candidate,
              const platform::PathHandler& then)
{
    const auto judge = [=](const QString& path) {
        if (file.isAt(path)) {
            then(path);
            return;
        }
        findFile(parent, file,
                 Tr::tr("%1 is not the file that the experiment was made with, so the "
                        "results may differ. Use it all the same?")
                     .arg(path),
                 path, then);
    };
    const platform::FileRequest request{.title = Tr::tr("Find %1").arg(file.name()),
                                        .start = QFileInfo(file.path).path()};
    std::vector<Reply> replies{{Tr::tr("&Open"), [=] { platform::askToOpen(parent, request, judge); }}, cancelling()};
    if (!candidate.isEmpty())
        replies.insert(replies.begin() + 1, {Tr::tr("&Yes"), [=] { then(candidate); }});
    ask(parent, Tr::tr("A file is missing"), question, replies);
}

} // namespace

QString fileStem(const QString& title)
{
    static const QRegularExpression unfit(R"([^\p{L}\p{N}_]+)");
    return title.toLower().split(unfit, Qt::SkipEmptyParts).join('-');
}

QString modifiedAt(const QString& path)
{
    return QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
}

void finishTyping()
{
    if (QWidget* focus = QApplication::focusWidget()) {
        focus->clearFocus();
        focus->setFocus();
    }
}

void showDialog(QDialog* dialog, const std::function<void()>& closed)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (closed)
        QObject::connect(dialog, &QDialog::finished, dialog, closed);
    const auto fit = [dialog] {
        constexpr QSize frame(12, 36);
        dialog->resize(dialog->size().boundedTo(dialog->screen()->availableSize() - frame));
    };
    if (dialog->testAttribute(Qt::WA_Resized))
        fit();
    // A browser's window is its screen, and shrinks or turns.
    QObject::connect(dialog->screen(), &QScreen::geometryChanged, dialog, [dialog, fit](const QRect& screen) {
        fit();
        dialog->setGeometry(QRect(screen.center() - dialog->rect().center() + QPoint(0, 12), dialog->size()));
    });
    dialog->setModal(true);
    // A browser activates the dialog before its parts are visible, which would pass the focus on, as to Discard.
    QWidget* focus = dialog->focusWidget();
    dialog->show();
    if (focus != nullptr)
        focus->setFocus();
}

// NOLINTNEXTLINE(misc-no-recursion): once for each file
void askForFiles(QWidget* parent, const Registry& registry, const QString& source, std::vector<WantedFile> missing,
                 const Workbook& workbook, const std::function<void(const Workbook&)>& then)
{
    if (missing.empty()) {
        then(workbook);
        return;
    }
    const WantedFile file = missing.front();
    missing.erase(missing.begin());
    findFile(parent, file, file.request(QFileInfo(source).fileName()) + ' ' + Tr::tr("Open it from elsewhere?"), {},
             [=, &registry](const QString& path) {
                 Workbook moved = workbook;
                 relocateFile(registry, moved, file.path, path);
                 askForFiles(parent, registry, source, missing, moved, then);
             });
}

void ask(QWidget* parent, const QString& title, const QString& question, const std::vector<Reply>& replies,
         Default usual)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, title, question);
    QList<QPushButton*> buttons;
    for (const Reply& reply : replies) {
        const auto role = buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole;
        buttons << box->addButton(reply.text, &reply == &replies.back() ? QMessageBox::RejectRole : role);
    }
    box->setDefaultButton(usual == Default::First ? buttons.first() : buttons.last());
    box->setEscapeButton(buttons.last());
    showDialog(box, [box, buttons, replies] {
        if (const qsizetype chosen = buttons.indexOf(box->clickedButton()); chosen >= 0 && replies[chosen].action)
            replies[chosen].action();
    });
}

Reply cancelling()
{
    return {Tr::tr("Cancel")};
}

void askForText(QWidget* parent, const QString& title, const QString& question, const QString& text,
                const std::function<void(const QString&)>& then)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setTextValue(text);
    showDialog(dialog, [dialog, then] {
        if (dialog->result() == QDialog::Accepted)
            then(dialog->textValue());
    });
}

void showFault(QWidget* parent, const QString& message, const std::function<void()>& closed)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Warning, Tr::tr("Pursuit Lab"), message);
    box->addButton(QMessageBox::Ok);
    showDialog(box, closed);
}

bool reportingFaults(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const sdk::Error& error) {
        showFault(parent, error.message());
        return false;
    }
}

} // namespace pursuit
