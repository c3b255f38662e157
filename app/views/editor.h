#pragma once

#include "core/experiment/workbook.h"
#include "core/lab/lock.h"

#include <QUndoStack>

namespace pursuit {

class CurrentView;

/// The open workbook and its undo stack. Widgets change it and listen to it, and know nothing of each other.
class Editor : public QObject {
    Q_OBJECT

public:
    /// A copy of a scene is being edited in place of the file's own experiment.
    struct Visit {
        Experiment own;
        Experiment scene; ///< As it was when the visit began.
    };

    /// All that Undo brings back. Only Scenes changes the last two.
    struct State {
        Workbook workbook;
        std::optional<Visit> visit;
        int chosenScene = -1; ///< The one that was last visited or added; -1 for none.

        const Experiment& ownExperiment() const { return visit ? visit->own : workbook.experiment; }
    };

    /// `currentView` is reset whenever the experiment becomes a different problem.
    Editor(const Registry& registry, CurrentView& currentView) : mRegistry(registry), mView(currentView) {}

    const Registry& registry() const { return mRegistry; }
    const Workbook& workbook() const { return mState.workbook; }
    const Experiment& experiment() const { return mState.workbook.experiment; }
    /// The file's, even while a scene is visited.
    const Experiment& ownExperiment() const { return mState.ownExperiment(); }
    /// With that experiment, whatever is on screen.
    Workbook ownWorkbook() const;
    const ScenarioInfo& scenario() const { return mRegistry.scenario(experiment().scenario); }
    QUndoStack& undoStack() { return mUndoStack; }

    /// Starts afresh, with no lock and nothing to undo.
    void load(const Workbook& workbook, const ViewState& view);
    /// Starts with another editor's work and view, but not its history.
    void takeOver(const Editor& other);

    /// These can be undone. If `change` throws, or the lock forbids it, nothing changes.
    void edit(const QString& description, const std::function<void(Experiment&)>& change);
    void editWorkbook(const QString& description, const std::function<void(Workbook&)>& change);
    /// The title stays, since it is the file's.
    void replaceExperiment(const QString& description, Experiment next);
    /// Checks and sets one setting, for all runs or for one. Throws InputError.
    void set(const Parameter& parameter, const QVariant& value, std::optional<std::size_t> run = {});

    /// Makes the experiment that a figure kept the file's own. The other figures keep the one that they showed.
    void adoptFigure(std::size_t index);

    /// All edits between these two are undone together.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return mGesture > 0; }

    void setLock(std::optional<lab::Lock> lock);
    const std::optional<lab::Lock>& lock() const { return mLock; }
    /// Takes the keys of lab::Lock.
    bool mayChange(const QString& key) const { return !mLock || mLock->allows(key); }

signals:
    void loaded();
    void workbookChanged();
    /// By an edit or by Undo. Comes before workbookChanged, so that solving goes on while the forms catch up.
    void experimentChanged();
    /// What was on screen says nothing about what comes next, so zooms should be dropped.
    void subjectChanged();
    void gestureEnded();
    void lockChanged();
    /// Something that the user did was refused, or cost them something.
    void remarked(const QString& message);

private:
    friend class Scenes; // its state is undone together with the workbook
    class Change;

    /// False, with a word to the user, if the lock forbids it.
    bool allows(const Experiment& changed);
    /// Goes to `state` as one step of the undo stack.
    void push(const QString& description, State state);
    void apply(const State& state);

    const Registry& mRegistry;
    CurrentView& mView;
    State mState;
    std::optional<lab::Lock> mLock;
    QUndoStack mUndoStack;
    int mGesture = 0; ///< The number of the one in progress, or 0.
    int mGestures = 0;
    bool mIsAnnouncing = false; ///< The widgets are catching up with a new state.
};

} // namespace pursuit
