#pragma once

#include <pursuitlab/text.h>

#include <QString>

#include <optional>

namespace pursuit {

using sdk::WrittenNumber;

/// A lone number with a decimal point or comma, such as 0.5, −0,5 or 5e-1, whatever the locale. Nothing for any other
/// text, be it "nan" or a number with a space around it.
std::optional<WrittenNumber> readNumber(QStringView text);

/// In raised digits: ⁻¹².
QString superscript(int exponent);

/// The shortest text that reads back as the same double, in every locale.
QString exactNumber(double value);

/// At most `digits` significant digits, for people: a true minus sign, and 1.4×10⁻⁸ for very large or small values.
QString readableNumber(double value, int digits = 6);

/// Always with a power of ten, as errors are compared by it: 1.4×10⁻².
QString scientificNumber(double value, int digits = 2);

/// "2 m/s", or just "2" if there is no unit.
QString withUnit(const QString& number, const QString& unit);

/// To so many significant digits.
double roundedTo(double value, int digits);

} // namespace pursuit
