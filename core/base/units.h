#pragma once

#include <QString>

#include <optional>

namespace pursuit {

/// How many of `to` make one of `from`. Nothing unless both are known, in any of the program's languages, and measure
/// the same thing. A unit that is not known still matches itself.
std::optional<double> unitRatio(const QString& from, const QString& to);

/// Kilometres for many metres, and hours for many seconds. Otherwise `unit` itself.
QString handierUnit(const QString& unit, double largest);

} // namespace pursuit
