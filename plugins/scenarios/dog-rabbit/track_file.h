#pragma once

#include <pursuitlab/errors.h>
#include <pursuitlab/table.h>

#include <array>
#include <functional>
#include <vector>

namespace pursuit::dogRabbit {

/// In seconds and metres.
struct TrackRow {
    double t = 0;
    std::array<double, 3> point{};

    bool operator==(const TrackRow&) const = default;
};

struct Track {
    std::vector<TrackRow> rows; ///< At least one, in order of time.
    bool hasHeight = false;
    std::vector<sdk::Warning> warnings;
};

/// Reads a table of t, x, y and perhaps z. Throws an InputError that names `path` and the line.
Track readTrack(const sdk::TableReader& reader, const QString& text, const QString& path,
                const std::function<void()>& poll);

} // namespace pursuit::dogRabbit
