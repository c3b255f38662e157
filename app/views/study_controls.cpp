#include "app/views/study_controls.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/paste_box.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/base/numbers.h"
#include "core/experiment/values.h"
#include "core/plots/views.h"
#include "core/study/sweep.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace pursuit {
namespace {

// The widths of controls, in characters.
constexpr int listWidth = 32;
constexpr int numberWidth = 8;
constexpr int countWidth = 7;
constexpr int choiceWidth = 14;

void showText(QLineEdit& entry, const QString& text)
{
    if (entry.text() != text && !(entry.hasFocus() && entry.isModified())) {
        entry.setText(text);
        entry.setCursorPosition(0);
        setRole(entry, "");
    }
}

} // namespace

StudyControls::StudyControls(Editor& editor, const CurrentView& currentView, const Results& results)
    : mEditor(editor), mView(currentView), mResults(results), mFault(makeLabel({}, "fault", true))
{
    QBoxLayout* column = makeColumn();
    for (const Study& study : studies())
        column->addWidget((mForms[study.id] = makeForm(study)).widget);
    setLayout(addParts(column, {mFault}));
    mFault->hide();
    connect(&editor, &Editor::workbookChanged, this, &StudyControls::refresh);
    connect(&editor, &Editor::lockChanged, this, &StudyControls::refresh);
    connect(&currentView, &CurrentView::changed, this, &StudyControls::refresh);
    connect(&results, &Results::solved, this, &StudyControls::refresh);
    connect(&results, &Results::studied, this, &StudyControls::refresh);
}

QLineEdit* StudyControls::makeEntry(const QString& name, int characters, const std::function<void(QLineEdit*)>& commit)
{
    auto* entry = withName(new QLineEdit, name);
    entry->setFixedWidth(characters * fontMetrics().horizontalAdvance('0') + 12);
    connect(entry, &QLineEdit::editingFinished, this, [entry, commit] {
        if (entry->isModified()) {
            entry->setModified(false);
            commit(entry);
        }
    });
    return entry;
}

StudyControls::Form StudyControls::makeForm(const Study& study)
{
    using Control = StudySetting::Control;
    QBoxLayout* left = makeRow();
    QBoxLayout* right = makeRow();
    QBoxLayout* column = makeColumn();
    Form form;
    for (const StudySetting& setting : study.settings({})) {
        if (setting.control == Control::Text)
            form.controls.push_back(addText(setting, *left));
        else if (setting.control == Control::Ranges)
            form.controls.push_back(addRanges(setting.parameter, *left, *column));
        else if (setting.control == Control::Pasted)
            form.controls.push_back(addPasted(setting, *column));
        else if (setting.control == Control::Choice)
            form.controls.push_back(addChoice(setting.parameter, *right));
        else
            form.controls.push_back(addReset(setting, *right));
    }
    left->addStretch(1);
    left->addLayout(right);
    if (left->count() > 2 || right->count() > 0)
        column->insertWidget(0, widgetOf(left));
    else
        delete left;
    form.widget = widgetOf(column);
    return form;
}

StudyControls::Show StudyControls::addText(const StudySetting& setting, QBoxLayout& row)
{
    const Parameter& parameter = setting.parameter;
    QLineEdit* entry = makeEntry(parameter.title, parameter.type == Parameter::Type::Number ? numberWidth : listWidth,
                                 [this, parameter](QLineEdit* source) { commit(parameter, source->text(), source); });
    addParts(&row, {makeLabel(setting.label), entry});
    return [entry](const Shown& shown) {
        entry->setEnabled(shown.mayChange);
        const bool isOnlyRead = !shown.mayChange && shown.value.typeId() == QMetaType::Double;
        showText(*entry, isOnlyRead ? readableNumber(shown.value.toDouble()) : valueText(shown.parameter, shown.value));
        entry->setPlaceholderText(shown.chosen.isEmpty() ? shown.parameter.placeholder : shown.chosen.join(", "));
    };
}

StudyControls::Show StudyControls::addChoice(const Parameter& parameter, QBoxLayout& row)
{
    QComboBox* box = makeComboBox(parameter.title);
    qsizetype longest = 0;
    for (const Choice& choice : parameter.choices)
        longest = std::max(longest, choice.title.size());
    box->setMinimumContentsLength(std::min(static_cast<int>(longest) + 1, choiceWidth));
    connect(box, &QComboBox::activated, this, [this, parameter, box] { commit(parameter, box->currentData(), box); });
    row.addWidget(box);
    return [box](const Shown& shown) {
        box->setEnabled(shown.mayChange);
        fillComboBox(*box, itemsOf(shown.parameter.choices), shown.value);
    };
}

StudyControls::Show StudyControls::addReset(const StudySetting& setting, QBoxLayout& row)
{
    const Parameter& parameter = setting.parameter;
    QLabel* hint = makeLabel(setting.label, "muted");
    QToolButton* reset = makeButton(parameter.title, parameter.title, {});
    connect(reset, &QToolButton::clicked, this, [this, parameter, reset] { commit(parameter, QString(), reset); });
    addParts(&row, {hint, reset});
    return [hint, reset](const Shown& shown) {
        reset->setVisible(shown.value.isValid());
        hint->setVisible(!shown.value.isValid() && shown.mayChange);
    };
}

StudyControls::Show StudyControls::addPasted(const StudySetting& setting, QBoxLayout& column)
{
    const Parameter& parameter = setting.parameter;
    auto* box = new PasteBox(parameter.title, setting.label);
    connect(box, &PasteBox::changed, this,
            [this, parameter, box](const QString& text) { commit(parameter, text, box); });
    connect(box, &PasteBox::failed, this, [this](const QString& message) { showOrHide(*mFault, message); });
    column.addWidget(box);
    return [box](const Shown& shown) {
        box->setEnabled(shown.mayChange);
        box->showStored(shown.value.toString());
    };
}

StudyControls::Show StudyControls::addRanges(const Parameter& parameter, QBoxLayout& row, QBoxLayout& column)
{
    const auto rows = std::make_shared<std::vector<RangeRow>>(static_cast<std::size_t>(parameter.max));
    const auto commitAll = [this, parameter, rows](QWidget* source) { commitRanges(parameter, *rows, source); };
    for (RangeRow& range : *rows) {
        const bool isFirst = &range == &rows->front();
        range.key = makeComboBox(isFirst ? tr("Setting to vary") : tr("Second setting to vary"));
        range.key->setMinimumContentsLength(choiceWidth + 1);
        connect(range.key, &QComboBox::activated, this, [commitAll, box = range.key] { commitAll(box); });
        range.parts = {makeEntry(isFirst ? tr("From") : tr("Second from"), numberWidth, commitAll),
                       makeEntry(isFirst ? tr("To") : tr("Second to"), numberWidth, commitAll),
                       makeEntry(isFirst ? tr("Points") : tr("Second points"), countWidth, commitAll)};
        range.details = widgetOf(makeRow({makeLabel(tr("from")), range.parts[0], makeLabel(tr("to")), range.parts[1],
                                          makeLabel(tr("points")), range.parts[2]}));
        range.details->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

        QLabel* lead = makeLabel(isFirst ? tr("Vary") : tr("and"));
        lead->setMinimumWidth(
            std::max(fontMetrics().horizontalAdvance(tr("Vary")), fontMetrics().horizontalAdvance(tr("and"))) + 4);
        QBoxLayout* line = makeRow({lead, range.key, range.details});
        if (isFirst)
            row.addLayout(line);
        else
            column.addWidget(widgetOf(addParts(line, {spacer})));
    }
    return [this, rows](const Shown& shown) { showRanges(shown, *rows); };
}

void StudyControls::commit(const Parameter& parameter, const QVariant& value, QWidget* source)
{
    try {
        mEditor.edit(tr("Change the study"), [&](Experiment& experiment) {
            findSetting(studySettings(mEditor.scenario()), parameter.key).set(experiment.study, value);
            for (const QString& key : parameter.resets)
                experiment.study.remove(key);
        });
        mFault->hide();
        setRole(*source, "");
    } catch (const InputError& error) {
        showOrHide(*mFault, error.message());
        setRole(*source, "invalid");
    }
}

void StudyControls::commitRanges(const Parameter& parameter, const std::vector<RangeRow>& rows, QWidget* source)
{
    if (!mResults.comparison())
        return;
    const RunSpec& spec = mResults.focusRun().spec;
    const std::vector<Variable> variables = variablesOf(*spec.scenario, spec.settings);
    QStringList variations;
    for (const RangeRow& range : rows) {
        const QString key = range.key->currentData().toString();
        if (const auto variable = std::ranges::find(variables, key, &Variable::key);
            source == range.key && variable != variables.end()) {
            variations << defaultVariation(spec, *variable);
        } else if (!key.isEmpty()) {
            const QString count = range.parts[2]->text().trimmed();
            variations << key + '=' + range.parts[0]->text() + ':' + range.parts[1]->text() +
                              (count.isEmpty() ? count : ':' + count) + (range.logarithmic ? ":log" : "");
        }
    }
    commit(parameter, variations, source);
}

void StudyControls::showRanges(const Shown& shown, std::vector<RangeRow>& rows)
{
    const RunSpec& spec = mResults.comparison()->baselineOwners().front()->spec;
    for (qsizetype index = 0; index < std::ssize(rows); ++index) {
        RangeRow& range = rows[index];
        const QString variation = shown.value.toStringList().value(index);
        const QString key = variation.section('=', 0, 0).trimmed();
        ComboItems keys;
        if (index > 0)
            keys.append({tr("nothing else"), QString()});
        for (const Variable& variable : variablesOf(*spec.scenario, spec.settings))
            keys.append({variable.title, variable.key});
        if (std::ranges::count(keys, key, &std::pair<QString, QVariant>::second) == 0)
            keys.append({key, key});
        fillComboBox(*range.key, keys, key);
        QStringList parts = variation.section('=', 1).split(':');
        range.logarithmic = parts.removeAll("log") > 0;
        for (int part = 0; part < 3; ++part)
            showText(*range.parts[part], parts.value(part));
        range.parts[2]->setPlaceholderText(shown.chosen.value(index));
        range.details->setVisible(!key.isEmpty());
        range.details->setEnabled(shown.mayChange);
        range.key->setEnabled(shown.mayChange);
    }
}

void StudyControls::refresh()
{
    const Study* study = findView(mView.state().view).study;
    for (const auto& [id, form] : mForms.asKeyValueRange())
        form.widget->setVisible(id == mView.state().view);
    setVisible(study != nullptr && !mForms[study->id].controls.empty());
    if (std::exchange(mShownStudy, study) != study)
        mFault->hide();
    if (study == nullptr)
        return;
    const Experiment& experiment = mEditor.experiment();
    const bool isSolved = mResults.comparison() && mResults.comparison()->experiment.scenario == experiment.scenario;
    const std::shared_ptr<const ShownStudy> done = mResults.study();
    const std::vector<StudySetting> settings = study->settings(mEditor.scenario());
    for (std::size_t i = 0; i < settings.size(); ++i) {
        const StudySetting& setting = settings[i];
        if (!isSolved && (setting.fitTo != nullptr || setting.control == StudySetting::Control::Ranges))
            continue;
        const QString& key = setting.parameter.key;
        Shown shown{.parameter = setting.parameter,
                    .chosen = done ? done->result.chosen[key] : QStringList(),
                    .mayChange = mEditor.mayChange("study." + key)};
        if (setting.fitTo != nullptr)
            setting.fitTo(*mResults.comparison()->baselineOwners().front(), shown.parameter);
        shown.value = experiment.study.value(key, shown.parameter.defaultValue);
        mForms[study->id].controls.at(i)(shown);
    }
}

} // namespace pursuit
