#include "track_file.h"

#include "tr.h"

#include <cmath>

namespace pursuit::dogRabbit {
namespace {

constexpr std::size_t mostRows = 5'000'000;
constexpr double largestValue = 1e12;

/// Loggers sometimes write a row twice, and the second is dropped.
void append(const TrackRow& row, std::vector<TrackRow>& rows)
{
    if (!rows.empty() && row == rows.back())
        return;
    if (!rows.empty() && row.t <= rows.back().t)
        throw sdk::InputError(Tr::tr("the time %1 does not come after the row before, at %2. Times must increase.")
                                  .arg(row.t)
                                  .arg(rows.back().t));
    rows.push_back(row);
}

} // namespace

Track readTrack(const sdk::TableReader& reader, const QString& text, const QString& path,
                const std::function<void()>& poll)
{
    sdk::TableRequest request{
        .fileName = path,
        .columns = {{.names = {"t", "time", "timestamp", "seconds", "tiempo", "zeit", "temps", "время"}, .unit = "s"},
                    {.names = {"x", "х", "east", "easting"}, .unit = "m"}, // the second letters are Cyrillic
                    {.names = {"y", "у", "north", "northing"}, .unit = "m"},
                    {.names = {"z", "height", "altitude", "elevation"}, .unit = "m", .optional = true}},
        .fillerWords = {"pos", "position", "posición", "posicion", "coordinate", "coord", "rabbit", "elapsed",
                        "coordenada", "координата"},
        .poll = poll};
    Track track;
    std::size_t rowsRead = 0;
    request.takeRow = [&](std::span<const double> values) {
        if (++rowsRead > mostRows)
            throw sdk::InputError(Tr::tr("a track may have at most %1 rows.").arg(mostRows));
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (std::abs(values[i]) > largestValue)
                throw sdk::InputError(Tr::tr("%1 is \"%2\", which is not a number within ±1e12.")
                                          .arg(request.columns[i].names.first(), QString::number(values[i])));
        }
        append({values[0], {values[1], values[2], values[3]}}, track.rows);
    };
    try {
        const sdk::TableColumns columns = reader.read(text, request);
        track.hasHeight = columns.places.back() != sdk::TableColumns::absent;
        if (columns.hasUnknownHeader) {
            track.warnings.push_back(
                {"track-columns",
                 Tr::tr("The columns of %1 are not named t, x and y, so they are taken in that order.").arg(path)});
        }
    } catch (const sdk::InputError& error) {
        throw sdk::InputError(error.message(), "track");
    }
    return track;
}

} // namespace pursuit::dogRabbit
