#pragma once

#include "core/study/error_probe.h"

namespace pursuit {

using Measurements = std::span<const Measurement>;

/// How far a fitted order may be from the textbook's.
inline constexpr double fitSlack = 0.35;

std::vector<double> stepsOf(Measurements points);

/// The least-squares slope of log error against log step. Not a number unless two points have an error above zero.
double fittedOrder(Measurements points);
/// The same between each point and the next.
std::vector<double> pairwiseOrders(Measurements points);
/// The same, but not a number where either error is only a bound.
std::vector<double> measuredOrders(Measurements points);

/// Whether the points show `order`: their fit is close to it, and no neighbouring pair is far from it.
bool showsOrder(Measurements points, int order);

} // namespace pursuit
