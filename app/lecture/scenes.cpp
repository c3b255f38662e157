#include "app/lecture/scenes.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "core/base/tr.h"

namespace pursuit {

Scenes::Scenes(Editor& editor, CurrentView& currentView) : mEditor(editor), mView(currentView)
{
    connect(&editor, &Editor::loaded, this, [this] { mAsSaved = mEditor.workbook(); });
    connect(&editor.undoStack(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean)
            mAsSaved = mEditor.ownWorkbook();
    });
}

void Scenes::show(const QString& description, Experiment shown, int scene)
{
    QUndoStack& history = mEditor.undoStack();
    const bool wasClean = history.isClean();
    if (hasLooseChanges())
        emit mEditor.remarked(
            Tr::tr("The changes to scene %1 were not kept. Undo brings them back, and Update keeps them.")
                .arg(chosen() + 1));
    else if (isVisiting() && isViewChanged() && scene != chosen())
        emit mEditor.remarked(
            Tr::tr("Scene %1 keeps the view that it had, since you did not press Update.").arg(chosen() + 1));
    const std::optional<Editor::Visit>& last = mEditor.mState.visit;
    Editor::State state{.workbook = mEditor.workbook(), .chosenScene = scene};
    if (scene >= 0)
        state.visit = {.own = last ? last->own : mEditor.experiment(), .scene = shown};
    shown.title = mEditor.experiment().title;
    state.workbook.experiment = std::move(shown);
    if (state.workbook.experiment == mEditor.experiment())
        mEditor.apply(state);
    else if (mEditor.allows(state.workbook.experiment))
        mEditor.push(description, std::move(state));
    if (wasClean || (history.cleanIndex() >= 0 && mEditor.ownWorkbook() == mAsSaved))
        history.setClean();
    emit mEditor.subjectChanged();
}

void Scenes::visit(int scene)
{
    const Scene shown = mEditor.workbook().scenes.at(scene);
    show(Tr::tr("Show a scene"), shown.experiment, scene);
    mView.change([&](ViewState& view) { view = shown.view; });
}

void Scenes::endVisit()
{
    if (const std::optional<Editor::Visit>& current = mEditor.mState.visit) {
        show(Tr::tr("Show the file's own experiment"), current->own, -1);
        mView.change([](ViewState& view) { view = {}; });
    }
}

void Scenes::adoptVisit()
{
    mEditor.push(Tr::tr("Replace the file's own experiment"), {mEditor.workbook()});
}

bool Scenes::isVisiting() const
{
    return mEditor.mState.visit.has_value();
}

int Scenes::chosen() const
{
    return mEditor.mState.chosenScene;
}

int Scenes::shown() const
{
    const bool wasJustMade =
        chosen() >= 0 && !isViewChanged() &&
        asScene(mEditor.experiment(), {}).experiment == mEditor.workbook().scenes.at(chosen()).experiment;
    return isVisiting() || wasJustMade ? chosen() : -1;
}

bool Scenes::hasLooseChanges() const
{
    const auto isOnScreen = [&](Experiment other) {
        other.title = mEditor.experiment().title;
        return other == mEditor.experiment();
    };
    const std::optional<Editor::Visit>& current = mEditor.mState.visit;
    return current && !isOnScreen(current->scene) && !isOnScreen(current->own) &&
           std::ranges::none_of(mEditor.workbook().scenes, isOnScreen, &Scene::experiment);
}

bool Scenes::isViewChanged() const
{
    if (chosen() < 0)
        return false;
    const ViewState& now = mView.state();
    const ViewState& saved = mEditor.workbook().scenes.at(chosen()).view;
    const auto choices = [](const ViewState& view) {
        return std::tie(view.zoom, view.secondZoom, view.camera, view.run, view.follow, view.guess, view.stretch);
    };
    return !showSameCharts(now, saved) || choices(now) != choices(saved);
}

void Scenes::edit(const QString& description, const std::function<void(std::vector<Scene>&, int&)>& change)
{
    Editor::State state = mEditor.mState;
    change(state.workbook.scenes, state.chosenScene);
    state.chosenScene = std::min(state.chosenScene, static_cast<int>(state.workbook.scenes.size()) - 1);
    if (state.workbook != mEditor.workbook())
        mEditor.push(description, std::move(state));
}

void Scenes::add(int index)
{
    edit(Tr::tr("Add a scene"), [&](std::vector<Scene>& scenes, int& chosen) {
        const QString title = Tr::tr("Scene %1").arg(scenes.size() + 1);
        scenes.insert(scenes.begin() + index, asScene(mEditor.experiment(), mView.state(), title));
        chosen = index;
    });
}

void Scenes::updateChosen()
{
    edit(Tr::tr("Update a scene"), [&](std::vector<Scene>& scenes, int index) {
        const Scene shown = asScene(mEditor.experiment(), mView.state());
        Scene& scene = scenes.at(index);
        if (scene.experiment.scenario != shown.experiment.scenario)
            scene.pins.clear();
        scene.experiment = shown.experiment;
        scene.view = shown.view;
    });
}

Scene asScene(const Experiment& experiment, const ViewState& view, const QString& title)
{
    Scene scene{.title = title, .view = view, .experiment = experiment};
    scene.experiment.title.clear();
    scene.view.run = std::min(scene.view.run, static_cast<int>(scene.experiment.runs.size()));
    return scene;
}

} // namespace pursuit
