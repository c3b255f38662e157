#include "core/base/files.h"
#include "core/experiment/host_services.h"
#include "plugins/scenarios/dog-rabbit/track_file.h"
#include "tests/fuzz/fuzzer.h"

#include <algorithm>
#include <cmath>

namespace pursuit::fuzz {

void tryInput(const QByteArray& bytes)
{
    using dogRabbit::TrackRow;
    const auto* reader = static_cast<const sdk::TableReader*>(hostService(sdk::TableReader::id));
    mayRefuse([&] {
        const std::vector<TrackRow> rows = dogRabbit::readTrack(*reader, decodeText(bytes), "input.csv", [] {}).rows;
        require(!rows.empty(), "a track has a row");
        require(std::ranges::adjacent_find(rows, std::greater_equal(), &TrackRow::t) == rows.end(), "times increase");
        for (const TrackRow& row : rows)
            require(std::isfinite(row.t + row.point[0] + row.point[1] + row.point[2]), "numbers are finite");
    });
}

} // namespace pursuit::fuzz
