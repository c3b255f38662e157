#pragma once

#include "core/experiment/carried_files.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace pursuit {

/// "Three schemes" as "three-schemes".
QString fileStem(const QString& title);

/// When the file was last written, as the user writes dates.
QString modifiedAt(const QString& path);

/// Asks where to save. Both paths get the filter's ending if they lack one. Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedPath, const QString& filter);

/// Asks for each file that the experiment in `source` lacks, and points the workbook at it. False if the user gives up.
bool askForFiles(QWidget* parent, const Registry& registry, const QString& source,
                 const std::vector<WantedFile>& missing, Workbook& workbook);

/// The number of the answer that is chosen, or -1 for `refusal`. The first is the default.
qsizetype ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
              const QString& refusal);

void showFault(QWidget* parent, const QString& message);

/// Runs `action`, and shows any fault of the user's or the disk's in a message box. False if there was one.
bool reportingFaults(QWidget* parent, const std::function<void()>& action);

} // namespace pursuit
