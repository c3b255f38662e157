#pragma once

#include "core/table/number_rows.h"

// Which columns of a table are a track's time and position.

namespace pursuit::table {

/// The places of a track's columns in TableLayout::columns.
enum TrackColumn : std::size_t { TimeColumn, XColumn, YColumn, ZColumn, TrackColumnCount };

struct TrackLayout {
    TableLayout table;
    bool inDegrees = false; ///< Then x is the longitude and y the latitude.
    bool isGuess = false;   ///< The header leaves a doubt, and the user has not chosen.
};

/// The words that head a track's columns.
sdk::TableRequest trackRequest(const QString& fileName);

/// `chosen` is what the user has named, by heading or by number from 1; usually nothing. Throws InputError if there is
/// no table.
Header findTrackHeader(const TableText& text, const QStringList& chosen);

/// Throws an InputError that names the line, and says how to choose.
TrackLayout layOutTrack(const TableText& text, const Header& header, const QStringList& chosen);

} // namespace pursuit::table
