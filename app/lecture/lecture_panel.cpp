#include "app/lecture/lecture_panel.h"

#include "app/forms/settings_form.h"
#include "app/lecture/scenes.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/experiment/line_values.h"
#include "core/experiment/tex_faults.h"
#include "core/study/statement.h"
#include "core/study/study_run.h"
#include "core/tex/passages.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QToolButton>

namespace pursuit {
namespace {

/// Keeps a menu open when one of its items is clicked, so that several can be ticked.
class Checklist : public QObject {
public:
    explicit Checklist(QMenu& menu) : QObject(&menu), mMenu(menu) { menu.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* click = event->type() == QEvent::MouseButtonRelease ? dynamic_cast<QMouseEvent*>(event) : nullptr;
        QAction* item = click == nullptr ? nullptr : mMenu.actionAt(click->position().toPoint());
        if (item != nullptr)
            item->trigger();
        return item != nullptr;
    }

private:
    QMenu& mMenu;
};

} // namespace

LecturePanel::LecturePanel(Editor& editor, Scenes& scenes, const CurrentView& currentView)
    : mEditor(editor),
      mScenes(scenes),
      mList(makeList(tr("List of scenes"))),
      mTitle(withName(new QLineEdit, tr("Scene title"))),
      mCaption(withName(new QPlainTextEdit, tr("Scene caption"))),
      mNotes(withName(new QPlainTextEdit, tr("Scene notes"))),
      mFaults(withName(makeLabel({}, "fault", true), tr("What cannot be typeset"))),
      mKind(makeComboBox(findSetting(sceneSettings(), "kind").parameter.title)),
      mEquations(
          withName(new QCheckBox(tr("Equations")), findSetting(sceneSettings(), "show_equations").parameter.title)),
      mPins(makeMenuButton({}, tr("Controls to pin"), [this](QMenu& menu) { fillPins(menu); })),
      mDetails(makeDetails())
{
    QToolButton* add = makeButton(tr("Add this view as a scene"), [this] { addScene(); }, "primary");
    add->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QToolButton* back = makeButton(tr("Back to the file's own experiment"), [this] { mScenes.endVisit(); });
    back->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    back->setEnabled(false);
    connect(&editor, &Editor::workbookChanged, back, [this, back] { back->setEnabled(mScenes.isVisiting()); });
    setLayout(makeColumn({add, back, {mList, 1}, {mDetails, 2}}));

    connect(mList, &QListWidget::currentRowChanged, this, &LecturePanel::showScene);
    connect(mList, &QListWidget::itemClicked, this, &LecturePanel::showScene);
    connect(&editor, &Editor::workbookChanged, this, &LecturePanel::refresh);
    connect(&currentView, &CurrentView::changed, this, &LecturePanel::refresh);
    connect(&editor, &Editor::loaded, this, [this] {
        if (!mEditor.workbook().scenes.empty())
            emit wantsAttention();
    });
}

QWidget* LecturePanel::makeDetails()
{
    mTitle->installEventFilter(this);
    connect(mTitle, &QLineEdit::textEdited, this, [this] {
        change(tr("Rename a scene"), [&](Scene& scene) { scene.title = mTitle->text(); });
        mTitle->setModified(false);
    });
    for (const auto& [editor, member] : {std::pair(mCaption, &Scene::caption), std::pair(mNotes, &Scene::notes)}) {
        editor->setTabChangesFocus(true);
        editor->setMinimumHeight(40);
        editor->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // or a warning would squeeze the list
        editor->installEventFilter(this);
        connect(editor, &QPlainTextEdit::textChanged, this, [this, source = editor, text = member] {
            change(tr("Edit a scene's text"), [&](Scene& scene) { scene.*text = source->toPlainText(); });
            source->document()->setModified(false);
        });
    }
    mCaption->setPlaceholderText(tr("Formulas go between dollar signs."));
    mEquations->setToolTip(tr("Show the equations, the constants, the step and the schemes over the charts"));
    connect(mEquations, &QCheckBox::clicked, this, [this](bool shown) {
        change(tr("Show or hide the equations"), [&](Scene& scene) { scene.showsEquations = shown; });
    });
    connect(mKind, &QComboBox::activated, this, [this] {
        change(tr("Change the kind of scene"),
               [&](Scene& scene) { findSetting(sceneSettings(), "kind").set(scene, mKind->currentData()); });
    });
    new Checklist(*mPins->findChild<QMenu*>());
    mPins->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QBoxLayout* buttons = makeRow(
        {makeButton("↑", tr("Move the scene up"), [this] { shift(-1); }),
         makeButton("↓", tr("Move the scene down"), [this] { shift(1); }),
         makeButton(tr("Update"), tr("Replace the scene with the view on screen"), [this] { mScenes.updateChosen(); }),
         makeButton(tr("Delete"), tr("Delete the scene"), [this] { remove(); }), spacer});
    QBoxLayout* column =
        makeColumn({buttons, makeRow({{mKind, 1}, mEquations}), makeLabel(tr("TITLE"), "section"), mTitle}, Gap{3});
    addParts(column, {makeLabel(tr("CAPTION, FOR THE HALL"), "section"), {mCaption, 1}});
    addParts(column, {makeLabel(tr("NOTES, FOR YOU"), "section"), {mNotes, 1}, mFaults, mPins});
    return widgetOf(column);
}

bool LecturePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // All that is typed in one visit to a field is undone together.
    if (event->type() == QEvent::KeyPress && !mEditor.inGesture())
        mEditor.beginGesture();
    else if (event->type() == QEvent::FocusOut && mEditor.inGesture())
        mEditor.endGesture();
    return false;
}

void LecturePanel::refresh()
{
    const std::vector<Scene>& scenes = mEditor.workbook().scenes;
    const QSignalBlocker blocker(mList);
    const int count = static_cast<int>(scenes.size());
    const int row = mScenes.chosen();
    while (mList->count() > count)
        delete mList->takeItem(count);
    for (int i = 0; i < count; ++i) {
        if (i == mList->count())
            mList->addItem(QString());
        const QString title = QString::number(i + 1) + ". " + tex::readable(scenes[i].title);
        const bool isChanged = i == row && (mScenes.hasLooseChanges() || mScenes.isViewChanged());
        // After adding a scene, the usual thing is to go on and set up the next.
        const bool isLeft = i == row && scenes[i].kind == Scene::Kind::Chart && mScenes.shown() != row;
        const QString unchanged = isLeft ? tr("%1 (not what is on screen)").arg(title) : title;
        mList->item(i)->setText(isChanged ? tr("%1 (changed, not updated)").arg(title) : unchanged);
    }
    mList->setCurrentRow(row);
    mDetails->setEnabled(row >= 0);
    const Scene blank;
    const Scene& scene = row >= 0 ? scenes[row] : blank;
    if (mTitle->text() != scene.title) {
        mTitle->setText(scene.title);
        mTitle->setCursorPosition(0);
    }
    for (const auto& [editor, text] : {std::pair(mCaption, scene.caption), std::pair(mNotes, scene.notes)}) {
        const QSignalBlocker quiet(editor);
        if (editor->toPlainText() != text)
            editor->setPlainText(text);
    }
    const Setting<Scene> kind = findSetting(sceneSettings(), "kind");
    fillComboBox(*mKind, itemsOf(kind.parameter.choices), kind.saved(scene));
    mEquations->setChecked(row >= 0 && showsEquations(mEditor.registry(), scene));
    for (QWidget* control : std::array<QWidget*, 2>{mEquations, mPins})
        control->setEnabled(scene.kind == Scene::Kind::Chart);
    showOrHide(*mFaults, texFaultsOf(scene).mid(0, 2).join('\n'));
    QStringList pinned;
    for (const QString& key : scene.pins)
        pinned << findParameter(mEditor.registry().scenario(scene.experiment.scenario), key).title;
    mPins->setText(pinned.isEmpty() ? tr("Pin controls…") : tr("Pinned: %1").arg(pinned.join(", ")));
}

void LecturePanel::showScene()
{
    if (mList->currentRow() >= 0)
        mScenes.visit(mList->currentRow());
    refresh();
}

void LecturePanel::change(const QString& description, const std::function<void(Scene&)>& edit)
{
    if (mScenes.chosen() >= 0)
        mScenes.edit(description, [&](std::vector<Scene>& scenes, int chosen) { edit(scenes[chosen]); });
}

void LecturePanel::addScene()
{
    mScenes.add(mScenes.chosen() < 0 ? static_cast<int>(mEditor.workbook().scenes.size()) : mScenes.chosen() + 1);
    emit wantsAttention();
    mTitle->setFocus();
    mTitle->selectAll();
}

void LecturePanel::shift(int direction)
{
    mScenes.edit(tr("Move a scene"), [&](std::vector<Scene>& scenes, int& chosen) {
        const int from = std::exchange(chosen, std::clamp(chosen + direction, 0, static_cast<int>(scenes.size()) - 1));
        std::swap(scenes[from], scenes[chosen]);
    });
}

void LecturePanel::remove()
{
    // The deleted scene is still on screen, so Update would write it over any other that was chosen in its place.
    mScenes.edit(tr("Delete a scene"), [](std::vector<Scene>& scenes, int& chosen) {
        scenes.erase(scenes.begin() + std::exchange(chosen, -1));
    });
}

void LecturePanel::fillPins(QMenu& menu)
{
    const Scene& scene = mEditor.workbook().scenes.at(mScenes.chosen());
    const ScenarioInfo& scenario = mEditor.registry().scenario(scene.experiment.scenario);
    const QVariantMap settings = layeredSettings(scenario, scene.experiment);
    QStringList keys = SettingsForm::scenarioKeys(scenario, settings);
    // A setting that no run uses is worth pinning only beside a control that can bring it into use.
    const QStringList used = SettingsForm::solverKeys(mEditor.registry(), scene.experiment, settings);
    const bool mayChange = scene.pins.contains("scheme") || scene.pins.contains("adaptive");
    for (const Parameter& parameter : solverParameters(scenario)) {
        if (settings.contains(parameter.key) &&
            (mayChange || used.contains(parameter.key) || scene.pins.contains(parameter.key)))
            keys << parameter.key;
    }
    const QStringList fixed = scenario.declares("equations") ? keysInLines(settings) : QStringList();
    keys.removeIf([&](const QString& key) {
        const bool matters = !fixed.contains(key) && reachesSomeRun(scene.experiment, key) &&
                             (key != "capture" || mayCapture(mEditor.registry(), scene.experiment));
        return !matters && !scene.pins.contains(key);
    });
    for (const QString& key : std::as_const(keys)) {
        QAction* action = menu.addAction(findParameter(scenario, key).title, this, [this, key](bool pinned) {
            change(tr("Pin a control"), [&](Scene& changed) {
                changed.pins.removeAll(key);
                if (pinned)
                    changed.pins << key;
            });
        });
        action->setCheckable(true);
        action->setChecked(scene.pins.contains(key));
    }
}

} // namespace pursuit
