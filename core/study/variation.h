#pragma once

#include "core/experiment/experiment.h"

namespace pursuit {

/// One number that a sweep or a search varies: a setting, an entry of a table, or a component such as `dog.x`.
struct Variable {
    QString key;
    Parameter parameter; ///< The setting that it is, or is part of.
    int component = -1;
    QString title;

    bool isAngle() const { return parameter.type == Parameter::Type::Angle; }
    /// The setting's value when this number is `value` and the rest are as in `checked`.
    QVariant valueWith(const QVariant& checked, double value) const;
    double valueIn(const QVariantMap& checkedSettings) const;
};

/// Those that have an effect under the checked `settings`.
std::vector<Variable> variablesOf(const ScenarioInfo& scenario, const QVariantMap& settings);

struct Variation {
    Variable variable;
    double from = 0;
    double to = 1;
    std::size_t count = 0; ///< 0 if it was not given.
    bool logarithmic = false;

    /// Both ends are included.
    double valueAt(double index) const;
    double indexOf(double value) const;
};

inline constexpr double mostSweepRuns = 1e7;

/// Reads KEY=FROM:TO[:COUNT][:log]. Throws InputError.
Variation parseVariation(const ScenarioInfo& scenario, const QString& text);

/// The solver's metrics and the scenario's own.
std::vector<MetricInfo> metricsOf(const ScenarioInfo& scenario);
/// The largest change of each invariant, as drift.NAME.
std::vector<MetricInfo> driftMetrics(const sdk::Problem& problem);
/// The value of each variable at the end of a run, as final.NAME.
std::vector<MetricInfo> finalValues(const sdk::Layout& layout);

} // namespace pursuit
