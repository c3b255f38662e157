#pragma once

#include "core/experiment/carried_files.h"

#include <functional>

class QWidget;

namespace pursuit {

/// Asks for each file that the experiment in `source` lacks, and gives `then` a workbook that points at them. It is
/// not called if the user gives up.
void askForFiles(QWidget* parent, const Registry& registry, const QString& source, std::vector<WantedFile> missing,
                 const Workbook& workbook, const std::function<void(const Workbook&)>& then);

} // namespace pursuit
