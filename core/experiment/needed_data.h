#pragma once

#include "core/experiment/workbook.h"

#include <compare>
#include <functional>

// What of its data files a figure or a report needs. The rest may be private, and must stay behind.

namespace pursuit {

struct DataFile {
    QString path;
    QStringList columns; ///< As the user has chosen them, for a track.

    std::strong_ordering operator<=>(const DataFile&) const = default;
};

/// A file that some run in the picture reads.
struct DataUse {
    const Parameter* parameter = nullptr;
    DataFile file;
    bool isTrack = false;
    double until = 0; ///< The latest time that any such run can reach.
};

/// Puts what `replace` gives, once for each, in place of the files that are needed. Every other file's name is cleared,
/// and a hidden run that would read one is removed. The runs that are shown keep their labels. Throws InputError.
void keepNeededData(const Registry& registry, Workbook& workbook,
                    const std::function<DataFile(const DataUse&)>& replace);

} // namespace pursuit
