#include "core/scheme/coefficients.h"

#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/formula/formula.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace pursuit {
namespace {

/// A short decimal, such as 0.375, is taken as exact, and so is a whole number.
double roundingOf(double value)
{
    constexpr int fewestRoundedDigits = 5;
    const QString text = QString::number(std::abs(value), 'e', QLocale::FloatingPointShortest); // 1.6667e-01
    const auto digits = static_cast<int>(text.section('e', 0, 0).remove('.').size());
    const int lastPlace = text.section('e', 1).toInt() + 1 - digits;
    return digits >= fewestRoundedDigits && lastPlace < 0 ? std::pow(10.0, lastPlace) : 0;
}

} // namespace

QVariant weightTexts(const Weights& weights)
{
    QVariantList list;
    std::ranges::transform(weights, std::back_inserter(list), &Coefficient::text);
    return list;
}

CoefficientTable::CoefficientTable(const QVariantMap& data, const QString& name, const QStringList& keys)
    : mName(name), mTable(data.value(name).toMap())
{
    for (auto it = mTable.cbegin(); it != mTable.cend(); ++it) {
        if (!keys.contains(it.key()))
            throw fault(it.key(), Tr::tr("there is no such entry.") + ' ' + suggestion(it.key(), keys));
    }
}

InputError CoefficientTable::fault(const QString& key, const QString& message) const
{
    return InputError(path(key) + ": " + message, path(key));
}

int CoefficientTable::count(const QString& key, int least, int most) const
{
    const double value = coefficient(key).value;
    if (value < least || value > most || value != std::trunc(value))
        throw fault(key, Tr::tr("it must be a whole number from %1 to %2.").arg(least).arg(most));
    return static_cast<int>(value);
}

QVariantList CoefficientTable::list(const QString& key, const QVariant& value) const
{
    constexpr qsizetype mostWeights = 40;
    if (value.isValid() && value.typeId() != QMetaType::QVariantList && value.typeId() != QMetaType::QStringList)
        throw fault(key, Tr::tr("it must be a list in square brackets."));
    QVariantList items = value.toList();
    if (items.size() > mostWeights)
        throw fault(key, Tr::tr("a list may have at most %1 entries.").arg(mostWeights));
    return items;
}

Coefficient CoefficientTable::coefficient(const QString& key, const QVariant& value) const
{
    if (!value.isValid())
        return {};
    if (value.typeId() == QMetaType::Double && std::isfinite(value.toDouble()))
        return {value.toDouble(), exactNumber(value.toDouble()), roundingOf(value.toDouble())};
    const QString text = value.toString().trimmed();
    const double number = withContext(path(key), [&] { return evaluateConstant(text); }, path(key));
    return {number, text, readNumber(text) ? roundingOf(number) : 0};
}

Weights CoefficientTable::weights(const QString& key, const QVariant& value) const
{
    Weights result;
    for (const QVariant& item : list(key, value))
        result.push_back(coefficient(key, item));
    return result;
}

std::vector<Weights> CoefficientTable::rows(const QString& key) const
{
    std::vector<Weights> result;
    for (const QVariant& row : list(key, mTable.value(key)))
        result.push_back(weights(key, row));
    return result;
}

} // namespace pursuit
