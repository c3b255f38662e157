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

/// With all its digits, and outside 1 to 100 with a power of ten, as errors are compared by it: 3.0, 1.4×10⁻².
QString scientificNumber(double value, int digits = 2);

/// "2 m/s", or just "2" if there is no unit.
QString withUnit(const QString& number, const QString& unit);

/// To so many significant digits.
double roundedTo(double value, int digits);

struct Fraction {
    std::int64_t above = 0;
    std::int64_t below = 1;

    double value() const { return static_cast<double>(above) / static_cast<double>(below); }
    /// "-3/8", or "2".
    QString text() const;
};

/// The one with the least denominator within `reach` of `value`. Nothing if that would be above `mostBelow`.
std::optional<Fraction> simplestFraction(double value, double reach, std::int64_t mostBelow);

} // namespace pursuit
