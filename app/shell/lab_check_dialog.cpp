#include "app/shell/lab_check_dialog.h"

#include "app/export/lab_documents.h"
#include "app/marking/handing_out.h"
#include "app/shell/dialogs.h"
#include "app/views/table_view.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace pursuit {

LabCheckDialog::LabCheckDialog(const Registry& registry, QString path, QWidget* parent)
    : QDialog(parent),
      mRegistry(registry),
      mPath(std::move(path)),
      mStatus(makeLabel({}, nullptr, true)),
      mTable(new TableView(tr("What each kind of student gets")))
{
    setWindowTitle(tr("Check %1").arg(QFileInfo(mPath).fileName()));
    resize(820, 380);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Check again"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &LabCheckDialog::check);
    mSave = buttons->addButton(tr("Save the students' copy…"), QDialogButtonBox::ActionRole);
    mStatus->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QWidget* results = widgetOf(makeColumn({mStatus, mTable, spacer}));
    addParts(new QVBoxLayout(this), {{makeCard(makeColumn({makeScrollArea(results)})), 1}, buttons});

    connect(mSave, &QPushButton::clicked, this, &LabCheckDialog::saveCopy);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&mChecking, &Job::failed, this, [this](const QString& message) { showStatus(message, true); });
    check();
}

void LabCheckDialog::showStatus(const QString& text, bool isFault)
{
    mStatus->setText(platform::withShownPaths(text));
    setRole(*mStatus, isFault ? "fault" : "");
}

void LabCheckDialog::check()
{
    mSave->setEnabled(false);
    mTable->setTable({});
    showStatus(tr("Taking the lab under %1 student ids…").arg(lab::usualStudents), false);
    mChecking.start(
        [&registry = mRegistry, path = mPath](const Progress& progress) {
            const lab::Lab read = lab::findLab(path);
            return std::pair(read, lab::prove(registry, read, lab::usualStudents, progress));
        },
        [this](const std::pair<lab::Lab, lab::Proof>& result) {
            const lab::Proof& proof = result.second;
            if (!proof.faults.isEmpty()) {
                showStatus(proof.faults.join("\n\n"), true);
                return;
            }
            mProven = result.first;
            const QString purpose =
                mProven.isForMarks
                    ? tr("It is for marks: the students' copy has no answers, and no formulas to check by.")
                    : tr("It is for practice: the students' copy keeps the formulas that it checks by. For marks, add "
                         "the line for_marks = true.");
            showStatus((QStringList{lab::proofSentence(proof), purpose} + proof.doubts).join("\n\n"), false);
            mTable->setTable(lab::proofTable(proof));
            mSave->setEnabled(true);
        });
}

void LabCheckDialog::saveCopy()
{
    const QString name = QFileInfo(mPath).dir().filePath(mProven.id + "-for-students");
    platform::askToSave(this, {tr("Save the students' copy"), tr("Labs (*.toml)"), name}, [this](const QString& path) {
        if (!reportingFaults(this, [&] { lab::writeStudentCopy(mRegistry, mProven, path); }))
            return;
        platform::deliver(path);
        showStatus(tr("Wrote %1").arg(path), false);
    });
}

} // namespace pursuit
