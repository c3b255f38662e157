#pragma once

// Values are read here once, as they come from a plugin's metadata, a file, a command line or a field.

#include "core/base/errors.h"
#include "core/settings/parameter.h"

namespace pursuit {

/// A value of one of a scenario's or the solver's settings.
struct SettingValue {
    SettingValue() = default;
    /// For a value that the program computed. It is checked when its run is resolved.
    template <typename Plain>
        requires std::convertible_to<Plain, QVariant>
    SettingValue(Plain&& plain) : given(std::forward<Plain>(plain)), parsed(given)
    {
    }

    QVariant given;  ///< As it was written, and as fields and files show it: "pi/7".
    QVariant parsed; ///< As checkedValue returns it.
    bool isChecked = false;
    std::optional<Warning> doubt;
    QStringList supersedes; ///< The settings that it gives as well, as y(1) = 2 among the equations does.
    QString conflict;       ///< Why it does not fit the other settings, which is an error once the run is resolved.

    bool operator==(const SettingValue& other) const { return given == other.given; }
};

/// By key.
using SettingValues = QMap<QString, SettingValue>;
QVariantMap givenValues(const SettingValues& values);
QVariantMap parsedValues(const SettingValues& values);

/// What a person typed for `parameter`, on a command line or in a field: a TOML value or bare text.
QVariant typedValue(const Parameter& parameter, const QString& text);

/// The value in the form that plugins get: doubles, lists of doubles, or text. Throws an InputError that names the
/// setting and, for a value out of range, the range.
QVariant checkedValue(const Parameter& parameter, const QVariant& given);
/// The same, with what was given kept beside it.
SettingValue parseValue(const Parameter& parameter, const QVariant& given);

/// A doubt about a value that is allowed but probably not what was meant.
std::optional<Warning> doubtAbout(const Parameter& parameter, const QVariant& given);

/// "from 0 to 10", or an empty string if the parameter is not numeric.
QString rangeText(const Parameter& parameter);

/// Splits at the separators that are outside brackets.
QStringList splitOutsideBrackets(const QString& text, const QString& separators);

bool isText(const QVariant& value);
bool isBlankText(const QVariant& value);
bool isList(const QVariant& value);
bool isNumber(const QVariant& value);

std::vector<double> numbersIn(const QVariant& list);
QVariantList listOf(const std::vector<double>& numbers);

} // namespace pursuit
