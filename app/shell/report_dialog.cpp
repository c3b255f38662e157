#include "app/shell/report_dialog.h"

#include "app/export/report.h"
#include "app/shell/dialogs.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/base/tr.h"
#include "core/experiment/tex_faults.h"
#include "core/plots/studies.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace pursuit {

namespace {

Setting<ReportStyle> reportSetting(const QString& key)
{
    return findSetting(reportSettings(), key);
}

} // namespace

ReportDialog::ReportDialog(const Editor& editor, QString suggestedName, QWidget* parent)
    : QDialog(parent),
      mWorkbook(editor.workbook()),
      mSuggestedName(std::move(suggestedName)),
      mTitle(withName(new QLineEdit(mWorkbook.experiment.title), tr("Title"))),
      mNotes(withName(new QPlainTextEdit(mWorkbook.notes), tr("Notes"))),
      mFormat(makeComboBox(tr("Format"))),
      mPaper(makeComboBox(reportSetting("paper").parameter.title)),
      mSceneNotes(new QCheckBox(reportSetting("scene_notes").parameter.title))
{
    setWindowTitle(mWorkbook.scenes.empty() ? tr("Report") : tr("Handout"));
    mTitle->setPlaceholderText(mWorkbook.scenes.empty() ? editor.scenario().title : Tr::tr("Lecture"));
    mNotes->setPlaceholderText(
        tr("Your own remarks, with formulas between dollar signs. They are saved with the experiment."));
    mNotes->setTabChangesFocus(true);
    fillComboBox(*mFormat, {{tr("PDF"), "pdf"}, {tr("HTML"), "html"}, {tr("Markdown"), "md"}, {tr("LaTeX"), "tex"}},
                 "pdf");
    const Setting<ReportStyle> paper = reportSetting("paper");
    fillComboBox(*mPaper, itemsOf(paper.parameter.choices), paper.saved(mWorkbook.report));
    connect(mFormat, &QComboBox::currentIndexChanged, this,
            [this] { mPaper->setEnabled(mFormat->currentData() != "md"); });

    auto* rows = new QFormLayout(this);
    rows->addRow(tr("Title"), mTitle);
    rows->addRow(tr("Notes"), mNotes);
    mFirstStudies = reportedStudies(editor.scenario(), mWorkbook);
    for (const Study& study : studies()) {
        if (mWorkbook.scenes.empty() && appliesTo(study.problems, editor.scenario())) {
            auto* box = withName(new QCheckBox(study.heading()), study.heading());
            box->setChecked(mFirstStudies.contains(study.id));
            rows->addRow(mStudies.isEmpty() ? reportSetting("studies").parameter.title : QString(), box);
            mStudies.emplace_back(study.id, box);
        }
    }
    mSceneNotes->setAccessibleName(mSceneNotes->text());
    mSceneNotes->setChecked(mWorkbook.report.sceneNotes);
    rows->addRow(QString(), mSceneNotes);
    rows->setRowVisible(mSceneNotes, !mWorkbook.scenes.empty());
    rows->addRow(tr("Format"), mFormat);
    rows->addRow(reportSetting("paper").parameter.title, mPaper);

    QLabel* doubts = makeLabel({}, "warning", true);
    rows->addRow(doubts);
    const auto showDoubts = [this, doubts] { showOrHide(*doubts, texFaultsOf(workbook()).mid(0, 4).join('\n')); };
    connect(mTitle, &QLineEdit::textEdited, this, showDoubts);
    connect(mNotes, &QPlainTextEdit::textChanged, this, showDoubts, Qt::QueuedConnection);
    showDoubts();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* write = withName(buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole), tr("Export"));
    write->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ReportDialog::askForPath);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    rows->addRow(buttons);
    resize(45 * fontInfo().pixelSize(), sizeHint().height());
}

Workbook ReportDialog::workbook() const
{
    Workbook result = mWorkbook;
    if (mTitle->isModified())
        result.experiment.title = mTitle->text().simplified();
    if (mNotes->document()->isModified())
        result.notes = mNotes->toPlainText().trimmed();
    reportSetting("paper").set(result.report, mPaper->currentData());
    result.report.sceneNotes = mSceneNotes->isChecked();
    QStringList chosen;
    bool changed = false;
    for (const auto& [kind, box] : mStudies) {
        if (box->isChecked())
            chosen << kind;
        changed = changed || box->isChecked() != mFirstStudies.contains(kind);
    }
    if (changed)
        result.report.studies = chosen;
    return result;
}

void ReportDialog::askForPath()
{
    const QString filter = mFormat->currentText() + " (*." + mFormat->currentData().toString() + ')';
    const QString typed = mTitle->isModified() ? fileStem(mTitle->text()) : QString();
    platform::askToSave(
        this, {windowTitle(), filter, (typed.isEmpty() ? mSuggestedName : typed) + '-' + fileStem(windowTitle())},
        [this](const QString& path) {
            mPath = path;
            accept();
        });
}

} // namespace pursuit
