#include "app/shell/student_dialog.h"

#include "app/lab/remembered.h"
#include "app/views/widgets.h"
#include "core/lab/submission.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace pursuit {
namespace {

QString knownName(const QString& labId, const QString& student)
{
    try {
        return lab::submissionHeader(readToml(lab::progressPath(labId, student))).name;
    } catch (const InputError&) {
        const lab::LastStart last = lab::lastStart();
        return lab::normalisedStudent(last.student) == lab::normalisedStudent(student) ? last.name : QString();
    }
}

} // namespace

StudentDialog::StudentDialog(const lab::Lab& lab, QWidget* parent)
    : QDialog(parent),
      mStudent(withName(new QLineEdit(lab::lastStart().student), tr("Student id"))),
      mName(withName(new QLineEdit, tr("Name")))
{
    setWindowTitle(lab.title);
    QLabel* status = makeLabel({}, "muted", true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(makeLabel(tr("Your numbers come from your student id, so type it as your instructor knows it."),
                           nullptr, true));
    form->addRow(tr("Student &id"), mStudent);
    form->addRow(tr("&Name"), mName);
    form->addRow(status);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);
    mStudent->setMinimumWidth(340);
    const auto refresh = [this, status, buttons, id = lab.id] {
        const bool known = QFile::exists(lab::progressPath(id, student()));
        if (!mName->isModified()) // on a shared computer, the last name typed may be someone else's
            mName->setText(knownName(id, student()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!lab::normalisedStudent(student()).isEmpty());
        status->setText(known ? tr("There is saved work for this id. You will go on where you left off.")
                              : tr("You will start from the beginning."));
    };
    refresh();
    connect(mStudent, &QLineEdit::textChanged, this, refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString StudentDialog::student() const
{
    return mStudent->text();
}

QString StudentDialog::name() const
{
    return mName->text().simplified();
}

} // namespace pursuit
