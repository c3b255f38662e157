#include "app/forms/experiment_panel.h"

#include "app/forms/runs_panel.h"
#include "app/forms/settings_form.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/experiment/moving.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

namespace pursuit {

ExperimentPanel::ExperimentPanel(Editor& editor, const Results& results)
    : mEditor(editor),
      mScenarios(makeComboBox(tr("Scenario"))),
      mPresets(makeComboBox(tr("Preset"))),
      mSolverTitle(makeLabel(tr("SOLVER"), "section"))
{
    QScrollArea* runs = makeScrollArea(new RunsPanel(editor, results));
    auto* parameters = new SettingsForm(editor, results, [&editor](const QVariantMap& values) {
        return SettingsForm::scenarioKeys(editor.scenario(), values);
    });
    auto* solver = new SettingsForm(editor, results, [&editor, &results](const QVariantMap& values) {
        return SettingsForm::solverKeys(editor, results, values);
    });
    QBoxLayout* settings =
        makeColumn({makeLabel(tr("PARAMETERS"), "section"), parameters, mSolverTitle, solver, spacer}, Gap{3});
    settings->setContentsMargins(0, 0, 4, 0);
    QLabel* locked = makeLabel(tr("What is grey is set by the lab's task."), "muted", true);
    locked->hide();
    QScrollArea* scroll = makeScrollArea(widgetOf(settings));
    setLayout(makeColumn({locked, mScenarios, mPresets, {scroll, 1}, makeLabel(tr("RUNS"), "section"), runs}, Gap{4}));
    const auto fitRuns = [this, runs] {
        constexpr int mostPercent = 45;
        runs->setFixedHeight(std::min(contentHeight(*runs) + 2, height() * mostPercent / 100));
    };
    onEvent(*runs->widget(), {QEvent::LayoutRequest}, fitRuns);
    onEvent(*this, {QEvent::Resize}, fitRuns);

    connect(mScenarios, &QComboBox::activated, this, [this] {
        if (mScenarios->currentData() != mEditor.experiment().scenario)
            choose(mScenarios->currentData().toString(), {});
    });
    connect(mPresets, &QComboBox::activated, this, [this] {
        if (const QString preset = mPresets->currentData().toString(); !preset.isEmpty())
            choose(mEditor.experiment().scenario, preset);
    });
    connect(&editor, &Editor::workbookChanged, this, &ExperimentPanel::refresh);
    connect(&editor, &Editor::lockChanged, this, [this, locked] {
        locked->setVisible(mEditor.lock().has_value());
        mScenarios->setEnabled(!mEditor.lock());
        mPresets->setEnabled(!mEditor.lock());
    });
}

void ExperimentPanel::refresh()
{
    const ScenarioInfo& scenario = mEditor.scenario();
    fillComboBox(*mScenarios, itemsOf(mEditor.registry().scenarios()), scenario.id);
    mSolverTitle->setVisible(!solverParameters(scenario).empty());
    mScenarios->setToolTip("<p>" + scenario.help.toHtmlEscaped() + "</p>");
    ComboItems presets = itemsOf(scenario.presets);
    const Preset& preset = findPreset(scenario, mEditor.experiment().preset);
    const bool isOwn = replacesPreset(scenario, mEditor.experiment());
    if (isOwn)
        presets.prepend({tr("Your own"), QString()});
    else if (departsFromPreset(scenario, mEditor.experiment()))
        presets[idsOf(scenario.presets).indexOf(preset.id)].first = tr("%1, changed").arg(preset.title);
    fillComboBox(*mPresets, presets, isOwn ? QString() : preset.id);
    mPresets->setToolTip("<p>" + preset.help.toHtmlEscaped() + "</p>");
}

void ExperimentPanel::choose(const QString& scenario, const QString& preset)
{
    mEditor.editWorkbook(preset.isEmpty() ? tr("Change the scenario") : tr("Change the preset"),
                         [&](Workbook& workbook) { moveTo(mEditor.registry(), workbook, scenario, preset); });
}

} // namespace pursuit
