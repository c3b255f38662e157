#pragma once

#include "app/export/document.h"
#include "core/base/work.h"
#include "core/experiment/workbook.h"

namespace pursuit {

/// Those that the workbook asks for, or else its figure's study and the usual ones.
QStringList reportedStudies(const ScenarioInfo& scenario, const Workbook& workbook);

/// The problem, the notes, the results, the studies, the settings and the schemes. Throws InputError or Cancelled.
Document experimentReport(const Registry& registry, const Workbook& workbook, const Progress& progress = {});

/// Scene after scene, each with its notes. Throws InputError or Cancelled.
Document lectureHandout(const Registry& registry, const Workbook& lecture, const Progress& progress = {});

} // namespace pursuit
