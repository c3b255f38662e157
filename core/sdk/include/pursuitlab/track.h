#pragma once

#include <pursuitlab/scenario.h>

#include <array>
#include <string_view>
#include <vector>

namespace pursuit::sdk {

/// In seconds and metres.
struct TrackRow {
    double t = 0;
    std::array<double, 3> point{};

    bool operator==(const TrackRow&) const = default;
};

struct Track {
    std::vector<TrackRow> rows; ///< At least one, in order of time from 0.
    bool hasHeight = false;
    double start = 0;              ///< The file's own time at the first row, unless that is a date or a time of day.
    std::vector<Warning> warnings; ///< Pass these on: they tell of every guess that was made.
};

/// A host service that reads a measured path from a table or a GPX file. Declare a parameter KEY of the type "file",
/// and an optional KEY_columns of the type "lines", in which the user may name the columns. The window then shows a
/// menu for each column, and a figure carries only the track's numbers up to the end time.
///
/// Safe to call from many threads at once.
class TrackReader {
public:
    static constexpr std::string_view id = "org.pursuitlab.TrackReader/1";

    virtual ~TrackReader() = default;

    /// Throws an InputError that names the file and the line.
    virtual Track read(const Settings& settings, const QString& key) const = 0;
};

} // namespace pursuit::sdk
