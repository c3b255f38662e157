#pragma once

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/settings/parse.h"

namespace pursuit {

/// A declaration, with the place in an `Owner` where its value is kept.
template <typename Owner>
struct Setting {
    Parameter parameter;
    /// Takes a checked value, or an invalid one to restore the default.
    std::function<void(Owner&, const QVariant&)> store;
    /// The value as a file has it; invalid if a file leaves it out.
    std::function<QVariant(const Owner&)> saved;

    /// An empty text restores an optional setting's default. Throws InputError.
    void set(Owner& owner, const QVariant& given) const
    {
        store(owner, parameter.optional && isBlankText(given) ? QVariant() : checkedValue(parameter, given));
    }
};

/// In the order of a file's lines.
template <typename Owner>
using SettingTable = std::vector<Setting<Owner>>;

/// A setting that is kept in `member`. An enumeration is in the order of the parameter's choices. Unless `saved` is
/// given, a file has the member as it is, and leaves out an optional one that is zero or empty.
template <typename Owner, typename Value>
Setting<Owner> keptIn(Value Owner::* member, const Parameter& parameter, decltype(Setting<Owner>::saved) saved = {})
{
    constexpr bool mayBeAbsent = requires(Value value) { value.has_value(); };
    const QStringList ids = idsOf(parameter.choices);
    const auto store = [=](Owner& owner, const QVariant& checked) {
        if (!checked.isValid())
            owner.*member = Owner().*member;
        else if constexpr (std::is_enum_v<Value>)
            owner.*member = static_cast<Value>(ids.indexOf(checked.toString()));
        else if constexpr (mayBeAbsent)
            owner.*member = checked.value<typename Value::value_type>();
        else
            owner.*member = checked.value<Value>();
    };
    [[maybe_unused]] const bool optional = parameter.optional;
    const auto asItIs = [=](const Owner& owner) -> QVariant {
        const Value& value = owner.*member;
        if constexpr (std::is_enum_v<Value>)
            return ids.at(static_cast<qsizetype>(value));
        else if constexpr (mayBeAbsent)
            return value ? QVariant::fromValue(*value) : QVariant();
        else
            return optional && value == Value() ? QVariant() : QVariant::fromValue(value);
    };
    return {parameter, store, saved ? std::move(saved) : asItIs};
}

template <typename Owner>
QStringList keysOf(const SettingTable<Owner>& table)
{
    QStringList keys;
    for (const Setting<Owner>& setting : table)
        keys << setting.parameter.key;
    return keys;
}

/// Throws an InputError that names the key and suggests the nearest.
template <typename Owner>
Setting<Owner> findSetting(const SettingTable<Owner>& table, const QString& key)
{
    const QStringList keys = keysOf(table);
    return table[keys.indexOf(requireName(key, keys, Tr::tr("\"%1\" has no meaning here.")))];
}

template <typename Owner>
QVariantMap savedValues(const SettingTable<Owner>& table, const Owner& owner)
{
    QVariantMap values;
    for (const Setting<Owner>& setting : table) {
        if (const QVariant value = setting.saved(owner); value.isValid())
            values[setting.parameter.key] = value;
    }
    return values;
}

} // namespace pursuit
