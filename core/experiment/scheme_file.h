#pragma once

#include "core/base/toml.h"
#include "core/experiment/experiment.h"

namespace pursuit {

/// A scheme from the tables of a scheme file, with the order that its coefficients really have. Throws InputError.
Scheme schemeFromData(const QString& id, const QVariantMap& data);

/// Checks the scheme at `key` of a document (the whole of it if `key` is empty), naming the line of any fault.
QVariantMap checkedSchemeData(const TomlDocument& document, const QVariant& value, const QString& key);

bool namesSchemeFile(const QString& name);

QVariantMap readSchemeFile(const QString& path);

/// The scheme's tables as TOML. `table` is the table that holds them, or empty for a file of their own.
QString schemeToml(const QVariantMap& data, const QString& table = {});

/// Adds a scheme to the experiment under an id made from `name`, which it returns.
QString addScheme(const Registry& registry, Experiment& experiment, const QString& name, const QVariantMap& data);

/// The experiment's own scheme of that id, or else a plugin's. Throws an InputError that suggests the nearest.
std::shared_ptr<const Scheme> findScheme(const Registry& registry, const Experiment& experiment, const QString& id);

} // namespace pursuit
