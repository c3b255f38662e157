#include "app/views/editor.h"

#include "app/views/current_view.h"
#include "core/base/tr.h"
#include "core/experiment/table_settings.h"
#include "core/plots/views.h"

#include <QScopedValueRollback>

namespace pursuit {

class Editor::Change final : public QUndoCommand {
public:
    Change(Editor& editor, const QString& description, State after)
        : QUndoCommand(description),
          mEditor(editor),
          mGesture(editor.mGesture),
          mBefore(editor.mState),
          mAfter(std::move(after)),
          mOtherView(editor.mView.state())
    {
    }

    void undo() override { goTo(mBefore); }
    void redo() override { std::exchange(mIsNew, false) ? mEditor.apply(mAfter) : goTo(mAfter); }
    int id() const override { return mGesture > 0 ? mGesture : -1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        mAfter = dynamic_cast<const Change&>(*other).mAfter;
        setObsolete(mAfter.workbook == mBefore.workbook && mAfter.visit.has_value() == mBefore.visit.has_value());
        return true;
    }

private:
    /// Another scene comes back with its own view. Otherwise Update would give it the view of the scene that was left.
    void goTo(const State& state)
    {
        const bool changesScene = state.chosenScene != mEditor.mState.chosenScene;
        const ViewState view = std::exchange(mOtherView, mEditor.mView.state());
        mEditor.apply(state);
        if (changesScene)
            mEditor.mView.change([&](ViewState& shown) { shown = view; });
    }

    Editor& mEditor;
    int mGesture;
    State mBefore;
    State mAfter;
    ViewState mOtherView;
    bool mIsNew = true;
};

void Editor::load(const Workbook& workbook, const ViewState& view)
{
    const QScopedValueRollback announcing(mIsAnnouncing, true);
    mUndoStack.clear();
    mState = {workbook};
    mLock.reset();
    emit subjectChanged();
    mView.reset(scenario(), view);
    emit lockChanged();
    emit workbookChanged();
    emit loaded();
}

void Editor::takeOver(const Editor& other)
{
    load(other.workbook(), other.mView.state());
    apply(other.mState);
    if (!other.mUndoStack.isClean())
        mUndoStack.resetClean();
}

void Editor::push(const QString& description, State state)
{
    if (state.workbook.figures == workbook().figures)
        followExperiment(state.workbook.figures, mState.ownExperiment(), state.ownExperiment());
    mUndoStack.push(new Change(*this, description, std::move(state)));
}

void Editor::apply(const State& state)
{
    const QScopedValueRollback announcing(mIsAnnouncing, true);
    const Experiment before = std::exchange(mState, state).workbook.experiment;
    if (before.scenario != experiment().scenario || before.preset != experiment().preset) {
        const ViewState& old = mView.state();
        const View& row = findView(scenario(), old.view);
        const bool wasLesson = old.view == lessonView(mRegistry.scenario(before.scenario), before.preset).view;
        const bool pageStays =
            row.outlivesScenario ? appliesTo(row.problems, scenario()) : before.scenario == experiment().scenario;
        ViewState view = lessonView(scenario(), experiment().preset);
        if (pageStays && (!row.compares() || view == ViewState()) && !wasLesson)
            view.view = old.view;
        view.guess = old.guess;
        view.stretch = old.stretch;
        emit subjectChanged();
        mView.reset(scenario(), view);
    }
    if (before != experiment())
        emit experimentChanged();
    emit workbookChanged();
}

Workbook Editor::ownWorkbook() const
{
    Workbook own = workbook();
    own.experiment = ownExperiment();
    own.experiment.title = experiment().title;
    return own;
}

bool Editor::allows(const Experiment& changed)
{
    const QString locked = mLock ? lab::lockedDifference(mRegistry, *mLock, changed) : QString();
    if (!locked.isEmpty()) {
        emit remarked(Tr::tr("This task does not let you change: %1.").arg(locked));
        emit workbookChanged(); // so that the control that asked goes back
    }
    return locked.isEmpty();
}

void Editor::editWorkbook(const QString& description, const std::function<void(Workbook&)>& change)
{
    // A half-typed field that is being hidden or disabled loses the focus, and offers text that was meant for the state
    // before.
    if (mIsAnnouncing)
        return;
    State changed = mState;
    change(changed.workbook);
    if (allows(changed.workbook.experiment) && changed.workbook != workbook())
        push(description, std::move(changed));
}

void Editor::edit(const QString& description, const std::function<void(Experiment&)>& change)
{
    editWorkbook(description, [&](Workbook& changed) { change(changed.experiment); });
}

void Editor::replaceExperiment(const QString& description, Experiment next)
{
    next.title = experiment().title;
    edit(description, [&](Experiment& changed) { changed = next; });
}

void Editor::set(const Parameter& parameter, const QVariant& value, std::optional<std::size_t> run)
{
    edit(Tr::tr("Change %1").arg(parameter.title), [&](Experiment& changed) {
        // Tables that are on show in the form must not vanish as an equation is edited.
        const SettingValues before = layeredValues(scenario(), changed);
        for (const QString& key : parameter.resets) {
            if (const QVariantMap table = before[key].parsed.toMap(); !table.isEmpty() && !isList(table.first()))
                assign(changed.settings, key, before[key]);
        }
        // What was placed on one map has no place on another.
        for (const QString& key : parameter.type == Parameter::Type::File && !run ? parameter.resets : QStringList())
            changed.settings.remove(key);
        const SettingValue parsed = parseSetting(mRegistry, changed, parameter, value);
        assign(run ? changed.runs.at(*run).settings : changed.settings, parameter.key, parsed);
    });
}

void Editor::adoptFigure(std::size_t index)
{
    State state{workbook()};
    Experiment own = ownExperiment();
    own.title.clear();
    const Experiment adopted = workbook().figures.at(index).experiment.value_or(own);
    for (ComposedFigure& figure : state.workbook.figures) {
        const Experiment shown = figure.experiment.value_or(own);
        figure.experiment = shown == adopted ? std::nullopt : std::optional(shown);
    }
    state.workbook.experiment = adopted;
    state.workbook.experiment.title = experiment().title;
    push(Tr::tr("Open a figure's experiment"), std::move(state));
}

void Editor::beginGesture()
{
    mGesture = ++mGestures;
}

void Editor::endGesture()
{
    mGesture = 0;
    emit gestureEnded();
}

void Editor::setLock(std::optional<lab::Lock> lock)
{
    mLock = std::move(lock);
    emit lockChanged();
}

} // namespace pursuit
