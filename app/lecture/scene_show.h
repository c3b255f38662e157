#pragma once

#include "app/views/audience.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"

#include <QWidget>

class QLabel;

namespace pursuit {

class MathLabel;
class Slide;
class Workspace;

/// Shows scenes one at a time. It works on a copy of each, so improvising changes nothing that is saved. A subclass
/// lays out the parts.
class SceneShow : public QWidget {
    Q_OBJECT

public:
    ~SceneShow() override;

    const Editor& editor() const { return mEditor; }
    const Results& results() const { return mResults; }
    std::size_t sceneIndex() const { return mIndex; }

signals:
    void sceneShown();
    /// The last scene has been gone through.
    void ended();

protected:
    /// If the workbook has no scenes, its experiment with `view` is the only one.
    SceneShow(const Registry& registry, const Workbook& workbook, const ViewState& view, Audience audience,
              QWidget* parent);

    void keyPressEvent(QKeyEvent* event) override;

    /// It must hold all of the parts.
    void setContent(QWidget* content);
    void showScene(std::size_t index);
    /// Gives the keys back to the talk.
    void focusScene();
    /// By a stage, or else to the next or the last scene.
    void advance(int direction);

    // NOLINTBEGIN(*-non-private-member-variables-in-classes): the parts that a subclass lays out
    CurrentView mView;
    Editor mEditor;
    Results mResults;
    std::vector<Scene> mScenes;
    bool mIsImpromptu;
    MathLabel* mTitle;
    QLabel* mPosition;
    MathLabel* mCaption;
    QWidget* mStatement;
    Slide* mSlide;
    Workspace* mWorkspace;
    QWidget* mPins;
    QWidget* mContent = nullptr;
    // NOLINTEND(*-non-private-member-variables-in-classes)

private:
    bool showsSlide() const { return mScenes[mIndex].kind != Scene::Kind::Chart; }
    void leaveScene(int direction);

    std::size_t mIndex = 0;
};

} // namespace pursuit
