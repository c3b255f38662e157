#pragma once

#include <QStringList>

namespace pursuit::equations {

/// As the parser spells a name: x′ as x', and x₁ as x1.
QString plainName(const QString& typed);
/// Throws InputError unless a variable, a helper or a constant may have this name.
void checkName(const QString& name, const QString& time, const QStringList& taken);

} // namespace pursuit::equations
