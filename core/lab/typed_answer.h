#pragma once

#include <QString>

#include <vector>

namespace pursuit::lab {

/// A number as people type one: 1,2·10^-3, ≈ 3.97, t = 2/3 s, 1 000. It may end in `unit`, or in another of its kind,
/// which is converted. Throws an InputError that says how to write it.
double typedNumber(const QString& text, const QString& unit = {});

/// Two numbers, as in (0.5, 1) or 0,5; 1. Throws InputError.
std::vector<double> typedPoint(const QString& text);

} // namespace pursuit::lab
