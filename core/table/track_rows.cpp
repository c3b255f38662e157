#include "core/table/track_rows.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/table/cells.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pursuit::table {
namespace {

using sdk::TrackRow;

constexpr std::size_t mostTrackRows = 5'000'000;
constexpr double largestInTrack = 1e12;
/// A first time beyond this is a date, counted from 1970 or the like.
constexpr double earliestDate = 1e8;

InputError outOfOrder(double t, double before)
{
    return InputError(Tr::tr("the time %1 does not come after the row before, at %2. Times must increase.")
                          .arg(exactNumber(t), exactNumber(before)));
}

/// Longitudes and latitudes become metres east and north of the first, on the WGS 84 ellipsoid. Each point keeps its
/// bearing and its distance from the first.
void flatten(std::vector<TrackRow>& rows)
{
    constexpr double radius = 6'378'137;
    constexpr double flattening = 1 / 298.257223563;
    constexpr double eccentricitySquared = flattening * (2 - flattening);
    constexpr double degree = std::numbers::pi / 180;
    const double firstLongitude = rows.front().point[0];
    const double firstLatitude = rows.front().point[1] * degree;
    // From the Earth's centre: towards the first point's meridian, eastwards, and along the axis.
    const auto inSpace = [&](const TrackRow& row) {
        const double longitude = (row.point[0] - firstLongitude) * degree;
        const double latitude = row.point[1] * degree;
        const double normal = radius / std::sqrt(1 - eccentricitySquared * std::pow(std::sin(latitude), 2));
        return std::array{normal * std::cos(latitude) * std::cos(longitude),
                          normal * std::cos(latitude) * std::sin(longitude),
                          normal * (1 - eccentricitySquared) * std::sin(latitude)};
    };
    const std::array<double, 3> origin = inSpace(rows.front());
    for (TrackRow& row : rows) {
        const auto [outward, east, axial] = inSpace(row);
        const double north =
            (axial - origin[2]) * std::cos(firstLatitude) - (outward - origin[0]) * std::sin(firstLatitude);
        const double up =
            (axial - origin[2]) * std::sin(firstLatitude) + (outward - origin[0]) * std::cos(firstLatitude);
        const double level = std::hypot(east, north);
        const double arcOverLevel = level > 0 ? radius * std::atan2(level, radius + up) / level : 1;
        row.point[0] = east * arcOverLevel;
        row.point[1] = north * arcOverLevel;
    }
}

/// A receiver with no fix may write 0, 0, which is in the open sea. Returns how many such rows there were.
std::size_t dropMissingFixes(std::vector<TrackRow>& rows)
{
    constexpr double nearestLand = 5; // degrees
    const auto offset = [](const TrackRow& row) { return std::hypot(row.point[0], row.point[1]); };
    const auto fix = std::ranges::find_if(rows, [&](const TrackRow& row) { return offset(row) > 0; });
    if (fix == rows.end() || offset(*fix) <= nearestLand || fix->point[0] == 0 || fix->point[1] == 0)
        return 0;
    return std::erase_if(rows, [&](const TrackRow& row) { return offset(row) == 0; });
}

/// Each blank height is taken from those around it. There must be one that is not blank.
void fillHeights(std::vector<TrackRow>& rows)
{
    const auto isKnown = [](const TrackRow& row) { return !std::isnan(row.point[2]); };
    auto before = std::ranges::find_if(rows, isKnown);
    auto after = before;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (isKnown(*row)) {
            before = row;
            after = std::find_if(row + 1, rows.end(), isKnown);
        } else if (after == rows.end() || after == before) {
            row->point[2] = before->point[2];
        } else {
            row->point[2] = std::lerp(before->point[2], after->point[2], (row->t - before->t) / (after->t - before->t));
        }
    }
}

} // namespace

void TrackBuilder::add(const TrackRow& row)
{
    if (++mOffered > mostTrackRows)
        throw InputError(Tr::tr("a track may have at most %1 rows.").arg(mostTrackRows));
    const auto [x, y, z] = row.point;
    if (std::isnan(x) && std::isnan(y)) { // a frame of a video that was not marked, or a receiver with no fix
        mPassedOver += std::isnan(row.t) ? 0 : 1;
        return;
    }
    for (const auto& [name, value] : {std::pair("t", row.t), {"x", x}, {"y", y}}) {
        if (std::isnan(value))
            throw InputError(Tr::tr("%1 is missing.").arg(name));
    }
    for (const auto& [name, value] : {std::pair("x", x), {"y", y}, {"z", z}}) {
        if (std::abs(value) > largestInTrack)
            throw InputError(Tr::tr("%1 is \"%2\", which is not a number within ±1e12.").arg(name, exactNumber(value)));
    }
    if (mRules.inDegrees && (std::abs(x) > 360 || std::abs(y) > 90))
        throw InputError(Tr::tr("latitude %1 and longitude %2 are not a place in decimal degrees.")
                             .arg(exactNumber(y), exactNumber(x)));
    if (!mRows.empty() && row.t <= mRows.back().t) {
        if (row == mRows.back()) // loggers sometimes write a row twice
            return;
        if (row.t == mRows.back().t && mRules.inDegrees) { // or several fixes within a tick of their clock
            ++mPassedOver;
            return;
        }
        if (!mRules.inAnyOrder)
            throw outOfOrder(row.t, mRows.back().t);
    }
    mRows.push_back(row);
}

sdk::Track TrackBuilder::finish(const QString& name) &&
{
    sdk::Track track{.rows = std::move(mRows)};
    std::vector<TrackRow>& rows = track.rows;
    if (mRules.inDegrees)
        mPassedOver += dropMissingFixes(rows);
    if (mRules.inAnyOrder)
        std::ranges::sort(rows, {}, &TrackRow::t);
    startAtZero(name, track);
    if (const auto twin = std::ranges::adjacent_find(rows, {}, &TrackRow::t); twin != rows.end())
        throw outOfOrder(twin->t, twin->t);
    if (mRules.inDegrees)
        flatten(rows);

    const auto blanks = static_cast<std::size_t>(
        std::ranges::count_if(rows, [](const TrackRow& row) { return std::isnan(row.point[2]); }));
    track.hasHeight = mRules.hasHeight && blanks < rows.size();
    if (track.hasHeight) {
        fillHeights(rows);
    } else {
        for (TrackRow& row : rows)
            row.point[2] = 0;
    }
    if (const std::size_t gaps = mPassedOver + (track.hasHeight ? blanks : 0); gaps > 0)
        track.warnings.push_back(
            {"track-gaps", Tr::tr("The track goes straight across the rows of %1 that lack a position "
                                  "or a time of their own: %2 of %3.")
                               .arg(name, QString::number(gaps), QString::number(mOffered))});
    return track;
}

void TrackBuilder::startAtZero(const QString& name, sdk::Track& track) const
{
    const double first = track.rows.front().t;
    // Dates from 1973 to 5138 take up three powers of ten, so the size of one tells its unit.
    QStringList units{"s", "ms", "µs", "ns"};
    double ticksInSecond = 1;
    while (!mRules.timeHasUnit && first / ticksInSecond >= 1000 * earliestDate && units.size() > 1) {
        ticksInSecond *= 1000;
        units.removeFirst();
    }
    const bool isDate = first >= earliestDate;
    for (TrackRow& row : track.rows)
        row.t = isDate ? toMicroseconds((row.t - first) / ticksInSecond) : row.t - first;
    if (const double last = track.rows.back().t; !(last <= largestInTrack))
        throw InputError(Tr::tr("%1 is \"%2\", which is not a number within ±1e12.").arg("t", exactNumber(last)));

    if (ticksInSecond > 1)
        track.warnings.push_back({"track-time-unit", Tr::tr("The times of %1 have no unit, and are so large that they "
                                                            "are taken as a date in %2.")
                                                         .arg(name, units.first())});
    // A clock that counts from a robot's start is in finer units too, but its size does not say which.
    constexpr double longPause = 1000;
    if (const double pause = track.rows.size() > 1 ? track.rows[1].t : 0;
        !mRules.timeHasUnit && ticksInSecond == 1 && first >= 100 * longPause && pause >= longPause)
        track.warnings.push_back(
            {"track-time-unit", Tr::tr("The times of %1 have no unit, and are taken as seconds, so its first rows are "
                                       "%2 s apart. If that is wrong, put the unit in the heading, as in t (us).")
                                    .arg(name, readableNumber(pause))});
    track.start = isDate ? 0 : first;
    if (track.start != 0)
        track.warnings.push_back(
            {"track-starts-late", Tr::tr("Time is counted from the first position in %1, where the "
                                         "file has t = %2 s.")
                                      .arg(name, readableNumber(first))});
}

} // namespace pursuit::table
