#include "core/settings/parse.h"

namespace pursuit {
namespace {

QVariantMap partOfEach(const SettingValues& values, QVariant SettingValue::* part)
{
    QVariantMap parts;
    for (const auto& [key, value] : values.asKeyValueRange())
        parts.insert(parts.cend(), key, value.*part);
    return parts;
}

} // namespace

QVariantMap givenValues(const SettingValues& values)
{
    return partOfEach(values, &SettingValue::given);
}

QVariantMap parsedValues(const SettingValues& values)
{
    return partOfEach(values, &SettingValue::parsed);
}

bool isText(const QVariant& value)
{
    return value.typeId() == QMetaType::QString;
}

bool isList(const QVariant& value)
{
    return value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList;
}

bool isNumber(const QVariant& value)
{
    const int type = value.typeId();
    return type == QMetaType::Double || type == QMetaType::LongLong || type == QMetaType::Long ||
           type == QMetaType::Int;
}

bool isBlankText(const QVariant& value)
{
    return isText(value) && value.toString().trimmed().isEmpty();
}

std::vector<double> numbersIn(const QVariant& list)
{
    std::vector<double> numbers;
    for (const QVariant& item : list.toList())
        numbers.push_back(item.toDouble());
    return numbers;
}

QVariantList listOf(const std::vector<double>& numbers)
{
    return {numbers.begin(), numbers.end()};
}

} // namespace pursuit
