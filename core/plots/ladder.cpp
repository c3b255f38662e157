#include "core/plots/ladder.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/inspect/projection.h"
#include "core/plots/json.h"
#include "core/settings/solver_settings.h"
#include "core/solve/time_text.h"
#include "core/study/summary.h"

namespace pursuit {

using namespace figure;

Axis errorAxis(double at, const sdk::Layout& layout)
{
    const QString unit = commonUnit(layout);
    Text title = quantity(Tr::tr("Error at"), "t", {});
    title.push_back({" = " + withUnit(readableNumber(layout.clock.timeAt(at), 4), layout.timeUnit)});
    if (!unit.isEmpty())
        title.push_back({" (" + unit + ')'});
    return {title, true};
}

Curve trialCurve(Measurements points, double Measurement::* x, const StudyRun& run)
{
    Curve curve{.style = runStyle(run.spec.lineStyle), .name = run.spec.shortLabel};
    for (const Measurement& point : points)
        curve.points.push_back(point.error > 0 ? Point{point.*x, point.error, 0} : gap);
    return curve;
}

void finishErrorAxis(Figure& figure, double scale)
{
    const Range errors = boxOf(figure.content.curves)[1];
    limitDecades(figure.axes[1], errors, scale > 0 ? scale : 1);
    if (errors.isEmpty())
        figure.note = Tr::tr("No run has an error above zero that can be measured at this time.");
}

QJsonArray pointsJson(const std::vector<Measurement>& points)
{
    return jsonArray(points, [](const Measurement& point) {
        return QJsonObject{{"steps", point.steps},
                           {"step", jsonNumber(point.step)},
                           {"tolerance", jsonNumber(point.tolerance)},
                           {"error", jsonNumber(point.error)},
                           {"below", jsonNumber(point.below)},
                           {"evaluations", point.evaluations}};
    });
}

QString errorsHeading(double at, const sdk::Layout& layout)
{
    return Tr::tr("Error at %1:").arg(timeText(at, layout));
}

QVariant readStepCounts(const QString& key, const QVariant& value, qsizetype most, const QString& complaint)
{
    const Parameter list{.key = key, .type = Parameter::Type::List, .min = 1, .optional = true};
    const Parameter count{.key = key, .type = Parameter::Type::Integer, .min = 1};
    const QString text = value.toString().trimmed();
    std::vector<double> counts;
    for (const QVariant& item :
         checkedValue(list, isText(value) && !text.startsWith('[') ? QVariant('[' + text + ']') : value).toList())
        counts.push_back(checkedValue(count, item).toDouble());
    std::ranges::sort(counts);
    counts.erase(std::ranges::unique(counts).begin(), counts.end());
    if (counts.size() == 1 || std::ssize(counts) > most)
        throw InputError(complaint, key);
    return listOf(counts);
}

std::vector<StudySetting> ladderSettings(const ScenarioInfo& /*scenario*/)
{
    static constexpr qsizetype mostLadderSteps = 60;
    const auto readLadder = [](const Parameter& parameter, const QVariant& given) {
        return readStepCounts(
            parameter.key, given, mostLadderSteps,
            Tr::tr("steps: give from 2 to %1 different numbers of steps, as in 10,20,40.").arg(mostLadderSteps));
    };
    return {{.parameter = {.key = "steps",
                           .type = Parameter::Type::List,
                           .title = Tr::tr("Numbers of steps"),
                           .help = Tr::tr("Convergence and work: the numbers of equal steps to try."),
                           .placeholder = Tr::tr("automatic"),
                           .resets = {"fit"},
                           .argument = "N,N,...",
                           .parse = readLadder},
             .label = Tr::tr("Steps")},
            {.parameter = {.key = "at",
                           .title = Tr::tr("Time of measuring"),
                           .help = Tr::tr("Convergence and work: when to measure; by default before the first event."),
                           .min = -latestTime,
                           .max = latestTime,
                           .optional = true,
                           .argument = "T"},
             .label = Tr::tr("measured at t =")}};
}

} // namespace pursuit
