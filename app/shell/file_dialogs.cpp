#include "app/shell/file_dialogs.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/experiment/sources.h"

#include <QDateTime>
#include <QFileDialog>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace pursuit {

QString fileStem(const QString& title)
{
    static const QRegularExpression unfit(R"([^\p{L}\p{N}_]+)");
    return title.toLower().split(unfit, Qt::SkipEmptyParts).join('-');
}

QString modifiedAt(const QString& path)
{
    return QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedPath, const QString& filter)
{
    const QString ending = filter.section("*.", -1).section(')', 0, 0);
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilter(filter);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(suggestedPath + '.' + ending);
    while (dialog.exec() == QDialog::Accepted) {
        // Qt takes whatever follows a dot for an ending, as in "b.ortiz".
        QString path = dialog.selectedFiles().value(0);
        if (writtenEndings().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return path;
        path += '.' + ending;
        if (!QFileInfo::exists(path))
            return path;
        dialog.selectFile(path); // so that the dialog asks before it is replaced
    }
    return {};
}

bool askForFiles(QWidget* parent, const Registry& registry, const QString& source,
                 const std::vector<WantedFile>& missing, Workbook& workbook)
{
    const auto ask = [&](const QString& text, QMessageBox::StandardButtons buttons) {
        QMessageBox box(QMessageBox::Question, Tr::tr("A file is missing"), text, buttons | QMessageBox::Cancel,
                        parent);
        box.setTextFormat(Qt::PlainText);
        return box.exec();
    };
    for (const WantedFile& file : missing) {
        int answer = ask(file.request(QFileInfo(source).fileName()) + ' ' + Tr::tr("Open it from elsewhere?"),
                         QMessageBox::Open);
        while (answer == QMessageBox::Open) {
            const QString path =
                QFileDialog::getOpenFileName(parent, Tr::tr("Find %1").arg(file.name()), QFileInfo(source).path());
            if (path.isEmpty())
                return false;
            answer = file.isAt(path) ? QMessageBox::Yes
                                     : ask(Tr::tr("%1 is not the file that the experiment was made with, so the "
                                                  "results may differ. Use it all the same?")
                                               .arg(path),
                                           QMessageBox::Yes | QMessageBox::Open);
            if (answer == QMessageBox::Yes)
                relocateFile(registry, workbook, file.path, path);
        }
        if (answer != QMessageBox::Yes)
            return false;
    }
    return true;
}

qsizetype ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
              const QString& refusal)
{
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    box.setDefaultButton(buttons.first());
    box.setEscapeButton(box.addButton(refusal, QMessageBox::RejectRole));
    box.exec();
    return buttons.indexOf(box.clickedButton());
}

void showFault(QWidget* parent, const QString& message)
{
    QMessageBox box(QMessageBox::Warning, Tr::tr("Pursuit Lab"), message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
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
