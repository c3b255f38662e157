#pragma once

#include "app/export/document.h"
#include "core/experiment/workbook.h"
#include "core/plots/exhibit.h"

namespace pursuit {

/// "Convergence", for one of studyKinds().
QString studyTitle(const QString& kind);

/// Those that the workbook asks for, or else convergence, a sweep if one is set up, and its figure's study.
QStringList reportedStudies(const ScenarioInfo& scenario, const Workbook& workbook);

/// The problem, the notes, the results, the studies, the settings and the schemes. Throws InputError or Cancelled.
Document experimentReport(const Registry& registry, const Workbook& workbook, const Progress& progress = {});

/// A scene to a page, with its notes. Throws InputError or Cancelled.
Document lectureHandout(const Registry& registry, const Workbook& lecture, const Progress& progress = {});

} // namespace pursuit
