#pragma once

#include "core/base/table.h"
#include "core/base/work.h"

#include <QJsonObject>

namespace pursuit {

/// Results go to standard output; all else goes to standard error. Each adds a line end.
void print(const QString& text = {});
void print(const Table& table);
void print(const QJsonObject& json);
void printRemark(const QString& text);
/// Why the program ends.
void printFault(const QString& text);
void printWarning(const QString& text);

/// Runs `work`, which Ctrl+C cancels. On a terminal, work that lasts shows its progress.
void withProgress(const std::function<void(const Progress&)>& work);

} // namespace pursuit
