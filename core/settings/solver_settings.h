#pragma once

#include "core/settings/setting.h"

namespace pursuit {

struct Method;

/// No run goes beyond it. It is so late because typed equations may be in any units.
inline constexpr double latestTime = 1e30;

/// They are stored in this order. One of the type Scheme stores a std::shared_ptr<const Scheme> in place of its id.
/// `t_start` is among them only if it has a default.
SettingTable<Method> solverSettings(const QString& timeUnit, double endTime, std::optional<double> startTime);

/// A scenario may declare any other key of the solver's, now or to come, and then has it to itself.
QStringList reservedKeys();

/// Whether a setting matters to this method: a tolerance does not to Euler.
bool affects(const Parameter& parameter, const Method& method);

} // namespace pursuit
