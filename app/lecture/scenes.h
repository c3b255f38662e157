#pragma once

#include "core/experiment/workbook.h"

#include <QObject>

namespace pursuit {

class CurrentView;
class Editor;

/// The scenes of an editor's workbook. To visit one is to edit a copy of it, while the file's own experiment is set
/// aside. All changes here can be undone.
class Scenes : public QObject {
public:
    Scenes(Editor& editor, CurrentView& currentView);

    /// Beginning or ending a visit is no change worth saving.
    void visit(int scene);
    /// Brings the file's own experiment back.
    void endVisit();
    /// Makes the experiment on screen the file's own.
    void adoptVisit();
    bool isVisiting() const;
    /// The one that was last visited or added; -1 for none.
    int chosen() const;
    /// That one, if it is being visited or is just what is on screen. Otherwise -1.
    int shown() const;

    /// Whether the copy of a scene has been changed into something that no part of the file holds.
    bool hasLooseChanges() const;
    /// Whether the view on screen is not that of the chosen scene. Playing and stepping are no change to it.
    bool isViewChanged() const;

    /// `change` gets the scenes and the chosen one's index.
    void edit(const QString& description, const std::function<void(std::vector<Scene>&, int&)>& change);
    /// Puts the view on screen among the scenes at `index`, and chooses it. That begins no visit, so whoever was
    /// working on the file's own experiment still is.
    void add(int index);
    /// Replaces the chosen scene's experiment and view with those on screen.
    void updateChosen();

private:
    /// Visits `scene` with this experiment, or with -1 ends the visit.
    void show(const QString& description, Experiment shown, int scene);

    Editor& mEditor;
    CurrentView& mView;
    Workbook mAsSaved; ///< When the undo stack was last clean.
};

Scene asScene(const Experiment& experiment, const ViewState& view, const QString& title = {});

} // namespace pursuit
