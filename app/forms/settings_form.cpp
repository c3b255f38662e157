#include "app/forms/settings_form.h"

#include "app/forms/column_chooser.h"
#include "app/forms/field.h"
#include "app/forms/record_form.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/base/numbers.h"
#include "core/experiment/scheme_file.h"
#include "core/settings/records.h"
#include "core/table/track.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace pursuit {

namespace {

constexpr Gap columnGap{4};
constexpr Gap rowGap{30};

/// Says which runs a common setting does not reach.
QString overrideRemark(const Experiment& experiment, const QString& key)
{
    QStringList numbers;
    for (std::size_t i = 0; i < experiment.runs.size(); ++i) {
        if (overrides(experiment.runs[i], key))
            numbers << QString::number(i + 1);
    }
    return numbers.isEmpty() ? QString() : SettingsForm::tr("Runs that have their own: %1").arg(numbers.join(", "));
}

} // namespace

SettingsForm::SettingsForm(Editor& editor, const Results& results, Keys keys, std::optional<std::size_t> run,
                           Qt::Orientation orientation)
    : mEditor(editor),
      mResults(results),
      mKeys(std::move(keys)),
      mRun(run),
      mIsColumn(orientation == Qt::Vertical),
      mLayout(mIsColumn ? makeColumn({}, columnGap) : makeRow({}, rowGap))
{
    setLayout(mLayout);
    if (!mIsColumn) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        onEvent(*this, {QEvent::Resize, QEvent::LayoutRequest}, [this] { fitRow(); });
    }
    connect(&editor, &Editor::subjectChanged, this, [this] { std::ranges::for_each(mFields, &Field::forgetTyping); });
    connect(&editor, &Editor::workbookChanged, this, &SettingsForm::refresh);
    connect(&editor, &Editor::lockChanged, this, &SettingsForm::refresh);
    connect(&results, &Results::solved, this, &SettingsForm::refresh);
    connect(&results, &Results::faultChanged, this, &SettingsForm::refresh);
    refresh();
}

QStringList SettingsForm::scenarioKeys(const ScenarioInfo& scenario, const QVariantMap& settings)
{
    QStringList keys;
    for (const Parameter& parameter : scenario.parameters) {
        const bool awaitsSteering =
            parameter.handle.kind == Handle::Kind::Steering && settings[parameter.key].toList().isEmpty();
        if (!isActive(parameter, settings) || awaitsSteering)
            continue;
        // The planner is chosen beside each run, and a table with fixed names is edited entry by entry.
        if (parameter.key != scenario.planner &&
            (parameter.type != Parameter::Type::Table || parameter.choices.empty()))
            keys << parameter.key;
        const QVariantMap table = settings[parameter.key].toMap();
        for (const auto& [name, value] : table.asKeyValueRange()) {
            if (value.typeId() == QMetaType::Double) // a formula has nothing to slide
                keys << parameter.key + '.' + name;
        }
    }
    return keys;
}

QStringList SettingsForm::solverKeys(const Registry& registry, const Experiment& experiment,
                                     const QVariantMap& settings)
{
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    QStringList keys;
    for (const Parameter& parameter : solverParameters(scenario)) {
        const auto matters = [&](const Run& run) {
            const QString id = run.settings.value("scheme", settings["scheme"]).parsed.toString();
            const auto scheme = findScheme(registry, experiment, id);
            const bool adapts =
                scenario.declares("adaptive") || run.settings.value("adaptive", settings["adaptive"]).parsed.toBool();
            return affects(parameter, {.scheme = scheme, .adaptive = scheme->adaptive && adapts});
        };
        // Only one of `step` and `steps` is ever given.
        if (settings.contains(parameter.key) &&
            (parameter.schemes == Parameter::Schemes::All || std::ranges::any_of(experiment.runs, matters)))
            keys << parameter.key;
    }
    return keys;
}

QStringList SettingsForm::solverKeys(const Editor& editor, const Results& results, const QVariantMap& settings)
{
    QStringList keys = solverKeys(editor.registry(), editor.experiment(), settings);
    keys.removeAll("scheme"); // it is chosen beside each run
    const sdk::Phase* start = results.comparison() ? results.focusRun().solution.problem->start.get() : nullptr;
    if (start != nullptr && start->guards().empty())
        keys.removeAll("capture");
    return keys;
}

void SettingsForm::refresh()
{
    const Experiment& experiment = mEditor.experiment();
    if (experiment.scenario.isEmpty() || (mRun && *mRun >= experiment.runs.size()))
        return;
    const SettingValues values = layeredValues(mEditor.scenario(), experiment, mRun ? experiment.runs[*mRun] : Run());
    const QVariantMap given = givenValues(values);
    const QVariantMap settings = parsedValues(values);
    QStringList keys = mKeys(settings);
    for (const QString& key : QStringList(keys)) {
        if (hasColumnChooser(key))
            keys.removeAll(table::columnsKey(key));
    }
    const bool sameScenario = std::exchange(mShownScenario, experiment.scenario) == experiment.scenario;
    if (std::exchange(mShownKeys, keys) != keys || !sameScenario) {
        // Fields that stay are kept, with the focus and whatever is half typed in them.
        std::vector<Field*> fields;
        for (const QString& key : keys) {
            const auto old = std::ranges::find(mFields, key, [](const Field* field) { return field->parameter().key; });
            fields.push_back(sameScenario && old != mFields.end() ? *old : makeField(key));
            mLayout->removeWidget(fields.back());
        }
        mFields = fields;
        clearLayout(*mLayout);
        for (Field* field : fields)
            mLayout->addWidget(field, mIsColumn ? 0 : 1);
    }
    for (Field* field : mFields) {
        field->showValue(given, settings);
        if (!mRun && mIsColumn)
            field->showRemark(overrideRemark(experiment, field->parameter().key));
        field->setEnabled(mEditor.mayChange(field->parameter().key));
        field->showFault(mResults.fault().key == field->parameter().key ? mResults.fault().message : QString());
    }
}

void SettingsForm::fitRow()
{
    constexpr qsizetype narrowestField = 17; // ems
    const bool fits = width() >= narrowestField * fontInfo().pixelSize() * std::ssize(mFields);
    if (fits == (mLayout->direction() == QBoxLayout::LeftToRight))
        return;
    mLayout->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    mLayout->setSpacing(fits ? rowGap.pixels : columnGap.pixels);
}

bool SettingsForm::hasColumnChooser(const QString& key) const
{
    return mIsColumn && mEditor.scenario().declares(table::columnsKey(key));
}

Field* SettingsForm::makeField(const QString& key)
{
    Parameter parameter = findParameter(mEditor.scenario(), key);
    if (qobject_cast<RecordForm*>(parent() == nullptr ? nullptr : parent()->parent()) !=
        nullptr) // which names the record
        parameter.title = parameter.title.section(": ", 1);
    const bool isStep = (key == "step" || key == "steps") && !mRun && mIsColumn;
    auto* field = new Field(mEditor, parameter, mRun, isStep ? makeStepChooser(key) : nullptr);
    if (!mIsColumn)
        field->layOutOnOneLine();
    if (nameField(parameter) != nullptr && mIsColumn && !mRun) {
        field->foldText();
        field->layout()->addWidget(new RecordForm(mEditor, mResults, parameter));
    }
    if (hasColumnChooser(key))
        field->layout()->addWidget(new ColumnChooser(mEditor, mResults, key, mRun));
    if (mRun) {
        field->addButton(makeButton("×", tr("Use the common %1").arg(parameter.title), [this, key, run = *mRun] {
            mEditor.edit(tr("Use the common setting"),
                         [&](Experiment& experiment) { experiment.runs.at(run).settings.remove(key); });
        }));
    }
    return field;
}

QWidget* SettingsForm::makeStepChooser(const QString& key)
{
    const Parameter step = findParameter(mEditor.scenario(), "step");
    const Parameter steps = findParameter(mEditor.scenario(), "steps");
    QComboBox* chooser = makeComboBox(tr("How steps are given"));
    fillComboBox(
        *chooser,
        {{step.unit.isEmpty() ? step.title : step.title + " (" + step.unit + ')', step.key}, {steps.title, steps.key}},
        key);
    connect(chooser, &QComboBox::activated, this, [this, chooser, key, step, steps] {
        if (chooser->currentData() == key)
            return;
        const QVariantMap settings = layeredSettings(mEditor.scenario(), mEditor.experiment());
        const double other = durationOf(mEditor.scenario(), settings) / settings[key].toDouble();
        if (key == "step")
            mEditor.set(steps, std::clamp(std::round(other), steps.min, steps.max));
        else
            mEditor.set(step, roundedTo(other, 12));
    });
    return chooser;
}

} // namespace pursuit
