#pragma once

#include "core/settings/parse.h"

namespace pursuit {

/// The value as a person would type it. typedValue reads it back unchanged.
QString valueText(const Parameter& parameter, const QVariant& given);

/// A checked value for reading, rounded and with its unit.
QString readableValue(const Parameter& parameter, const QVariant& checked);

} // namespace pursuit
