#pragma once

// The fields are a promise to scripts; docs/command-line.md lists them.

#include "core/figure/figure.h"
#include "core/study/comparison.h"
#include "core/study/study_run.h"
#include "core/study/variation.h"

#include <QJsonArray>
#include <QJsonObject>

namespace pursuit {

/// Null if it is not finite.
QJsonValue jsonNumber(double value);
QJsonValue jsonNumber(std::int64_t value);
QJsonArray jsonNumbers(const std::vector<double>& values);

template <typename Items, typename Convert>
QJsonArray jsonArray(const Items& items, Convert convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

/// Agent to position, or variable to value. What `values` does not reach, such as a prescribed agent's slope, is left
/// out.
QJsonObject stateJson(const sdk::Layout& layout, sdk::Values values);
QJsonArray findingsJson(const std::vector<Finding>& findings);
QJsonArray variationsJson(const std::vector<Variation>& variations);
QJsonArray intervalsJson(const std::vector<figure::Range>& intervals);

/// Adds the version of the output's format.
QJsonObject versioned(QJsonObject json);
/// Adds the run's label, scheme and settings.
QJsonObject runJson(const RunSpec& spec, QJsonObject fields);
/// A whole output: `fields`, with the version, the scenario and the runs.
QJsonObject runsJson(const RunSpec& first, const QJsonArray& runs, QJsonObject fields = {});

QJsonObject solveJson(const Comparison& comparison);

} // namespace pursuit
