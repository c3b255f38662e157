#pragma once

// What the studies of convergence and of work share. Both measure the error at one time for a ladder of steps.

#include "core/plots/csv.h"
#include "core/plots/error_figure.h"
#include "core/plots/studies.h"
#include "core/study/order_fit.h"

#include <QJsonArray>

namespace pursuit {

figure::Axis errorAxis(double at, const sdk::Layout& layout);
figure::Curve trialCurve(Measurements points, double Measurement::* x, const StudyRun& run);
void finishErrorAxis(figure::Figure& figure, double scale);
QJsonArray pointsJson(const std::vector<Measurement>& points);
QString errorsHeading(double at, const sdk::Layout& layout);
/// Different whole numbers in rising order: none, or from 2 to `most`.
QVariant readStepCounts(const QString& key, const QVariant& value, qsizetype most, const QString& complaint);
std::vector<StudySetting> ladderSettings(const ScenarioInfo& scenario);

/// Shades the errors that are too small for the reference to measure, if any point is among them.
template <typename Runs>
void shadeUnclearPoints(const Runs& runs, double Measurement::* x, figure::Figure& chart)
{
    figure::Range across;
    double top = 0;
    for (const auto& run : runs) {
        for (const Measurement& point : run.points) {
            across.include(point.*x);
            top = std::fmax(top, point.below);
        }
    }
    if (top > 0)
        shadeUnclear({{across.low, top, 0}, {across.high, top, 0}}, across.low, across.high, chart);
}

template <typename Runs>
QByteArray measurementsCsv(const Runs& runs)
{
    QByteArray text = csvHeader({"steps", "step", "tolerance", "evaluations", "error"});
    for (const auto& result : runs) {
        for (const Measurement& point : result.points)
            text += csvRow(result.run.spec, {point.steps, point.step, point.tolerance, point.evaluations,
                                             csvError(point.error, point.below)});
    }
    return text;
}

} // namespace pursuit
