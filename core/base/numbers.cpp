#include "core/base/numbers.h"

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

} // namespace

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
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value).ptr;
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
    if (!std::isfinite(value) || value == 0 || (std::abs(value) >= 1 && std::abs(value) < 100))
        return readableNumber(value, digits);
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

} // namespace pursuit
