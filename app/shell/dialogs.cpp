#include "app/shell/dialogs.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QInputDialog>
#include <QLineEdit>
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
    dialog->findChild<QLineEdit*>()->setFocus(); // or a browser gives the keyboard to OK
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
