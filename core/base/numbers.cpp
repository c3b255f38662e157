#include "core/base/numbers.h"

#include <QVarLengthArray>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace pursuit {
namespace {

QString typeset(const QString& plain)
{
    const qsizetype e = plain.indexOf('e');
    QString text = e < 0 ? plain : plain.left(e) + "×10" + superscript(plain.mid(e + 1).toInt());
    return text.replace('-', QChar(u'−'));
}

/// Whether the mark comes after one to three digits, with no leading 0, and before exactly three.
bool mayPartThousands(std::string_view number, std::size_t mark)
{
    const std::size_t first = number.starts_with('-') || number.starts_with('+') ? 1 : 0;
    return mark + 4 == number.size() && mark > first && mark - first <= 3 && number[first] != '0' &&
           std::ranges::none_of(number, [](char c) { return c == 'e' || c == 'E'; });
}

std::optional<double> fromCNotation(std::string_view number)
{
#ifdef __cpp_lib_to_chars // faster than Qt, for a map's millions of heights; Apple's library lacks it
    const char* start = std::to_address(number.begin());
    const char* end = start + number.size();
    if (double value = 0; std::from_chars(start, end, value) == std::from_chars_result{end, std::errc()})
        return value;
#endif
    bool isValid = false;
    const double value = QString::fromLatin1(number).toDouble(&isValid);
    return isValid || std::isinf(value) ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<WrittenNumber> readNumber(QStringView text)
{
    QVarLengthArray<char> plain(text.size());
    qsizetype mark = -1;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char16_t c = text[i].unicode();
        if ((c >= '0' && c <= '9') || c == '+' || c == '-' || c == 'e' || c == 'E') {
            plain[i] = static_cast<char>(c);
        } else if (c == '.' || c == ',') {
            plain[i] = '.';
            mark = i;
        } else if (c == u'−' || c == u'–') { // a true minus, and the dash that word processors put for one
            plain[i] = '-';
        } else {
            return std::nullopt;
        }
    }
    const std::string_view number(plain.data(), plain.size());
    const std::optional<double> value = fromCNotation(number);
    if (!value)
        return std::nullopt;
    return mark < 0 ? WrittenNumber{*value} : WrittenNumber{*value, text[mark], mayPartThousands(number, mark)};
}

QString superscript(int exponent)
{
    const QString digits = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    QString text;
    for (const QChar c : QString::number(exponent))
        text += c == '-' ? QChar(u'⁻') : digits[c.digitValue()];
    return text;
}

QString exactNumber(double value)
{
    if (value == std::trunc(value) && std::abs(value) < 1e15)
        return QString::number(static_cast<qint64>(value));
    std::array<char, 32> text{};
    char* const last = text.data() + text.size();
    // Written out, a large number would pass for an integer, and those of TOML and JSON readers end at 2⁶³ or before.
    const char* end = std::abs(value) < 1e16
                          ? std::to_chars(text.data(), last, value).ptr
                          : std::to_chars(text.data(), last, value, std::chars_format::scientific).ptr;
    return QString::fromLatin1(text.data(), end - text.data());
}

QString readableNumber(double value, int digits)
{
    if (std::isnan(value))
        return "–";
    if (std::isinf(value))
        return value > 0 ? "∞" : "−∞";
    const double rounded = roundedTo(value, digits);
    const bool whole = rounded == std::trunc(rounded) && std::abs(rounded) < 1e7;
    return typeset(whole ? exactNumber(rounded) : QString::number(value, 'g', digits));
}

QString scientificNumber(double value, int digits)
{
    if (!std::isfinite(value) || value == 0)
        return readableNumber(value, digits);
    if (std::abs(value) >= 1 && std::abs(value) < 100) {
        const double rounded = roundedTo(value, digits);
        return typeset(QString::number(rounded, 'f', std::max(digits - (std::abs(rounded) < 10 ? 1 : 2), 0)));
    }
    return typeset(QString::number(value, 'e', digits - 1));
}

QString withUnit(const QString& number, const QString& unit)
{
    return unit.isEmpty() ? number : number + ' ' + unit;
}

double roundedTo(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

QString Fraction::text() const
{
    return QString::number(above) + (below == 1 ? QString() : '/' + QString::number(below));
}

std::optional<Fraction> simplestFraction(double value, double reach, std::int64_t mostBelow)
{
    constexpr double largest = 1e9;
    if (!(std::abs(value) + reach < largest))
        return std::nullopt;
    if (std::abs(value) <= reach)
        return Fraction();
    // The continued fractions of the interval's two ends agree up to the term that settles it.
    double low = std::abs(value) - reach;
    double high = std::abs(value) + reach;
    Fraction before{0, 1};
    Fraction last{1, 0};
    while (low * static_cast<double>(last.below) <= static_cast<double>(mostBelow)) {
        const bool settles = std::ceil(low) <= high;
        const double whole = settles ? std::ceil(low) : std::floor(low);
        const auto term = static_cast<std::int64_t>(whole);
        before = std::exchange(last, Fraction{term * last.above + before.above, term * last.below + before.below});
        if (last.below > mostBelow)
            break;
        if (settles)
            return Fraction{value < 0 ? -last.above : last.above, last.below};
        low = 1 / (std::exchange(high, 1 / (low - whole)) - whole);
    }
    return std::nullopt;
}

} // namespace pursuit
