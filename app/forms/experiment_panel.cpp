#include "app/forms/experiment_panel.h"

#include "app/forms/runs_panel.h"
#include "app/forms/settings_form.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/experiment/moving.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>

namespace pursuit {

ExperimentPanel::ExperimentPanel(Editor& editor, const Results& results)
    : mEditor(editor),
      mResults(results),
      mScenarios(makeComboBox(tr("Scenario"))),
      mPresets(makeComboBox(tr("Preset"))),
      mSolverTitle(makeLabel(tr("SOLVER"), "section")),
      mRuns(makeScrollArea(new RunsPanel(editor, results)))
{
    auto* parameters = new SettingsForm(editor, results, [this](const QVariantMap& values) {
        return SettingsForm::scenarioKeys(mEditor.scenario(), values);
    });
    auto* solver = new SettingsForm(editor, results, [this](const QVariantMap& values) {
        return SettingsForm::solverKeys(mEditor, mResults, values);
    });
    QBoxLayout* settings = makeColumn({makeLabel(tr("PARAMETERS"), "section"), parameters, mSolverTitle, solver});
    settings->setSpacing(3);
    settings->setContentsMargins(0, 0, 4, 0);
    settings->addStretch();
    QLabel* locked = makeLabel(tr("What is grey is set by the lab's task."), "muted", true);
    locked->hide();
    QBoxLayout* column = makeColumn({locked, mScenarios, mPresets});
    column->setSpacing(4);
    column->addWidget(makeScrollArea(widgetOf(settings)), 1);
    column->addWidget(makeLabel(tr("RUNS"), "section"));
    column->addWidget(mRuns);
    setLayout(column);
    mRuns->widget()->installEventFilter(this);

    connect(mScenarios, &QComboBox::activated, this, [this] {
        if (mScenarios->currentData() != mEditor.experiment().scenario)
            choose(mScenarios->currentData().toString(), {});
    });
    connect(mPresets, &QComboBox::activated, this,
            [this] { choose(mEditor.experiment().scenario, mPresets->currentData().toString()); });
    connect(&editor, &Editor::workbookChanged, this, &ExperimentPanel::refresh);
    connect(&editor, &Editor::lockChanged, this, [this, locked] {
        locked->setVisible(mEditor.lock().has_value());
        mScenarios->setEnabled(!mEditor.lock());
        mPresets->setEnabled(!mEditor.lock());
    });
}

void ExperimentPanel::refresh()
{
    QList<std::pair<QString, QVariant>> scenarios;
    for (const ScenarioInfo& scenario : mEditor.registry().scenarios())
        scenarios.append({scenario.title, scenario.id});
    const ScenarioInfo& scenario = mEditor.scenario();
    fillComboBox(*mScenarios, scenarios, scenario.id);
    mSolverTitle->setVisible(!solverParameters(scenario).empty());
    mScenarios->setToolTip("<p>" + scenario.help.toHtmlEscaped() + "</p>");
    QList<std::pair<QString, QVariant>> presets;
    for (const Preset& preset : scenario.presets)
        presets.append({preset.title, preset.id});
    const Preset& preset = findPreset(scenario, mEditor.experiment().preset);
    if (departsFromPreset(scenario, mEditor.experiment()))
        presets[idsOf(scenario.presets).indexOf(preset.id)].first = tr("%1, changed").arg(preset.title);
    fillComboBox(*mPresets, presets, preset.id);
    mPresets->setToolTip("<p>" + preset.help.toHtmlEscaped() + "</p>");
}

void ExperimentPanel::choose(const QString& scenario, const QString& preset)
{
    mEditor.editWorkbook(preset.isEmpty() ? tr("Change the scenario") : tr("Change the preset"),
                         [&](Workbook& workbook) { moveTo(mEditor.registry(), workbook, scenario, preset); });
}

bool ExperimentPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        fitRuns();
    return false;
}

void ExperimentPanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitRuns();
}

void ExperimentPanel::fitRuns()
{
    mRuns->setFixedHeight(std::min(contentHeight(*mRuns) + 2, height() * 45 / 100));
}

} // namespace pursuit
