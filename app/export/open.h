#pragma once

#include "core/experiment/carried_files.h"
#include "core/experiment/sources.h"

namespace pursuit {

struct OpenedFile {
    Workbook workbook;
    TomlDocument document;
    std::vector<WantedFile> missing;
    Sources sources;
};

/// An experiment file, or a PDF, SVG, PNG, LaTeX or HTML file that carries one, known by its content. Throws InputError
/// or Failure.
OpenedFile openFile(const Registry& registry, const QString& path);

/// Whether it could be a track or a map: it is a file, and neither an experiment nor a picture.
bool mayBeDataFile(const QString& path);

} // namespace pursuit
