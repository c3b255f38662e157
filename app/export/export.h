#pragma once

#include "app/export/page.h"
#include "core/experiment/sources.h"
#include "core/plots/views.h"

namespace pursuit {

/// What to keep of a run for a file of that ending. A page shows finer detail than a screen or a film.
Detail detailFor(const Experiment& experiment, const QString& kind);

/// The title of the workbook's figure and, unless its style says otherwise, its experiment. Notes and scenes stay
/// private. Throws InputError.
FileMetadata figureMetadata(const Registry& registry, const Workbook& workbook);

/// The style of the workbook's figure, which may be a composed one.
const FigureStyle& exportedStyle(const Workbook& workbook);

/// Writes the workbook's exported figure, or else its view, to a file whose kind its ending gives: .pdf, .svg, .png,
/// .tex, .csv, .geojson, .gif, .mp4, or .toml for the workbook itself. Returns what the user should know about it.
/// Atomic. It replaces neither the workbook's data files nor any of `sources`. Throws InputError, Failure or Cancelled.
QStringList exportView(const Registry& registry, const Workbook& workbook, const QString& path,
                       const Progress& progress = {}, Sources sources = {});

/// Where exportFigures puts it.
QString figurePath(const QString& folder, const ComposedFigure& figure);
/// Writes each named figure, in its own format, into a folder that is made if need be. As exportView otherwise.
QStringList exportFigures(const Registry& registry, Workbook workbook, const QString& folder,
                          const Progress& progress = {}, const Sources& sources = {});

/// Writes a lecture's handout, or else the experiment's report, as .pdf, .html, .md or .tex. As exportView otherwise.
QStringList exportReport(const Registry& registry, const Workbook& workbook, const QString& path,
                         const Progress& progress = {}, Sources sources = {});

} // namespace pursuit
