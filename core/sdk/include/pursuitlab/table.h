#pragma once

#include <QStringList>

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace pursuit::sdk {

/// A column to look for in a table.
struct WantedColumn {
    /// The words that may head it, in small letters: "t", "time". Messages call it by the first.
    QStringList names;
    /// Its numbers are converted to this unit, such as "m" or "s". A column in "s" may also hold clock times, which
    /// are counted from its first. If this is empty, the numbers are taken as they stand.
    QString unit;
    bool optional = false;
};

struct TableRequest {
    QString fileName; ///< For messages.
    /// In the order of a table that has no header: two or more that are needed, and then any optional ones. The first
    /// is the one that the rows go by, such as the time.
    std::vector<WantedColumn> columns;
    /// Other words that a wanted column's heading may hold, in small letters: "position" for "Position x (m)".
    QStringList fillerWords;
    /// Called for each row, with a number for each wanted column that the table has, and 0 for one that it lacks.
    /// To refuse the row, throw an InputError: the file and the line are put before its message.
    std::function<void(std::span<const double>)> takeRow;
    /// Called for each line, if it is set. See Settings::poll.
    std::function<void()> poll;
};

struct TableColumns {
    static constexpr qsizetype absent = -1;

    /// Where in the table each wanted column was found, counted from 0.
    std::vector<qsizetype> places;
    /// The table seems to have a header, but its names are not the wanted ones, so the columns were taken in order.
    bool hasUnknownHeader = false;
};

/// A host service that reads a table of numbers as people, spreadsheets and programs write one. It finds the separator,
/// the header, the units and the decimal mark, and passes over titles, comments and totals.
///
///     std::vector<double> depths;
///     settings.service<sdk::TableReader>()->read(
///         settings.fileText("tides"), {.fileName = settings.text("tides"),
///                                      .columns = {{{"t", "time"}, "s"}, {{"depth"}, "m"}},
///                                      .takeRow = [&](sdk::Values row) { depths.push_back(row[1]); }});
///
/// Safe to call from many threads at once.
class TableReader {
public:
    static constexpr std::string_view id = "org.pursuitlab.TableReader/1";

    virtual ~TableReader() = default;

    /// Throws an InputError that names the file and the line, also if there is no row at all. That may come after rows
    /// were taken, since only the whole table shows whether 1,234 is a decimal.
    virtual TableColumns read(const QString& text, const TableRequest& request) const = 0;
};

} // namespace pursuit::sdk
