#include "core/experiment/values.h"

#include "core/base/numbers.h"
#include "core/base/toml.h"
#include "core/base/tr.h"

#include <QFileInfo>

#include <numbers>

namespace pursuit {
namespace {

using Type = Parameter::Type;

constexpr qsizetype mostReadableRecords = 4;

// NOLINTNEXTLINE(misc-no-recursion): a value is at most a list of lists
QString nestedText(const QVariant& value, const QString& brackets, const std::function<QString(double)>& number)
{
    QStringList parts;
    if (isTable(value)) {
        const QVariantMap table = value.toMap();
        for (const auto& [name, entry] : table.asKeyValueRange())
            parts << name + " = " +
                         (isList(entry) ? '[' + nestedText(entry, {}, number) + ']' : nestedText(entry, {}, number));
        return parts.join("; ");
    }
    if (!isList(value))
        return isNumber(value) ? number(value.toDouble()) : value.toString();
    for (const QVariant& item : value.toList())
        parts << nestedText(item, "()", number);
    return brackets.left(1) + parts.join(", ") + brackets.mid(1);
}

QString textOf(const Parameter& parameter, const QVariant& value, const std::function<QString(double)>& number)
{
    if (parameter.type == Type::Lines && isList(value))
        return value.toStringList().join("; ");
    const bool isPlace = parameter.type == Type::Point || (parameter.type == Type::Cell && !value.toList().isEmpty());
    if (parameter.type != Type::Records || !isList(value))
        return nestedText(value, isPlace ? "()" : "", number);
    QStringList records;
    for (const QVariant& record : value.toList()) {
        QStringList entries;
        for (const Parameter& field : parameter.fields) {
            const QVariant entry = record.toMap().value(field.key, field.defaultValue);
            const QString text = nestedText(entry, "[]", number);
            if (!field.optional || entry != field.defaultValue)
                entries << field.key + " = " + (field.type == Type::Table ? '{' + text + '}' : text);
        }
        records << entries.join(", ");
    }
    return records.join("; ");
}

} // namespace

QString valueText(const Parameter& parameter, const QVariant& given)
{
    return textOf(parameter, given, exactNumber);
}

QString readableValue(const Parameter& parameter, const QVariant& checked)
{
    if (parameter.type == Type::Angle)
        return readableNumber(checked.toDouble() * 180 / std::numbers::pi, 5) + "°";
    QStringList titles;
    for (const Choice& choice : parameter.choices) {
        if (checked.toStringList().contains(choice.id))
            titles << choice.title;
    }
    if (!titles.isEmpty())
        return titles.join(", ");
    if (parameter.type == Type::File)
        return QFileInfo(checked.toString()).fileName();
    if (parameter.type == Type::Records && checked.toList().size() > mostReadableRecords)
        return Tr::tr("%1 entries").arg(checked.toList().size());
    const QString text = textOf(parameter, checked, [](double number) { return readableNumber(number); });
    return text.isEmpty() ? text : withUnit(text, parameter.unit);
}

} // namespace pursuit
