#pragma once

// What goes to other people, in a link or on a course's site.

#include "core/experiment/file_store.h"
#include "core/experiment/workbook.h"
#include "core/lab/lab_file.h"

namespace pursuit {

/// The tracks, maps and scheme files that an experiment or a lab names and does not carry, for any student. Throws
/// InputError.
QStringList filesNamedIn(const Registry& registry, const TomlDocument& document);

/// The students' copy, and the files that it names. Throws an InputError if a browser could not use one of those.
Parcel sharedLab(const Registry& registry, const lab::Lab& lab);

/// The workbook as a text that stands alone, and then the data files that are too large for that, or are maps. Throws
/// InputError, as above.
Parcel sharedWorkbook(const Registry& registry, const Workbook& workbook, const QString& name);

/// False if there were none.
bool removeSpeakerNotes(Workbook& workbook);

} // namespace pursuit
