#include "app/lecture/scene_show.h"

#include "app/forms/settings_form.h"
#include "app/lecture/slide.h"
#include "app/lecture/statement_view.h"
#include "app/views/math_label.h"
#include "app/views/step_page.h"
#include "app/views/widgets.h"
#include "app/views/workspace.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace pursuit {

SceneShow::SceneShow(const Registry& registry, const Workbook& workbook, const ViewState& view, Audience audience,
                     QWidget* parent)
    : QWidget(parent, Qt::Window),
      mEditor(registry, mView),
      mResults(mEditor, mView),
      mScenes(workbook.scenes),
      mIsImpromptu(mScenes.empty()),
      mTitle(new MathLabel({}, "title")),
      mPosition(makeLabel({}, "muted")),
      mCaption(new MathLabel({}, nullptr, MathLabel::Markup::Emphasis)),
      mStatement(new StatementView(mEditor, mView)),
      mSlide(new Slide),
      mWorkspace(new Workspace(mEditor, mView, mResults, audience)),
      mPins(new SettingsForm(
          mEditor, mResults,
          [this](const QVariantMap& settings) {
              QStringList pins = mScenes[mIndex].pins;
              for (QString& key : pins) { // a run has only one of these two
                  if ((key == "step" || key == "steps") && !settingValue(settings, key).isValid())
                      key = key == "step" ? "steps" : "step";
              }
              pins.removeDuplicates();
              pins.removeIf([&](const QString& key) {
                  return !settingValue(settings, key).isValid() || !reachesSomeRun(mEditor.experiment(), key);
              });
              return pins;
          },
          {}, Qt::Horizontal))
{
    if (const Experiment& own = workbook.experiment; mIsImpromptu) {
        mScenes.push_back({.title = own.title.isEmpty() ? registry.scenario(own.scenario).title : own.title,
                           .view = view,
                           .experiment = own});
    }
    connect(&mWorkspace->stepPage(), &StepPage::ranOut, this, &SceneShow::leaveScene);
    // After a value is typed, the keys go back to the talk.
    connect(&mEditor, &Editor::workbookChanged, this, &SceneShow::focusScene, Qt::QueuedConnection);
}

SceneShow::~SceneShow()
{
    // The widgets refer to these members, so they must go first, and hear nothing while they do.
    for (QObject* part : std::initializer_list<QObject*>{&mView, &mEditor, &mResults, &mResults.jobs()})
        part->blockSignals(true);
    delete mContent;
}

void SceneShow::setContent(QWidget* content)
{
    mContent = content;
    setLayout(makeColumn({content}));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
}

void SceneShow::showScene(std::size_t index)
{
    mIndex = std::min(index, mScenes.size() - 1);
    const Scene& scene = mScenes[mIndex];
    mTitle->setWritten(scene.kind == Scene::Kind::Title ? QString() : scene.title);
    mCaption->showOrHide(showsSlide() ? QString() : scene.caption);
    mStatement->setVisible(showsEquations(mEditor.registry(), scene));
    if (showsSlide())
        mSlide->showScene(scene);
    mSlide->setVisible(showsSlide());
    mWorkspace->setHidden(showsSlide());
    mPins->setHidden(showsSlide());
    focusScene();
    mPosition->setText(QString("%1 / %2").arg(mIndex + 1).arg(mScenes.size()));
    mEditor.load({scene.experiment}, scene.view);
    emit sceneShown();
}

void SceneShow::focusScene()
{
    if (showsSlide())
        mSlide->setFocus();
    else
        mWorkspace->focusChart();
}

void SceneShow::advance(int direction)
{
    const ViewState& view = mView.state();
    const ViewState& start = mScenes[mIndex].view;
    if (mIsImpromptu)
        mWorkspace->handleKey(direction > 0 ? Qt::Key_Right : Qt::Key_Left);
    else if (!showsSlide() && findView(view.view).isStep() &&
             (direction > 0 || view.stage > start.stage || view.step != start.step))
        mWorkspace->stepPage().moveStage(direction, false);
    else if (!showsSlide() && direction > 0 && view.time && mResults.time() == 0 && mResults.endTime() > 0 &&
             findView(view.view).compares())
        mWorkspace->handleKey(Qt::Key_Space);
    else
        leaveScene(direction);
}

void SceneShow::leaveScene(int direction)
{
    if (direction > 0 ? mIndex + 1 < mScenes.size() : mIndex > 0) {
        showScene(direction > 0 ? mIndex + 1 : mIndex - 1);
        if (direction < 0 && findView(mView.state().view).isStep()) // one click too many is undone by one click
            mView.change([](ViewState& view) { view.stage = lastStage; });
    } else if (direction > 0) {
        emit ended();
    }
}

void SceneShow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        mResults.jobs().cancel();
    else if (showsSlide() && QList<int>{Qt::Key_Left, Qt::Key_Right, Qt::Key_Space}.contains(event->key()))
        leaveScene(event->key() == Qt::Key_Left ? -1 : 1);
    else
        event->setAccepted(mWorkspace->handleKey(event->key()));
}

} // namespace pursuit
