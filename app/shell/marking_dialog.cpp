#include "app/shell/marking_dialog.h"

#include "app/export/lab_documents.h"
#include "app/shell/file_dialogs.h"
#include "app/views/table_view.h"
#include "app/views/widgets.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace pursuit {
namespace {

platform::FileRequest marksRequest()
{
    return {MarkingDialog::tr("Table of marks"), MarkingDialog::tr("Table (*.csv)"), "grades"};
}

/// In a browser the entry shows less than the whole path, and cannot be typed in.
void setPath(QLineEdit& entry, const QString& path)
{
    entry.setProperty("path", path);
    entry.setText(QDir::toNativeSeparators(platform::withShownPaths(path)));
}

QString pathIn(const QLineEdit& entry)
{
    return entry.isReadOnly() ? entry.property("path").toString() : entry.text().trimmed();
}

} // namespace

MarkingDialog::MarkingDialog(const Registry& registry, QWidget* parent)
    : QDialog(parent),
      mRegistry(registry),
      mBar(withName(new QProgressBar, tr("Progress"))),
      mStatus(makeLabel({}, nullptr, true)),
      mTable(new TableView(tr("How the class did"))),
      mStudents(new TableView(tr("Marks by student")))
{
    setWindowTitle(tr("Mark submissions"));
    resize(900, 540);
    auto* form = new QFormLayout;
    mFolder = addPath(*form, tr("Folder of submissions"), {},
                      std::bind_front(platform::askForFolder, this, tr("Folder of submissions")));
    mLab = addPath(*form, tr("Your copy of the lab"), tr("not needed for a bundled lab"),
                   std::bind_front(platform::askToOpen, this,
                                   platform::FileRequest{tr("Your copy of the lab"), tr("Labs (*.toml)")}));
    mOutput = addPath(*form, tr("Table of marks"), tr("grades.csv, in that folder"),
                      std::bind_front(platform::askToSave, this, marksRequest()));
    form->setRowVisible(form->rowCount() - 1, !platform::isBrowser); // there the marks are a download

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    mMark = buttons->addButton(tr("Mark"), QDialogButtonBox::ActionRole);
    mOpen = buttons->addButton(tr("Read the summary and free text"), QDialogButtonBox::ResetRole);
    mMark->setDefault(true);
    mOpen->setEnabled(false);
    QWidget* results = widgetOf(makeColumn({mStatus, mTable, mStudents, spacer}));
    addParts(new QVBoxLayout(this), {form, mBar, {makeCard(makeColumn({makeScrollArea(results)})), 1}, buttons});
    mFolder->setFocus();

    auto* polling = new QTimer(this);
    connect(polling, &QTimer::timeout, this, [this] { mBar->setValue(static_cast<int>(100 * mMarking.progress())); });
    polling->start(100);
    connect(mMark, &QPushButton::clicked, this, &MarkingDialog::mark);
    connect(mOpen, &QPushButton::clicked, this, [this] {
        if (!platform::showPage(mSummary))
            showFault(this, tr("No browser could be started. The summary is in %1.").arg(mSummary));
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(mFolder, &QLineEdit::textChanged, this, &MarkingDialog::showBusy);
    connect(&mMarking, &Job::busyChanged, this, &MarkingDialog::showBusy);
    connect(&mMarking, &Job::failed, this, [this](const QString& message) {
        mStatus->setText(platform::withShownPaths(message));
        setRole(*mStatus, "fault");
    });
    showBusy();
}

QLineEdit* MarkingDialog::addPath(QFormLayout& form, const QString& title, const QString& placeholder,
                                  const PathQuestion& ask)
{
    auto* entry = withName(new QLineEdit, title);
    entry->setPlaceholderText(placeholder);
    entry->setReadOnly(platform::isBrowser);
    form.addRow(title, makeRow({entry, makeButton(tr("Choose…"), tr("Choose: %1").arg(title), [entry, ask] {
                                    ask([entry](const QString& path) { setPath(*entry, path); });
                                })}));
    return entry;
}

void MarkingDialog::showBusy()
{
    mBar->setVisible(mMarking.isBusy());
    mMark->setEnabled(!mMarking.isBusy() && !mFolder->text().trimmed().isEmpty());
}

void MarkingDialog::mark()
{
    if (platform::isBrowser)
        platform::askToSave(this, marksRequest(), std::bind_front(&MarkingDialog::markInto, this));
    else
        markInto(pathIn(*mOutput).isEmpty() ? QDir(pathIn(*mFolder)).filePath("grades.csv") : pathIn(*mOutput));
}

void MarkingDialog::markInto(const QString& path)
{
    mTable->setTable({});
    mStudents->setTable({});
    mStatus->clear();
    mMarking.start(
        [&registry = mRegistry, folder = pathIn(*mFolder), name = pathIn(*mLab), path](const Progress& progress) {
            return lab::writeGrades(registry, folder, name.isEmpty() ? std::nullopt : std::optional(lab::findLab(name)),
                                    path, progress);
        },
        [this, path](const lab::Grades& grades) { showGrades(grades, path); });
}

void MarkingDialog::showGrades(const lab::Grades& grades, const QString& path)
{
    const QString unmarked = lab::unmarkedSentence(grades.marks);
    const QStringList lines =
        QStringList{unmarked,
                    tr("Wrote %1").arg(QStringList{path, grades.summaryPath, grades.feedbackFolder}.join(", "))} +
        lab::markingRemarks(grades.marks);
    mStudents->setTable(lab::studentsTable(grades.marks));
    mTable->setTable(lab::classTable(grades.marks));
    mStatus->setText(platform::withShownPaths(lines.join('\n').trimmed()));
    platform::deliver(path);
    setRole(*mStatus, unmarked.isEmpty() ? "" : "fault");
    mSummary = QFileInfo(grades.summaryPath).absoluteFilePath();
    mOpen->setEnabled(true);
}

} // namespace pursuit
