#include "app/views/formula_row.h"

#include "app/views/current_view.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/plots/views.h"
#include "core/study/problem_kind.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace pursuit {

FormulaRow::FormulaRow(CurrentView& currentView, const Results& results)
    : mView(currentView),
      mResults(results),
      mPlot(withName(new QLineEdit, tr("Formula to plot"))),
      mAgainst(withName(new QLineEdit, tr("Formula to plot it against"))),
      mFault(makeLabel({}, "fault", true))
{
    mAgainst->setPlaceholderText("t");
    mFault->hide();
    setLayout(makeColumn(
        {makeRow({makeLabel(tr("Plot")), {mPlot, 3}, makeLabel(tr("against")), {mAgainst, 1}}), mFault}, Gap{2}));
    for (const QLineEdit* field : {mPlot, mAgainst})
        connect(field, &QLineEdit::textEdited, this, &FormulaRow::takeTyping);
    onEvent(*this, {QEvent::Show}, [this] { refresh(); });
    connect(&currentView, &CurrentView::changed, this, &FormulaRow::refresh);
    connect(&results, &Results::solved, this, &FormulaRow::refresh);
}

void FormulaRow::takeTyping()
{
    try {
        ViewState typed = mView.state();
        findSetting(formulaView().settings(), "plot").set(typed, mPlot->text());
        findSetting(formulaView().settings(), "against").set(typed, mAgainst->text());
        checkFormulas(*mResults.comparison(), typed);
        typed.resetZoom();
        mView.change([&](ViewState& view) { view = typed; });
        mFault->hide();
    } catch (const InputError& error) {
        showOrHide(*mFault, error.message().section(": ", 1));
    }
}

void FormulaRow::refresh()
{
    if (mPlot->hasFocus() || mAgainst->hasFocus() || !isVisible() || !mResults.comparison() ||
        !mResults.comparison()->kind().cursorIsTime())
        return;
    mFault->hide();
    mPlot->setText(mView.state().plot);
    mAgainst->setText(mView.state().against);
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    for (const sdk::Variable& variable : mResults.focusRun().layout().variables) {
        if (std::cmp_less(names.size(), mostNamed))
            names << variable.name;
    }
    mPlot->setPlaceholderText(tr("A formula of %1; or several, with ; between them").arg(names.join(", ")));
}

} // namespace pursuit
