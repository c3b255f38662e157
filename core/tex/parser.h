#pragma once

#include "core/tex/node.h"

#include <QStringList>

namespace pursuit::tex {

struct Formula {
    Node root;
    QStringList faults; ///< For the author. The rest of the formula is set all the same.
};

/// Reads what stands between dollar signs. It never throws, and an unknown command stays as text.
Formula parse(const QString& source);

bool isKnownCommand(const QString& command);
/// Whether braces after the command belong to it, as they do to \sqrt.
bool takesArgument(const QString& command);

} // namespace pursuit::tex
