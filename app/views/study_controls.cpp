#include "app/views/study_controls.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/base/numbers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace pursuit {
namespace {

void showText(QLineEdit& entry, const QString& text)
{
    if (entry.text() != text && !(entry.hasFocus() && entry.isModified())) {
        entry.setText(text);
        entry.setCursorPosition(0);
        setRole(entry, "");
    }
}

QString listText(const std::vector<double>& numbers)
{
    QStringList parts;
    std::ranges::transform(numbers, std::back_inserter(parts), exactNumber);
    return parts.join(", ");
}

} // namespace

StudyControls::StudyControls(Editor& editor, const CurrentView& currentView, const Results& results)
    : mEditor(editor),
      mView(currentView),
      mResults(results),
      mMetric(makeComboBox(tr("Metric"))),
      mGoal(makeComboBox(tr("Goal"))),
      mFault(makeLabel({}, "fault", true)),
      mLadder(makeLadderRow()),
      mFirstAxis(makeVaryRow(0)),
      mSecondAxis(makeVaryRow(1))
{
    setLayout(makeColumn({mLadder, mFirstAxis, mSecondAxis, mFault}));
    mFault->hide();
    connect(mMetric, &QComboBox::activated, this, [this] { commit("metric", mMetric->currentData(), mMetric); });
    connect(mGoal, &QComboBox::activated, this, [this] { commit("goal", mGoal->currentData(), mGoal); });
    connect(&editor, &Editor::workbookChanged, this, &StudyControls::refresh);
    connect(&editor, &Editor::lockChanged, this, &StudyControls::refresh);
    connect(&currentView, &CurrentView::changed, this, &StudyControls::refresh);
    connect(&results, &Results::solved, this, &StudyControls::refresh);
    connect(&results, &Results::studied, this, &StudyControls::refresh);
}

QLineEdit* StudyControls::makeEntry(const QString& name, int characters, const std::function<void(QLineEdit*)>& commit)
{
    auto* entry = new QLineEdit;
    entry->setAccessibleName(name);
    entry->setFixedWidth(characters * fontMetrics().horizontalAdvance('0') + 12);
    connect(entry, &QLineEdit::editingFinished, this, [entry, commit] {
        if (entry->isModified()) {
            entry->setModified(false);
            commit(entry);
        }
    });
    return entry;
}

QWidget* StudyControls::makeLadderRow()
{
    mSteps = makeEntry(tr("Numbers of steps"), 32, [this](QLineEdit* entry) { commit("steps", entry->text(), entry); });
    mAt = makeEntry(tr("Time of measuring"), 8, [this](QLineEdit* entry) { commit("at", entry->text(), entry); });
    mResetFit = makeButton(tr("Reset the fit"), tr("Reset the fit"), [this] { commit("fit", QString(), mResetFit); });
    mFitHint = makeLabel(tr("Drag the band's edges to fit other points."), "muted");
    QBoxLayout* row = makeRow({makeLabel(tr("Steps")), mSteps, makeLabel(tr("measured at t =")), mAt});
    row->addStretch();
    row->addWidget(mFitHint);
    row->addWidget(mResetFit);
    return widgetOf(row);
}

QWidget* StudyControls::makeVaryRow(std::size_t index)
{
    VaryRow& axis = mRows[index];
    axis.key = makeComboBox(index == 0 ? tr("Setting to vary") : tr("Second setting to vary"));
    axis.key->setMinimumContentsLength(15);
    const QStringList names = index == 0 ? QStringList{tr("From"), tr("To"), tr("Points")}
                                         : QStringList{tr("Second from"), tr("Second to"), tr("Second points")};
    for (int part = 0; part < 3; ++part)
        axis.range[part] =
            makeEntry(names[part], part == 2 ? 5 : 8, [this](QLineEdit* entry) { commitVariations(entry, false); });
    axis.details = widgetOf(makeRow({makeLabel(tr("from")), axis.range[0], makeLabel(tr("to")), axis.range[1],
                                     makeLabel(tr("points")), axis.range[2]}));
    axis.details->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(axis.key, &QComboBox::activated, this, [this, box = axis.key] { commitVariations(box, true); });

    QLabel* lead = makeLabel(index == 0 ? tr("Vary") : tr("and"));
    lead->setMinimumWidth(
        std::max(fontMetrics().horizontalAdvance(tr("Vary")), fontMetrics().horizontalAdvance(tr("and"))) + 4);
    QBoxLayout* row = makeRow({lead, axis.key, axis.details});
    row->addStretch();
    if (index == 0) {
        mGoal->setMinimumContentsLength(9);
        mMetric->setMinimumContentsLength(14);
        row->addWidget(mGoal);
        row->addWidget(mMetric);
    }
    return widgetOf(row);
}

void StudyControls::commit(const QString& key, const QVariant& value, QWidget* source)
{
    try {
        mEditor.edit(tr("Change the study"), [&](Experiment& experiment) {
            setStudySetting(mEditor.scenario(), experiment.study, key, value);
            if (key == "steps")
                experiment.study.fit.clear();
        });
        mFault->hide();
        setRole(*source, "");
    } catch (const InputError& error) {
        mFault->setText(error.message());
        mFault->show();
        setRole(*source, "invalid");
    }
}

void StudyControls::commitVariations(QWidget* source, bool keyChanged)
{
    if (!mResults.comparison())
        return;
    const RunSpec& spec = mResults.focusRun().spec;
    const std::vector<Variable> variables = variablesOf(*spec.scenario, spec.settings);
    QStringList variations;
    for (const VaryRow& axis : std::span(mRows).first(mView.state().view == "sweep" ? 2 : 1)) {
        const QString key = axis.key->currentData().toString();
        if (const auto variable = std::ranges::find(variables, key, &Variable::key);
            keyChanged && source == axis.key && variable != variables.end()) {
            variations << defaultVariation(spec, *variable);
        } else if (!key.isEmpty()) {
            const QString count = axis.range[2]->text().trimmed();
            variations << key + '=' + axis.range[0]->text() + ':' + axis.range[1]->text() +
                              (count.isEmpty() ? count : ':' + count) + (axis.logarithmic ? ":log" : "");
        }
    }
    commit("vary", variations, source);
}

void StudyControls::refresh()
{
    const QString& kind = mView.state().view;
    for (const auto& [key, control] : std::initializer_list<std::pair<QString, QWidget*>>{{"steps", mSteps},
                                                                                          {"at", mAt},
                                                                                          {"metric", mMetric},
                                                                                          {"goal", mGoal},
                                                                                          {"vary", mSecondAxis},
                                                                                          {"vary", mRows[0].key},
                                                                                          {"vary", mRows[0].details}})
        control->setEnabled(mEditor.mayChange("study." + key));
    mLadder->setVisible(kind == "convergence" || kind == "work");
    mFirstAxis->setVisible(kind == "sweep" || kind == "optimize");
    mSecondAxis->setVisible(kind == "sweep");
    mGoal->setVisible(kind == "optimize");
    setVisible(!mLadder->isHidden() || !mFirstAxis->isHidden());
    if (!mLadder->isHidden())
        refreshLadder();
    else if (!mFirstAxis->isHidden() && mResults.comparison() &&
             mResults.comparison()->experiment.scenario == mEditor.experiment().scenario)
        refreshVariations(*mResults.comparison()->baselineOwners().front());
}

void StudyControls::refreshLadder()
{
    const StudySettings& study = mEditor.experiment().study;
    showText(*mSteps, listText(study.steps));
    showText(*mAt, study.at ? exactNumber(*study.at) : QString());
    const bool fits = mView.state().view == "convergence";
    mResetFit->setVisible(fits && !study.fit.empty());
    mFitHint->setVisible(fits && study.fit.empty() && mEditor.mayChange("study.fit"));

    // Empty fields show what the study chose.
    mSteps->setPlaceholderText(tr("automatic"));
    const Study* result = mResults.study() ? &mResults.study()->study : nullptr;
    if (const auto* convergence = std::get_if<Convergence>(result); convergence != nullptr && fits) {
        std::vector<double> steps;
        std::ranges::transform(convergence->runs.front().points, std::back_inserter(steps), &Measurement::steps);
        mSteps->setPlaceholderText(listText(steps));
        mAt->setPlaceholderText(readableNumber(convergence->at));
    } else if (const auto* work = std::get_if<WorkStudy>(result)) {
        mAt->setPlaceholderText(readableNumber(work->at));
    }
}

void StudyControls::refreshVariations(const RunResult& run)
{
    const Experiment& experiment = mEditor.experiment();
    QList<std::pair<QString, QVariant>> metrics;
    for (const MetricInfo& metric : metricsOf(*run.spec.scenario)) {
        if (metric.id != "closest_gap" || !std::isnan(run.solution.closestGap))
            metrics.append({metric.title, metric.id});
    }
    fillComboBox(*mMetric, metrics, metricOf(experiment, *run.spec.scenario, *run.solution.problem));
    fillComboBox(*mGoal, {{tr("Greatest"), "maximize"}, {tr("Least"), "minimize"}},
                 experiment.study.minimize ? "minimize" : "maximize");

    const QStringList variations = variationsOf(experiment, run.spec);
    for (int index = 0; index < 2; ++index) {
        VaryRow& axis = mRows[index];
        const QString key = variations.value(index).section('=', 0, 0).trimmed();
        QList<std::pair<QString, QVariant>> keys;
        if (index > 0)
            keys.append({tr("nothing else"), QString()});
        for (const Variable& variable : variablesOf(*run.spec.scenario, run.spec.settings))
            keys.append({variable.title, variable.key});
        if (std::ranges::count(keys, key, &std::pair<QString, QVariant>::second) == 0)
            keys.append({key, key});
        fillComboBox(*axis.key, keys, key);
        QStringList parts = variations.value(index).section('=', 1).split(':');
        axis.logarithmic = parts.removeAll("log") > 0;
        axis.details->setVisible(!key.isEmpty());
        for (int part = 0; part < 3; ++part)
            showText(*axis.range[part], parts.value(part));
        const Sweep* sweep = mResults.study() ? std::get_if<Sweep>(&mResults.study()->study) : nullptr;
        if (sweep != nullptr && index < std::ssize(sweep->variations))
            axis.range[2]->setPlaceholderText(QString::number(sweep->variations[index].count));
    }
}

} // namespace pursuit
