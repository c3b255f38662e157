#include "app/views/results_panel.h"

#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/table_view.h"
#include "app/views/widgets.h"
#include "core/tex/passages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace pursuit {
namespace {

const char* roleOf(const RunFinding& finding)
{
    return finding.finding.code.isEmpty() && (!finding.run.isEmpty() || finding.isCalm) ? "remark" : "warning";
}

/// In a lab, finding the repair is the student's work.
std::optional<Repair> offeredRepair(const RunFinding& finding, const Editor& editor)
{
    return editor.lock() ? std::nullopt : finding.finding.repair;
}

} // namespace

ResultsPanel::ResultsPanel(Editor& editor, const Results& results)
    : mEditor(editor),
      mResults(results),
      mTable(new TableView(tr("Results"))),
      mFindings(makeColumn({}, Gap{3})),
      mScroll(makeScrollArea(widgetOf(makeColumn({mFindings, mTable, spacer}, Gap{3}))))
{
    onEvent(*mScroll->widget(), {QEvent::LayoutRequest}, [this] { fitHeight(); });
    onEvent(*this, {QEvent::Resize}, [this] { fitHeight(); });
    setProperty("role", "card");
    setLayout(makeColumn({mScroll}));
    layout()->setContentsMargins(10, 6, 8, 4);
    connect(&editor, &Editor::gestureEnded, this, &ResultsPanel::fitHeight);
    connect(&editor, &Editor::lockChanged, this, &ResultsPanel::enableRepairs);
    connect(&results, &Results::faultChanged, this, &ResultsPanel::enableRepairs);
}

void ResultsPanel::setResults(const Table& table, const std::vector<RunFinding>& findings)
{
    mTable->setTable(table);
    mShown = findings;
    // Under a drag mostly the numbers change, so rows are kept if they can be.
    QStringList shape;
    for (const RunFinding& finding : findings) {
        const std::optional<Repair> repair = offeredRepair(finding, mEditor);
        shape << roleOf(finding) + (repair ? repair->label : QString());
    }
    if (std::exchange(mShape, shape) != shape) {
        clearLayout(*mFindings);
        mLines.clear();
        for (const RunFinding& finding : findings)
            addRow(finding);
    }
    for (std::size_t i = 0; i < findings.size(); ++i)
        mLines[i]->setText(tex::readable(findings[i].line()));
    enableRepairs();
}

/// After a fault the findings are still those of earlier settings, which may have been another file's.
void ResultsPanel::enableRepairs()
{
    for (QToolButton* button : mFindings->parentWidget()->findChildren<QToolButton*>())
        button->setEnabled(mResults.studyFault().message.isEmpty() && !mEditor.lock());
}

void ResultsPanel::addRow(const RunFinding& finding)
{
    QBoxLayout* row = makeRow({{mLines.emplace_back(makeLabel({}, roleOf(finding), true)), 1}});
    if (const std::optional<Repair> repair = offeredRepair(finding, mEditor)) {
        const auto apply = [this, index = mLines.size() - 1] {
            const std::optional<Repair> latest = mShown.at(index).finding.repair;
            if (latest && !mResults.jobs().isBusy()) // or the finding may speak of runs that are no longer there
                mEditor.edit(latest->label, latest->apply);
        };
        row->addWidget(makeButton(repair->label, apply, "primary"));
    }
    mFindings->addWidget(widgetOf(row));
}

void ResultsPanel::setFillsHeight(bool fills)
{
    mFillsHeight = fills;
    if (fills) {
        setMinimumHeight(0);
        setMaximumHeight(QWIDGETSIZE_MAX);
    }
    fitHeight();
}

void ResultsPanel::setShowsAll(bool shows)
{
    mShowsAll = shows;
    fitHeight();
}

void ResultsPanel::toggleFolded()
{
    mFolded = !mFolded;
    fitHeight();
}

void ResultsPanel::showEvent(QShowEvent* /*event*/)
{
    // What was added while this was hidden has not been measured.
    mScroll->widget()->layout()->invalidate();
    fitHeight();
}

void ResultsPanel::fitHeight()
{
    // The charts must not change size under a drag.
    if (mEditor.inGesture() || mFillsHeight)
        return;
    constexpr int marginsAndFrame = 14; // pixels
    constexpr int mostPercent = 36;
    // In a low window the charts come first, down to a table of a few rows.
    constexpr int chartsAndBars = 400;
    constexpr int fewRows = 100;
    const int most =
        std::min(window()->height() * mostPercent / 100, std::max(window()->height() - chartsAndBars, fewRows));
    setFixedHeight(mFolded ? 0
                           : std::min(contentHeight(*mScroll) + marginsAndFrame, mShowsAll ? QWIDGETSIZE_MAX : most));
}

} // namespace pursuit
