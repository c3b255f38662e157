// The sweep and the search for the best setting, which both record one metric over a range of settings.

#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/plots/csv.h"
#include "core/plots/json.h"
#include "core/plots/studies.h"
#include "core/plots/sweep_figure.h"
#include "core/study/problem_kind.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

constexpr std::size_t mostListedValues = 400;

QJsonObject sweepJson(const Sweep& sweep)
{
    const auto ofRun = [&](const SweepRun& result) {
        QJsonObject fields{{"values", jsonNumbers(result.values)}, {"findings", findingsJson(result.findings)}};
        if (sweep.recordsError()) {
            QJsonArray below;
            for (std::size_t i = 0; i < result.values.size(); ++i)
                below << jsonNumber(result.below(i));
            fields["below"] = below;
        }
        if (result.best)
            fields["best"] = QJsonObject{{sweep.variations.front().variable.key, jsonNumber(result.best->at)},
                                         {sweep.metric.id, jsonNumber(result.best->value)}};
        return runJson(result.run.spec, fields);
    };
    return runsJson(sweep.runs.front().run.spec, jsonArray(sweep.runs, ofRun),
                    {{"metric", sweep.metric.id}, {"vary", variationsJson(sweep.variations)}});
}

QByteArray sweepCsv(const Sweep& sweep)
{
    QStringList columns;
    for (const Variation& variation : sweep.variations)
        columns << variation.variable.key;
    QByteArray text = csvHeader(columns << sweep.metric.id);
    for (const SweepRun& result : sweep.runs) {
        for (std::size_t i = 0; i < result.values.size(); ++i)
            text += csvRow(result.run.spec, listOf(sweep.pointAt(i)) << csvError(result.values[i], result.below(i)));
    }
    return text;
}

Listing sweepListing(const Sweep& sweep)
{
    if (sweep.runs.front().values.size() > mostListedValues)
        return {.remark = Tr::tr("For every value, add --json, or export the sweep view to a CSV file.")};
    Table table;
    for (const Variation& variation : sweep.variations)
        table.header << variation.variable.key;
    for (const SweepRun& run : sweep.runs)
        table.header << run.run.spec.shortLabel;
    for (std::size_t i = 0; i < sweep.runs.front().values.size(); ++i) {
        QStringList& cells = table.rows.emplace_back().cells;
        for (const double value : sweep.pointAt(i))
            cells << readableNumber(value);
        for (const SweepRun& run : sweep.runs)
            cells << (run.bounds.contains(i) ? errorText(run.values[i], run.below(i)) : readableNumber(run.values[i]));
    }
    return {{table, QString()}};
}

StudySetting metricSetting(const ScenarioInfo& scenario)
{
    std::vector<Choice> choices;
    for (const MetricInfo& metric : metricsOf(scenario))
        choices.push_back({metric.id, metric.title});
    const auto read = [](const Parameter& parameter, const QVariant& given) {
        const QString prefix = "metrics."; // as JSON has them
        QString name = given.toString().trimmed();
        if (name.startsWith(u"final.") ||
            name.startsWith(driftPrefix)) // the study checks it, since only a problem knows its variables
            return name;
        return requireName(name.startsWith(prefix) ? name.mid(prefix.size()) : name, idsOf(parameter.choices),
                           Tr::tr("There is no metric \"%1\"."));
    };
    const auto fitTo = [](const RunResult& run, Parameter& metric) {
        if (std::isnan(run.solution.closestGap))
            std::erase_if(metric.choices, [](const Choice& choice) { return choice.id == "closest_gap"; });
        for (const MetricInfo& drift : driftMetrics(*run.solution.problem))
            metric.choices.push_back({drift.id, drift.title});
        constexpr std::size_t mostOffered = 12;
        const std::vector<MetricInfo> finals = finalValues(run.layout());
        for (const MetricInfo& value : std::span(finals).first(std::min(finals.size(), mostOffered)))
            metric.choices.push_back({value.id, value.title});
        metric.defaultValue = kindOf(*run.spec.scenario).defaultMetric(*run.spec.scenario, *run.solution.problem);
    };
    return {.parameter = {.key = "metric",
                          .type = Parameter::Type::Choice,
                          .title = Tr::tr("Metric"),
                          .help = Tr::tr("Sweep: what to record: %1, or a scenario's own metric.")
                                      .arg(idsOf(choices).join(", ") + ", final.NAME, drift.NAME"),
                          .choices = choices,
                          .argument = "NAME",
                          .parse = read},
            .control = StudySetting::Control::Choice,
            .fitTo = fitTo};
}

StudySetting goalSetting()
{
    return {.parameter = {.key = "goal",
                          .type = Parameter::Type::Choice,
                          .title = Tr::tr("Goal"),
                          .defaultValue = "maximize",
                          .choices = {{"maximize", Tr::tr("Greatest")}, {"minimize", Tr::tr("Least")}}},
            .control = StudySetting::Control::Choice};
}

StudyResult sweepResult(Sweep computed)
{
    const auto sweep = std::make_shared<const Sweep>(std::move(computed));
    const auto open = [sweep](Experiment& experiment, const figure::Point& place) {
        adoptPoint(experiment, *sweep, nearestSweepPoint(*sweep, place));
    };
    StudyResult result{.content = [sweep] { return sweepContent(*sweep); },
                       .json = [sweep] { return sweepJson(*sweep); },
                       .csv = [sweep] { return sweepCsv(*sweep); },
                       .click =
                           ChartAction{Tr::tr("Click to open this run"), Tr::tr("Open a point of the sweep"), open}};
    if (!sweep->runs.front().best)
        result.listing = [sweep] { return sweepListing(*sweep); };
    for (const Variation& variation : sweep->variations)
        result.chosen["vary"] << QString::number(variation.count);
    return result;
}

} // namespace

StudySetting varySetting(const ScenarioInfo& scenario, double most)
{
    const auto read = [&scenario](const Parameter& parameter, const QVariant& given) {
        QStringList keys;
        for (const QString& variation : given.toStringList())
            keys << parseVariation(scenario, variation).variable.key;
        if (keys.size() > 2 || keys.removeDuplicates() > 0)
            throw InputError(Tr::tr("vary: give one setting, or two different ones."), parameter.key);
        return given.toStringList();
    };
    return {.parameter = {.key = "vary",
                          .type = Parameter::Type::Lines,
                          .help = Tr::tr(
                              "Sweep, optimize and shoot: what to vary. Twice for a map; add :log for even ratios."),
                          .max = most,
                          .argument = "KEY=FROM:TO:COUNT",
                          .repeats = true,
                          .parse = read},
            .control = StudySetting::Control::Ranges,
            .fitTo = [](const RunResult& run, Parameter& vary) { vary.defaultValue = defaultVariation(run.spec); }};
}

Study sweepStudy()
{
    return {
        .id = "sweep",
        .tab = [] { return Tr::tr("Sweep"); },
        .heading = [] { return Tr::tr("Sweep"); },
        .hint = [] { return Tr::tr("Click a point to open that run."); },
        .isUsual =
            [](const Experiment& experiment, const QString& view) {
                return experiment.study.contains("vary") && !experiment.study.contains("hit") &&
                       view != optimumStudy().id && view != shootingStudy().id;
            },
        .settings =
            [](const ScenarioInfo& scenario) { return std::vector{varySetting(scenario, 2), metricSetting(scenario)}; },
        .run =
            [](const StudyRequest& request) {
                return sweepResult(studySweep(request.registry, request.experiment, request.progress));
            }};
}

Study optimumStudy()
{
    return {.id = "optimize",
            .otherSpelling = "optimise",
            .tab = [] { return Tr::tr("Optimise"); },
            .heading = [] { return Tr::tr("The best setting"); },
            .hint = [] { return Tr::tr("The large dot is the best. Click it to open that run."); },
            .settings =
                [](const ScenarioInfo& scenario) {
                    return std::vector{varySetting(scenario, 1), goalSetting(), metricSetting(scenario)};
                },
            .run =
                [](const StudyRequest& request) {
                    return sweepResult(studyOptimum(request.registry, request.experiment, request.progress));
                }};
}

} // namespace pursuit
