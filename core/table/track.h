#pragma once

#include <pursuitlab/track.h>

#include <functional>
#include <optional>

namespace pursuit::table {

/// A scenario's file is a track if the scenario also declares this setting, in which the user may choose its columns.
inline QString columnsKey(const QString& fileKey)
{
    return fileKey + "_columns";
}

/// Reads a table or a GPX file. `columns` is what the user has chosen, if anything. `until` is the last time that is
/// needed, which a part that plainTrack made must reach. Throws an InputError that names the file.
sdk::Track readTrack(const QString& path, const QStringList& columns, double until, const std::function<void()>& poll);

/// A CSV file of the rows that are needed up to the time `until`, which reads back as the same numbers. Nothing if that
/// would take more than `mostBytes`. Throws InputError.
std::optional<QByteArray> plainTrack(const QString& path, const QStringList& columns, double until, qint64 mostBytes);

/// Version 1.0 kept a file's own times, so that the rabbit waited for a late first row. This is a plain track that does
/// the same, for a file that it carried. Nothing if the file starts at 0, or cannot be read.
std::optional<QByteArray> trackOnItsOwnClock(const QString& path);

/// How a track's file is read, for showing.
struct TrackColumns {
    struct Taken {
        qsizetype place = 0;
        QString name; ///< "x", or "longitude".
        QString unit; ///< As written, or else as assumed.
    };

    bool isGpx = false;
    QStringList headings;     ///< One for each column of the table; empty for one that has none.
    std::vector<Taken> taken; ///< The time, x, y and perhaps z. Empty if they cannot be told.
};

/// Quick, since it reads only the start of the file. It is empty if that holds no table.
TrackColumns trackColumns(const QString& path, const QStringList& columns);

} // namespace pursuit::table
