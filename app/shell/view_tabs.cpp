#include "app/shell/view_tabs.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace pursuit {

ViewTabs::ViewTabs(const Editor& editor, CurrentView& currentView, const Results& results, QMenu& menu)
    : mEditor(editor), mView(currentView), mResults(results), mList(makeComboBox(tr("Page")))
{
    QBoxLayout* row = makeRow();
    row->setSpacing(2);
    for (const QString& name : viewNames()) {
        if (findView(name).tab == nullptr)
            continue;
        const QString title = findView(name).tab();
        QToolButton* tab = makeButton(title, [this, name] { choose(name); }, "tab");
        tab->setCheckable(true);
        row->addWidget(tab);
        QAction* action = menu.addAction(title, QKeySequence(QString("Ctrl+%1").arg(row->count() % 10)), this,
                                         [this, name] { choose(name); });
        const auto mark = [this, tab, action, name] {
            const bool usable = appliesTo(findView(mEditor.scenario(), name).problems, mEditor.scenario());
            tab->setEnabled(usable);
            action->setEnabled(usable);
            tab->setChecked(tabOf(mEditor.scenario(), mView.state().view).id == name);
        };
        connect(&currentView, &CurrentView::changed, tab, mark);
        connect(this, &ViewTabs::chosen, tab, mark);
    }
    mButtons = widgetOf(row);
    setLayout(makeRow({mButtons, mList}));
    mList->setMinimumContentsLength(15);
    mList->hide();
    connect(mList, &QComboBox::activated, this, [this] { choose(mList->currentData().toString()); });
    connect(&currentView, &CurrentView::changed, mList, [this] {
        ComboItems pages;
        for (const QString& name : viewNames()) {
            if (const View& view = findView(mEditor.scenario(), name);
                view.tab != nullptr && appliesTo(view.problems, mEditor.scenario()))
                pages.append({view.tab(), name});
        }
        fillComboBox(*mList, pages, tabOf(mEditor.scenario(), mView.state().view).id);
    });
    connect(&editor, &Editor::subjectChanged, this, [this] { mLastCompared = {}; });
}

int ViewTabs::fitInto(int width)
{
    const bool fits = mButtons->sizeHint().width() <= width;
    mButtons->setVisible(fits);
    mList->setVisible(!fits);
    return width - (fits ? mButtons : mList)->sizeHint().width();
}

void ViewTabs::choose(const QString& name)
{
    mView.change([&](ViewState& view) {
        if (view.view == name)
            return;
        const bool wasComparing = findView(view.view).compares();
        const bool returns = findView(name).compares() && !wasComparing;
        if (wasComparing)
            mLastCompared = view;
        view.view = returns ? mLastCompared.view : name;
        view.zoom = returns ? mLastCompared.zoom : std::nullopt;
        view.secondZoom = returns ? mLastCompared.secondZoom : std::nullopt;
        if (!mResults.comparison())
            return;
        if (const View& row = findView(*mResults.comparison(), name); row.enter != nullptr)
            row.enter(mResults.focusRun(), mResults.time(), view);
    });
    emit chosen();
}

} // namespace pursuit
