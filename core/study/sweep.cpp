#include "core/study/sweep.h"

#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/scalar_search.h"
#include "core/base/tr.h"
#include "core/experiment/idle_setting.h"
#include "core/study/problem_kind.h"
#include "core/study/trials.h"

#include <mutex>
#include <numbers>

namespace pursuit {
namespace {

constexpr std::size_t curvePoints = 121;
constexpr std::size_t mapPoints = 41;
constexpr std::size_t scanPoints = 181;
constexpr std::size_t peaksRefined = 5;
constexpr double besideAnEnd = 1e-6; // of the space between two points

/// Refuses what would only give a flat line or nothing at all.
void checkVariation(const Variation& variation, const std::vector<StudyRun>& runs)
{
    const Variable& variable = variation.variable;
    const RunSpec& first = runs.front().spec;
    variable.valueWith(settingValue(first.settings, variable.parameter.key), variation.from);
    if (variable.parameter.key.contains('.') && !settingValue(first.settings, variable.parameter.key).isValid()) {
        QStringList known;
        for (const Variable& other : variablesOf(*first.scenario, first.settings)) {
            if (other.key.section('.', 0, 0) == variable.key.section('.', 0, 0))
                known << other.key;
        }
        throw InputError(Tr::tr("vary: there is no %1.").arg(variable.key) + ' ' + suggestion(variable.key, known),
                         "vary");
    }
    const auto matters = [&](const StudyRun& run) {
        return isActive(variable.parameter, run.spec.settings) && affects(variable.parameter, run.spec.method);
    };
    if (std::ranges::none_of(runs, matters))
        throw InputError(Tr::tr("vary: %1 has no effect with these settings and schemes.").arg(variable.key), "vary");
}

/// A sweep that has only its metric so far.
Sweep recording(const QString& metric, const ScenarioInfo& scenario, const sdk::Problem& problem)
{
    const sdk::Layout& layout = problem.layout;
    std::vector<MetricInfo> common = metricsOf(scenario);
    std::ranges::move(driftMetrics(problem), std::back_inserter(common));
    if (const auto found = std::ranges::find(common, metric, &MetricInfo::id); found != common.end())
        return {.metric = *found, .layout = layout};
    const std::vector<MetricInfo> finals = finalValues(layout);
    QStringList ids;
    std::ranges::transform(finals, std::back_inserter(ids), &MetricInfo::id);
    if (!ids.contains(metric))
        throw InputError("metric: " + Tr::tr("There is no metric \"%1\".").arg(metric) + ' ' +
                             suggestion(metric, ids + idsOf(common)),
                         "metric");
    const auto variable = static_cast<std::size_t>(ids.indexOf(metric));
    return {.metric = finals[variable], .layout = layout, .variable = variable};
}

Sweep prepare(const Registry& registry, const Experiment& experiment, std::size_t defaultCount)
{
    const std::vector<StudyRun> runs = studyRuns(registry, experiment);
    const RunSpec& first = runs.front().spec;
    const auto problem = buildProblem(first);
    for (const StudyRun& run : runs) {
        if (problemSettings(run.spec) == problemSettings(first))
            checkSuits(*problem, run.spec.method);
    }
    Sweep sweep = recording(
        experiment.study.value("metric", kindOf(*first.scenario).defaultMetric(*first.scenario, *problem)).toString(),
        *first.scenario, *problem);
    const QStringList texts = experiment.study.contains("vary") ? experiment.study["vary"].toStringList()
                                                                : QStringList{defaultVariation(first)};
    auto total = static_cast<double>(runs.size());
    std::vector<Finding> doubts;
    for (const QString& text : texts) {
        Variation& variation = sweep.variations.emplace_back(parseVariation(*first.scenario, text));
        checkVariation(variation, runs);
        if (variation.count == 0) {
            variation.count = texts.size() == 1 ? defaultCount : mapPoints;
            if (variation.variable.parameter.type == Parameter::Type::Integer && !variation.logarithmic)
                variation.count = static_cast<std::size_t>(
                    std::min(std::abs(variation.to - variation.from) + 1, static_cast<double>(variation.count)));
        }
        total *= static_cast<double>(variation.count);
        const double furthest = std::max(std::abs(variation.from), std::abs(variation.to));
        if (const auto doubt = doubtAbout(variation.variable.parameter, furthest))
            doubts.push_back({doubt->code, doubt->message});
        QList<QVariantMap> settings;
        for (const StudyRun& run : runs)
            settings << run.spec.settings;
        if (variation.variable.parameter.key.count('.') == 2) {
            if (const QString idle = whyIdle(*first.scenario, variation.variable.parameter, settings); !idle.isEmpty())
                doubts.push_back({{}, idle});
        }
    }
    if (total > mostSweepRuns)
        throw InputError(
            Tr::tr("vary: this sweep has %1 runs, and the limit is 10 million.").arg(readableNumber(total)), "vary");
    for (const StudyRun& run : runs)
        sweep.runs.push_back({.run = run, .findings = doubts});
    return sweep;
}

void fill(const Sweep& sweep, SweepRun& result, const Progress& progress)
{
    const std::size_t count =
        sweep.variations.front().count * (sweep.variations.size() > 1 ? sweep.variations.back().count : 1);
    result.values.resize(count);
    result.missed.resize(count);
    std::mutex mutex;
    std::pair<std::size_t, QString> firstFault{count, {}};
    const auto take = [&](std::size_t i, const Trial& trial) {
        result.values[i] = trial.value;
        if (trial.missed || !trial.fault.isEmpty() || !std::isnan(trial.below)) {
            const std::scoped_lock lock(mutex);
            if (!std::isnan(trial.below))
                result.bounds[i] = trial.below;
            result.missed[i] = trial.missed;
            firstFault = trial.fault.isEmpty() ? firstFault : std::min(firstFault, {i, trial.fault});
        }
    };
    tryPoints(sweep, result.run.spec, count, take, progress);
    if (const auto gaps = std::ranges::count_if(result.values, [](double value) { return std::isnan(value); });
        gaps > 0)
        result.findings.push_back({"gaps", Tr::tr("%1 of %2 values could not be computed, and are gaps. The first: %3")
                                               .arg(gaps)
                                               .arg(count)
                                               .arg(firstFault.second)});
    if (!result.bounds.empty())
        result.findings.push_back(
            {"reference-limited", Tr::tr("At %1 of %2 points the error is too close to the numerical "
                                         "reference's own to be measured, so only a bound is known.")
                                      .arg(result.bounds.size())
                                      .arg(count)});
    if (const auto misses = std::count(result.missed.begin(), result.missed.end(), true); misses > 0)
        result.findings.push_back({"unresolved", Tr::tr("At %1 of %2 points the run was unresolved: its value there "
                                                        "comes from a numerical miss, not from an escape.")
                                                     .arg(misses)
                                                     .arg(count)});
}

/// Golden-section search needs no derivative, so it finds the corner where two pursuers tie.
void refine(const Sweep& sweep, SweepRun& result, double sign, const Progress& progress)
{
    const Variation& variation = sweep.variations.front();
    const auto cost = [&](double value, bool missed) {
        return std::isnan(value) || missed ? sdk::never : sign * value;
    };
    const auto scanned = [&](std::size_t i) {
        return i < result.values.size() ? cost(result.values[i], result.missed[i]) : sdk::never;
    };
    std::vector<Minimum> peaks;
    for (std::size_t i = 0; i < result.values.size(); ++i) {
        if (scanned(i) < scanned(i - 1) && scanned(i) <= scanned(i + 1))
            peaks.push_back({static_cast<double>(i), scanned(i)});
    }
    std::ranges::stable_sort(peaks, {}, &Minimum::value);
    peaks.resize(std::min(peaks.size(), peaksRefined));
    std::ranges::stable_sort(peaks, {}, &Minimum::at);

    constexpr double finestShare = 1e-11; // of the range
    const auto last = static_cast<double>(variation.count - 1);
    parallelFor(peaks.size(), [&](std::size_t i) {
        const auto costAt = [&](double index) {
            const Trial trial = tryPoint(sweep, result.run.spec, {variation.valueAt(index)}, progress);
            return cost(trial.value, trial.missed);
        };
        // A best at an end of the range mostly stays there, and one run shows that.
        const bool atEnd = peaks[i].at == 0 || peaks[i].at == last;
        if (atEnd && costAt(std::abs(peaks[i].at - besideAnEnd)) > peaks[i].value)
            return;
        const Minimum found =
            goldenMinimum(costAt, std::max(peaks[i].at - 1, 0.0), std::min(peaks[i].at + 1, last), finestShare * last);
        peaks[i] = found.value < peaks[i].value ? found : peaks[i];
    });

    // Mirror images tie but for rounding, so the first of them is the answer and the rest are mentioned.
    result.best = Optimum();
    if (peaks.empty())
        return;
    const double least = std::ranges::min(peaks, {}, &Minimum::value).value;
    std::erase_if(peaks, [&](const Minimum& peak) { return peak.value > least + 1e-8 * std::abs(least); });
    // Of angles the first is the one nearest to 0, and the small offset prefers the positive one of a pair.
    const auto turn = [&](const Minimum& peak) { return std::abs(variation.valueAt(peak.at) - 1e-3); };
    const Minimum best = variation.variable.isAngle() ? std::ranges::min(peaks, {}, turn) : peaks.front();
    result.best = {variation.valueAt(best.at), sign * best.value};
    if (!result.bounds.empty())
        result.best->below = tryPoint(sweep, result.run.spec, {result.best->at}, progress).below;
    if (std::ranges::count(result.values, result.best->value) > 2)
        result.findings.push_back({{},
                                   Tr::tr("The best value holds over a whole stretch. If that is the end time, a later "
                                          "one would tell its points apart.")});
    else if (best.at < besideAnEnd || best.at > last - besideAnEnd)
        result.findings.push_back(
            {{}, Tr::tr("The best lies at an end of the range, so a wider range may do better.")});
    else if (peaks.size() > 1)
        result.findings.push_back(
            {{}, Tr::tr("The same best value is reached at %1 places in the range.").arg(peaks.size())});
}

} // namespace

std::vector<double> Sweep::pointAt(std::size_t index) const
{
    std::vector<double> point(variations.size());
    for (std::size_t i = variations.size(); i-- > 0; index /= variations[i].count)
        point[i] = variations[i].valueAt(static_cast<double>(index % variations[i].count));
    return point;
}

QString defaultVariation(const RunSpec& spec, const Variable& variable)
{
    if (variable.isAngle())
        return variable.key + "=-180deg:180deg";
    const double value = variable.valueIn(spec.settings);
    SliderRange range{value - std::max(std::abs(value), 1.0), value + std::max(std::abs(value), 1.0)};
    if (variable.key == "step")
        range = {spec.method.endTime / 1000, spec.method.endTime / 10, true};
    else if (variable.parameter.slider && variable.component < 0)
        range = *variable.parameter.slider;
    else if (variable.parameter.type != Parameter::Type::Point && value != 0)
        range = {std::min(value / 2, 2 * value), std::max(value / 2, 2 * value)};
    return variable.key + '=' + QString::number(range.from, 'g', 4) + ':' + QString::number(range.to, 'g', 4) +
           (range.logarithmic ? ":log" : "");
}

QString defaultVariation(const RunSpec& spec)
{
    const std::vector<Variable> variables = variablesOf(*spec.scenario, spec.settings);
    const auto constant = std::ranges::find_if(variables, [](const Variable& variable) {
        return variable.parameter.key.contains('.') && !variable.parameter.slider;
    });
    return defaultVariation(spec, constant == variables.end() ? variables.front() : *constant);
}

Sweep studySweep(const Registry& registry, const Experiment& experiment, const Progress& progress)
{
    Sweep sweep = prepare(registry, experiment, curvePoints);
    for (SweepRun& run : sweep.runs)
        fill(sweep, run, progress.part(1 / static_cast<double>(sweep.runs.size())));
    return sweep;
}

Sweep studyOptimum(const Registry& registry, const Experiment& experiment, const Progress& progress)
{
    if (experiment.study["vary"].toStringList().size() > 1)
        throw InputError(Tr::tr("vary: a search varies one setting. Sweep two to see a map of them."), "vary");
    Sweep sweep = prepare(registry, experiment, scanPoints);
    for (SweepRun& run : sweep.runs) {
        fill(sweep, run, progress.part(1 / static_cast<double>(sweep.runs.size())));
        refine(sweep, run, experiment.study["goal"] == "minimize" ? 1 : -1, progress);
    }
    return sweep;
}

void adoptPoint(Experiment& experiment, const Sweep& sweep, const std::vector<double>& point)
{
    QVariantMap settings = sweep.runs.front().run.spec.settings;
    for (std::size_t i = 0; i < point.size(); ++i) {
        const Variable& variable = sweep.variations[i].variable;
        const QString& key = variable.parameter.key;
        const QVariant value = variable.valueWith(settingValue(settings, key), point[i]);
        checkedValue(variable.parameter, value); // a sweep's range may go beyond the setting's
        replaceValue(settings, key, value);
        SettingValue adopted = value;
        if (variable.isAngle())
            adopted.given = QString::number(point[i] * 180 / std::numbers::pi, 'g', 10) + "°";
        assignToAll(experiment, key, adopted);
    }
}

} // namespace pursuit
