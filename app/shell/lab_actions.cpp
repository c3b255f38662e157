#include "app/shell/lab_actions.h"

#include "app/export/lab_documents.h"
#include "app/shell/file_actions.h"
#include "app/shell/file_dialogs.h"
#include "app/shell/lab_check_dialog.h"
#include "app/shell/marking_dialog.h"
#include "app/views/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace pursuit {

using namespace lab;

namespace {

bool differsFromProgress(const Registry& registry, const Lab& lab, const TomlDocument& document)
{
    const QString student = submissionHeader(document).student;
    const Sheet sheet = sheetFor(registry, lab, student);
    const Submission opened = readSubmission(registry, document, sheet);
    try {
        return readSubmission(registry, readToml(progressPath(lab.id, student)), sheet).answers != opened.answers;
    } catch (const InputError&) {
        return false; // there is none that could be chosen
    }
}

QString knownName(const Lab& lab, const QString& student)
{
    try {
        return submissionHeader(readToml(progressPath(lab.id, student))).name;
    } catch (const InputError&) {
        const QSettings settings;
        const bool isLastStudent =
            normalisedStudent(settings.value("lab/student").toString()) == normalisedStudent(student);
        return isLastStudent ? settings.value("lab/name").toString() : QString();
    }
}

} // namespace

bool isLabFile(const QString& path)
{
    try {
        const TomlDocument document = readToml(path);
        return isLab(document) || isSubmission(document);
    } catch (const InputError&) {
        return false;
    }
}

LabActions::LabActions(const Registry& registry, LabWork& work, FileActions& files, QWidget& window)
    : mRegistry(registry), mWork(work), mFiles(files), mWindow(window)
{
}

void LabActions::fillMenu(QMenu& menu)
{
    menu.addAction(tr("&Open a lab or a submission…"), this, [this] { open({}); });
    menu.addSeparator();
    const QList<QAction*> inLab{
        menu.addAction(tr("&Next page"), QKeySequence("Alt+Right"), this, [this] { mWork.goTo(mWork.page() + 1); }),
        menu.addAction(tr("&Previous page"), QKeySequence("Alt+Left"), this, [this] { mWork.goTo(mWork.page() - 1); }),
        menu.addAction(tr("Save the file to &hand in…"), this, &LabActions::handIn),
        menu.addAction(tr("Lab &report as PDF…"), this, &LabActions::exportReport),
        menu.addAction(tr("&Leave the lab"), &mWork, &LabWork::close)};
    menu.addSeparator();
    menu.addAction(tr("&Check a lab of your own…"), this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(&mWindow, tr("Your copy of the lab"), {}, tr("Labs (*.toml)"));
        if (!path.isEmpty())
            LabCheckDialog(mRegistry, path, &mWindow).exec();
    });
    menu.addAction(tr("&Mark a folder of submissions…"), this, [this] { MarkingDialog(mRegistry, &mWindow).exec(); });
    const auto enable = [this, inLab] {
        for (QAction* action : inLab)
            action->setEnabled(mWork.isOpen());
    };
    enable();
    connect(&mWork, &LabWork::pageChanged, this, enable);
}

void LabActions::open(const QString& name)
{
    const QString chosen = !name.isEmpty()
                               ? name
                               : QFileDialog::getOpenFileName(&mWindow, tr("Open a lab or a submission"), {},
                                                              tr("Labs and submissions (*.toml);;All files (*)"));
    reportingFaults(&mWindow, [&] {
        if (QFileInfo(chosen).isFile() && isSubmission(readToml(chosen)))
            resume(readToml(chosen));
        else if (!chosen.isEmpty())
            start(findLab(chosen));
    });
}

void LabActions::start(const Lab& lab)
{
    QDialog dialog(&mWindow);
    dialog.setWindowTitle(lab.title);

    QSettings settings;
    auto* student = withName(new QLineEdit(settings.value("lab/student").toString()), tr("Student id"));
    auto* name = withName(new QLineEdit, tr("Name"));
    QLabel* status = makeLabel({}, "muted", true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(makeLabel(tr("Your numbers come from your student id, so type it as your instructor knows it."),
                           nullptr, true));
    form->addRow(tr("Student &id"), student);
    form->addRow(tr("&Name"), name);
    form->addRow(status);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);
    student->setMinimumWidth(340);
    const auto refresh = [&] {
        const bool known = QFile::exists(progressPath(lab.id, student->text()));
        if (!name->isModified()) // on a shared computer, the last name typed may be someone else's
            name->setText(knownName(lab, student->text()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!normalisedStudent(student->text()).isEmpty());
        status->setText(known ? tr("There is saved work for this id. You will go on where you left off.")
                              : tr("You will start from the beginning."));
    };
    refresh();
    connect(student, &QLineEdit::textChanged, &dialog, refresh);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted || !mFiles.mayDiscard())
        return;
    settings.setValue("lab/student", student->text().simplified());
    settings.setValue("lab/last", lab.id);
    settings.setValue("lab/name", name->text().simplified());
    rememberLabFile(lab);
    mWork.open(lab, student->text(), name->text().simplified());
    protectFiles();
}

void LabActions::resume(const TomlDocument& document)
{
    const Submission header = submissionHeader(document);
    QString source = rememberedLabFiles().value(header.labId);
    if (!QFileInfo(source).isFile())
        source = idsOf(bundledLabs()).contains(header.labId)
                     ? header.labId
                     : QFileDialog::getOpenFileName(&mWindow, tr("Where is the lab \"%1\"?").arg(header.labId), {},
                                                    tr("Labs (*.toml)"));
    if (source.isEmpty() || !mFiles.mayDiscard())
        return;
    const Lab lab = findLab(source);
    if (lab.id != header.labId)
        throw InputError(
            tr(R"(%1 is the lab "%2", and the submission is for "%3".)").arg(source, lab.id, header.labId));
    const qsizetype choice =
        differsFromProgress(mRegistry, lab, document)
            ? ask(&mWindow, tr("Two versions of this work"),
                  tr("This computer has other work by %1 on this lab, saved on %2. The file is from %3. Which do you "
                     "want to go on with?")
                      .arg(whoIs(header), modifiedAt(progressPath(lab.id, header.student)), modifiedAt(document.path)),
                  {tr("The work on this &computer"), tr("The &file")}, tr("Cancel"))
            : 1;
    if (choice < 0)
        return;
    mWork.open(lab, header.student, header.name, choice == 1 ? std::optional(document) : std::nullopt);
    protectFiles(document.path);
}

void LabActions::protectFiles(const QString& path)
{
    const Sheet& sheet = mWork.sheet();
    mFiles.setSources(
        sourcesOf(mRegistry, sheet, {.files = {path, mWork.handInPath(), progressPath(sheet.labId, sheet.student)}}));
}

void LabActions::handIn()
{
    const Sheet& sheet = mWork.sheet();
    const QFileInfo last(mWork.handInPath());
    const QString name =
        last.exists() ? last.dir().filePath(last.completeBaseName()) : fileStem(sheet.labId + ' ' + sheet.student);
    const QString path = askSavePath(&mWindow, tr("Save the file to hand in"), name, tr("Submission (*.toml)"));
    const auto write = [&] {
        if (isLabFile(path) && isLab(readToml(path)))
            throw InputError(tr("%1 is the lab itself. Choose another name.").arg(path));
        mWork.handIn(path);
        protectFiles();
    };
    if (!path.isEmpty() && reportingFaults(&mWindow, write))
        emit announced(mWork.handInState());
}

void LabActions::exportReport()
{
    const QString path = askSavePath(&mWindow, tr("Save the lab report"),
                                     fileStem(mWork.sheet().labId + ' ' + mWork.sheet().student), tr("PDF (*.pdf)"));
    mFiles.write(path, [&registry = mRegistry, sheet = mWork.sheet(), submission = dated(mWork.submission())](
                           const QString& file, const Progress& progress, const Sources& sources) {
        const Output output(file, {"pdf"}, sources);
        writeDocument(labReport(registry, sheet, submission, progress), output, progress);
    });
}

} // namespace pursuit
