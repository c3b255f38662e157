#include "core/base/files.h"
#include "core/table/track.h"
#include "tests/fuzz/fuzzer.h"

#include <QTemporaryDir>

#include <algorithm>
#include <cmath>

namespace pursuit::fuzz {

/// Tables and GPX files.
void tryInput(const QByteArray& bytes)
{
    using sdk::TrackRow;
    static const QTemporaryDir folder;
    const QString path = folder.filePath("input.csv");
    writeFile(path, bytes);
    table::trackColumns(path, {});
    mayRefuse([&] {
        const std::vector<TrackRow> rows = table::readTrack(path, {}, 1, [] {}).rows;
        require(!rows.empty() && rows.front().t == 0, "a track starts at 0");
        require(std::ranges::adjacent_find(rows, std::greater_equal(), &TrackRow::t) == rows.end(), "times increase");
        for (const TrackRow& row : rows)
            require(std::isfinite(row.t + row.point[0] + row.point[1] + row.point[2]), "numbers are finite");
    });
}

} // namespace pursuit::fuzz
