#include "app/shell/view_tabs.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/inspect/trace.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace pursuit {

ViewTabs::ViewTabs(const Editor& editor, CurrentView& currentView, const Results& results, QMenu& menu)
    : mEditor(editor), mView(currentView), mResults(results)
{
    const QList<std::pair<QString, QString>> pages{{"side-by-side", tr("Compare")},    {"step", tr("Step")},
                                                   {"convergence", tr("Convergence")}, {"work", tr("Work")},
                                                   {"stability", tr("Stability")},     {"sweep", tr("Sweep")},
                                                   {"optimize", tr("Optimise")}};
    QBoxLayout* row = makeRow();
    row->setSpacing(2);
    for (const auto& page : pages) {
        const QString name = page.first;
        QToolButton* tab = makeButton(page.second, page.second, [this, name] { choose(name); });
        setRole(*tab, "tab");
        tab->setCheckable(true);
        row->addWidget(tab);
        QAction* action = menu.addAction(page.second, QKeySequence(QString("Ctrl+%1").arg(row->count())), this,
                                         [this, name] { choose(name); });
        const auto mark = [this, tab, action, name] {
            const bool usable = !studyKinds().contains(name) || hasStudy(mEditor.scenario(), name);
            tab->setEnabled(usable);
            action->setEnabled(usable);
            const QString& view = mView.state().view;
            tab->setChecked(view == name || (isComparisonView(view) && isComparisonView(name)));
        };
        connect(&currentView, &CurrentView::changed, tab, mark);
        connect(this, &ViewTabs::chosen, tab, mark);
    }
    setLayout(row);
    connect(&editor, &Editor::subjectChanged, this, [this] { mLastCompared = {}; });
}

void ViewTabs::choose(const QString& name)
{
    mView.change([&](ViewState& view) {
        if (view.view == name)
            return;
        const bool returns = isComparisonView(name) && !isComparisonView(view.view);
        if (isComparisonView(view.view))
            mLastCompared = view;
        view.view = returns ? mLastCompared.view : name;
        view.zoom = returns ? mLastCompared.zoom : std::nullopt;
        if (name == "step" && mResults.comparison()) {
            const auto searched = static_cast<std::int64_t>(view.time.value_or(1));
            view.step = std::max<std::int64_t>(
                mResults.comparison()->isSearch() ? searched : stepAt(mResults.focusRun().solution, mResults.time()),
                1);
            view.stage = 1;
        }
    });
    emit chosen();
}

} // namespace pursuit
