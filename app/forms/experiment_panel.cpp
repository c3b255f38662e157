#include "app/forms/experiment_panel.h"

#include "app/forms/runs_panel.h"
#include "app/forms/settings_form.h"
#include "app/views/widgets.h"
#include "core/experiment/moving.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>

namespace pursuit {

ExperimentPanel::ExperimentPanel(Session& session)
    : mSession(session),
      mScenarios(makeComboBox(tr("Scenario"))),
      mPresets(makeComboBox(tr("Preset"))),
      mSolverTitle(makeLabel(tr("SOLVER"), "section")),
      mRuns(makeScrollArea(new RunsPanel(session)))
{
    auto* parameters = new SettingsForm(
        session, [this](const QVariantMap& values) { return SettingsForm::scenarioKeys(mSession.scenario(), values); });
    auto* solver = new SettingsForm(
        session, [this](const QVariantMap& values) { return SettingsForm::solverKeys(mSession, values); });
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
        if (mScenarios->currentData() != mSession.experiment().scenario)
            choose(mScenarios->currentData().toString(), {});
    });
    connect(mPresets, &QComboBox::activated, this,
            [this] { choose(mSession.experiment().scenario, mPresets->currentData().toString()); });
    connect(&session, &Session::workbookChanged, this, &ExperimentPanel::refresh);
    connect(&session, &Session::guidanceChanged, this, [this, locked] {
        locked->setVisible(mSession.guidance().lock.has_value());
        mScenarios->setEnabled(!mSession.guidance().lock);
        mPresets->setEnabled(!mSession.guidance().lock);
    });
}

void ExperimentPanel::refresh()
{
    QList<std::pair<QString, QVariant>> scenarios;
    for (const ScenarioInfo& scenario : mSession.registry().scenarios())
        scenarios.append({scenario.title, scenario.id});
    const ScenarioInfo& scenario = mSession.scenario();
    fillComboBox(*mScenarios, scenarios, scenario.id);
    mSolverTitle->setVisible(!scenario.searches());
    mScenarios->setToolTip("<p>" + scenario.help.toHtmlEscaped() + "</p>");
    QList<std::pair<QString, QVariant>> presets;
    for (const Preset& preset : scenario.presets)
        presets.append({preset.title, preset.id});
    const Preset& preset = findPreset(scenario, mSession.experiment().preset);
    if (departsFromPreset(scenario, mSession.experiment()))
        presets[idsOf(scenario.presets).indexOf(preset.id)].first = tr("%1, changed").arg(preset.title);
    fillComboBox(*mPresets, presets, preset.id);
    mPresets->setToolTip("<p>" + preset.help.toHtmlEscaped() + "</p>");
}

void ExperimentPanel::choose(const QString& scenario, const QString& preset)
{
    mSession.editWorkbook(preset.isEmpty() ? tr("Change the scenario") : tr("Change the preset"),
                          [&](Workbook& workbook) { moveTo(mSession.registry(), workbook, scenario, preset); });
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
