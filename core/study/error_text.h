#pragma once

#include <QString>

namespace pursuit {

/// "1.4×10⁻⁸ m", or "below 3×10⁻¹² m" if there is a bound (see boundIfUnclear), or a dash if it was not measured.
QString errorText(double error, double below, const QString& unit = {}, int digits = 2);

} // namespace pursuit
