#include "app/compose/own_settings.h"

#include "app/forms/field.h"
#include "app/forms/settings_form.h"
#include "core/base/numbers.h"
#include "core/experiment/resolve.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace pursuit {

OwnSettings::OwnSettings(FigureEditor& figure)
    : mFigure(figure), mPanelEditor(figure.editor().registry(), mUnusedView), mColumn(makeColumn({}, Gap{3}))
{
    QToolButton* add = makeMenuButton(tr("Give it a setting of its own…"), tr("Give the panel a setting of its own"),
                                      [this](QMenu& menu) { fillMenu(menu); });
    add->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(makeColumn({mColumn, add}, Gap{3}));
    connect(&figure, &FigureEditor::changed, this, &OwnSettings::refresh);
    connect(&mPanelEditor, &Editor::gestureEnded, &figure, &FigureEditor::endGesture);
    refresh();
}

OwnSettings::~OwnSettings()
{
    qDeleteAll(findChildren<Field*>()); // they refer to the editor
}

void OwnSettings::refresh()
{
    try {
        mPanelEditor.load({panelExperiment(mFigure.experiment(), mFigure.figure(), mFigure.selection().panel)}, {});
    } catch (const InputError&) { // the picture says what is wrong
        mPanelEditor.load({mFigure.experiment()}, {});
    }
    const QStringList keys = mFigure.panel().settings.keys();
    const auto isFor = [this](const Field* field, const QString& key) {
        return field->parameter().key == key &&
               field->parameter().title == findParameter(mPanelEditor.scenario(), key).title;
    };
    if (!std::ranges::equal(mFields, keys, isFor)) {
        clearLayout(*mColumn);
        mFields.clear();
        for (const QString& key : keys)
            mColumn->addWidget(mFields.emplace_back(makeField(key)));
    }
    const SettingValues values = layeredValues(mPanelEditor.scenario(), mPanelEditor.experiment());
    for (Field* field : mFields)
        field->showValue(givenValues(values), parsedValues(values));
}

Field* OwnSettings::makeField(const QString& key)
{
    const Parameter parameter = findParameter(mPanelEditor.scenario(), key);
    auto* field = new Field(mPanelEditor, parameter, {});
    field->redirect([this, parameter](const QVariant& value) { set(parameter, value); });
    field->addButton(makeButton("×", tr("Use the experiment's %1").arg(parameter.title), [this, key] {
        mFigure.editPanel(tr("Use the experiment's setting"), [&](Panel& panel) { panel.settings.remove(key); });
    }));
    return field;
}

void OwnSettings::set(const Parameter& parameter, const QVariant& value)
{
    Experiment experiment = mPanelEditor.experiment();
    const SettingValue parsed = parseSetting(mPanelEditor.registry(), experiment, parameter, value);
    mFigure.editPanel(
        tr("Change %1").arg(parameter.title), [&](Panel& panel) { assign(panel.settings, parameter.key, parsed); },
        mPanelEditor.inGesture() ? parameter.key : QString());
}

void OwnSettings::fillMenu(QMenu& menu)
{
    const ScenarioInfo& scenario = mPanelEditor.scenario();
    const SettingValues values = layeredValues(scenario, mPanelEditor.experiment());
    const QVariantMap settings = parsedValues(values);
    QVariantMap given = givenValues(values);
    QStringList keys;
    for (const Parameter& parameter : solverParameters(scenario))
        keys << parameter.key;
    // Only one of these has a value, and the other follows from it.
    if (keys.contains("step") && !given.contains("step"))
        given["step"] = roundedTo(durationOf(scenario, settings) / settings["steps"].toDouble(), 12);
    else if (keys.contains("steps") && !given.contains("steps"))
        given["steps"] =
            std::clamp(std::round(durationOf(scenario, settings) / settings["step"].toDouble()), 1.0, mostSteps);
    keys += SettingsForm::scenarioKeys(scenario, settings) + QStringList{scenario.planner};
    for (const QString& key : std::as_const(keys)) {
        const QVariant value = settingValue(given, key);
        if (!value.isValid() || mFigure.panel().settings.contains(key))
            continue;
        if (const Parameter parameter = findParameter(scenario, key); mayBePanels(scenario, parameter)) {
            menu.addAction(parameter.title, this, [this, parameter, value] {
                try {
                    set(parameter, value);
                    for (Field* field : mFields) {
                        if (field->parameter().key == parameter.key)
                            field->awaitTyping();
                    }
                } catch (const InputError& error) {
                    emit mFigure.editor().remarked(error.message());
                }
            });
        }
    }
}

} // namespace pursuit
