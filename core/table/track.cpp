#include "core/table/track.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/table/gpx.h"
#include "core/table/number_table.h"
#include "core/table/track_layout.h"
#include "core/table/track_rows.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pursuit::table {
namespace {

constexpr qint64 largestTrackFile = 250'000'000;
/// The last line of a plain track that was cut at its end time.
constexpr auto cutMark = "# The original track goes on.\n";

bool isBeyondAscii(const QString& text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.unicode() > 127; });
}

qsizetype placeMatching(const QStringList& headings, const char* pattern)
{
    return headings.indexOf(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// A table whose columns are known.
class TrackTable {
public:
    TrackTable(const QString& text, const QString& path, const QStringList& chosen, const std::function<void()>& poll)
        : mText(text, path),
          mRequest(trackRequest(path)),
          mLayout(layOutTrack(mText, findTrackHeader(mText, chosen), chosen)),
          mName(QFileInfo(path).fileName())
    {
        mRequest.poll = poll;
        for (Column& column : mLayout.table.columns)
            column.mayBeBlank = true;
    }

    /// A heading that was decoded wrongly may have held a unit, or the name of z.
    void checkHeadingsWereRead(std::vector<Warning>& warnings) const
    {
        const auto isUnread = [&](const QString& heading) {
            return isBeyondAscii(heading) && countPlainNames({heading}, mRequest) == 0;
        };
        for (const Column& column : mLayout.table.columns) {
            if (const QString heading = headings().value(column.place);
                isUnread(heading) && column.writtenUnit.isEmpty())
                throw mText.fault(mLayout.table.header.row,
                                  Tr::tr("the heading \"%1\" is not understood.").arg(heading));
        }
        if (std::ranges::any_of(headings(), isUnread))
            warnings.push_back({"track-encoding", encodingAdvice(mName)});
    }

    sdk::Track read()
    {
        // TrackMate and trackpy list every body's rows together, in any order.
        if (const qsizetype place = placeMatching(headings(), "track.?id|particle"); place != absent)
            return readRowsOf(place, true);
        // A column such as "id" may as well number the rows, so it counts only if its first value comes again.
        const auto firstBodyIn = [&](const char* pattern) -> std::optional<sdk::Track> {
            const qsizetype place = placeMatching(headings(), pattern);
            try {
                if (sdk::Track track = place == absent ? sdk::Track() : readRowsOf(place, false); track.rows.size() > 1)
                    return track;
            } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the whole table will show the fault
            }
            return std::nullopt;
        };
        if (auto track = firstBodyIn("(body|object|animal|agent|individual|subject|vehicle|player|track)"
                                     "(.?(id|name|local.identifier))?|(tag.?)?id"))
            return *track;
        try {
            return readRowsOf(absent, false);
        } catch (const InputError&) {
            // A name may as well be a waypoint's, so it counts only if the times call for it.
            if (auto track = firstBodyIn("name|marker(.?(id|name))?|tag"))
                return *track;
            throw;
        }
    }

private:
    const QStringList& headings() const { return mLayout.table.header.cells; }

    /// Those of the first body in the column at `bodyPlace`, or all if that is absent.
    sdk::Track readRowsOf(qsizetype bodyPlace, bool inAnyOrder)
    {
        const std::vector<Column>& columns = mLayout.table.columns;
        TrackBuilder builder(
            {.inDegrees = mLayout.inDegrees, .hasHeight = columns[ZColumn].place != absent, .inAnyOrder = inAnyOrder});
        // Some GPS loggers write angles with no sign, and the hemisphere beside them.
        const std::array hemispheres{placeMatching(headings(), "E/?W"), placeMatching(headings(), "N/?S")};
        QString body;
        bool hasOtherBodies = false;
        readRows(mText, mLayout.table, mRequest, [&](std::span<const double> values, const QStringList& cells) {
            if (bodyPlace != absent) {
                const QString own = cells.value(bodyPlace);
                if (inAnyOrder && (own.isEmpty() || own == "None")) // a spot that belongs to no track
                    return;
                body = body.isEmpty() ? own : body;
                hasOtherBodies = hasOtherBodies || (!own.isEmpty() && own != body);
                if (!own.isEmpty() && own != body)
                    return;
            }
            sdk::TrackRow row{values[TimeColumn], {values[XColumn], values[YColumn], values[ZColumn]}};
            for (std::size_t axis = 0; mLayout.inDegrees && axis < hemispheres.size(); ++axis) {
                if (const QString side = cells.value(hemispheres[axis]); side == "W" || side == "S")
                    row.point[axis] = -std::abs(row.point[axis]);
            }
            builder.add(row);
        });
        if (builder.size() == 0)
            throw noRowsIn(mRequest);
        builder.rules().timeHasUnit = !columns[TimeColumn].writtenUnit.isEmpty();
        sdk::Track track = withContext(mText.fileName(), [&] { return std::move(builder).finish(mName); });
        if (hasUnreadUnits())
            track.warnings.push_back(
                {"track-units", Tr::tr("%1 speaks of units above its header. They are not read, so its numbers are "
                                       "taken as seconds and metres. Put any other unit in its heading, as in x (cm).")
                                    .arg(mName)});
        if (mLayout.isGuess)
            track.warnings.push_back(guessWarning());
        if (hasOtherBodies)
            track.warnings.push_back(
                {"track-bodies", Tr::tr("%1 has several bodies. The first is taken, whose %2 is %3.")
                                     .arg(mName, headings()[bodyPlace], body)});
        return track;
    }

    bool hasUnreadUnits() const
    {
        constexpr qsizetype titleReach = 4096; // characters
        static const QRegularExpression mention(R"(\bunits?\b)", QRegularExpression::CaseInsensitiveOption);
        const int titleRows = mLayout.table.header.row;
        const auto hasUnit = [](const Column& column) { return !column.writtenUnit.isEmpty(); };
        return titleRows > 0 && !mLayout.inDegrees && std::ranges::none_of(mLayout.table.columns, hasUnit) &&
               mText.rows().left(titleReach).toString().section('\n', 0, titleRows - 1).contains(mention);
    }

    Warning guessWarning() const
    {
        QStringList taken;
        for (const Column& column : mLayout.table.columns) {
            if (column.place != absent)
                taken << Tr::tr("%1 from column %2, \"%3\"")
                             .arg(column.name, QString::number(column.place + 1), headings().value(column.place));
        }
        return {"track-columns", Tr::tr("The header of %1 leaves a doubt, so the track takes %2. To settle it, choose "
                                        "the columns, with track_columns.")
                                     .arg(mName, taken.join("; "))};
    }

    TableText mText;
    sdk::TableRequest mRequest;
    TrackLayout mLayout;
    QString mName; ///< Warnings go into reports, which must show no folder.
};

struct TrackFile {
    sdk::Track track;
    bool wasCut = false;
};

TrackFile readTrackFile(const QString& path, const QStringList& columns, const std::function<void()>& poll)
{
    bool isUnicode = true;
    QString text = readTextFile(path, largestTrackFile, &isUnicode);
    if (isGpx(text))
        return {readGpx(text, path, poll)};
    std::vector<Warning> warnings;
    // Logger Pro writes one run after another, each under a title like the file's.
    if (const qsizetype second = text.startsWith("Vernier Format") ? text.indexOf("\nVernier Format") : -1;
        second > 0) {
        text.truncate(second);
        warnings.push_back(
            {"track-bodies", Tr::tr("%1 has several tracks, and the first is taken.").arg(QFileInfo(path).fileName())});
    }
    try {
        TrackTable table(text, path, columns, poll);
        if (!isUnicode)
            table.checkHeadingsWereRead(warnings);
        TrackFile file{table.read(), text.endsWith(cutMark)};
        std::ranges::copy(warnings, std::back_inserter(file.track.warnings));
        return file;
    } catch (const InputError& error) {
        if (isUnicode)
            throw;
        throw InputError(error.message() + ' ' + encodingAdvice(QFileInfo(path).fileName()));
    }
}

std::optional<QByteArray> plainBytes(const TrackFile& file, qint64 mostBytes)
{
    QByteArray bytes = file.track.hasHeight ? "t (s),x (m),y (m),z (m)\n" : "t (s),x (m),y (m)\n";
    const QByteArray end = file.wasCut ? cutMark : "";
    for (const sdk::TrackRow& row : file.track.rows) {
        QStringList cells{exactNumber(row.t), exactNumber(row.point[0]), exactNumber(row.point[1])};
        if (file.track.hasHeight)
            cells << exactNumber(row.point[2]);
        bytes += cells.join(',').toLatin1() + '\n';
        if (bytes.size() + end.size() > mostBytes)
            return std::nullopt;
    }
    return bytes + end;
}

} // namespace

sdk::Track readTrack(const QString& path, const QStringList& columns, double until, const std::function<void()>& poll)
{
    TrackFile file = readTrackFile(path, columns, poll);
    if (const double end = file.track.rows.back().t; file.wasCut && end < until)
        throw InputError(Tr::tr("This copy of %1 came inside a figure or a report, and stops at t = %2 s. To go "
                                "further, choose the original file.")
                             .arg(QFileInfo(path).fileName(), readableNumber(end)));
    return std::move(file.track);
}

std::optional<QByteArray> plainTrack(const QString& path, const QStringList& columns, double until, qint64 mostBytes)
{
    TrackFile file = readTrackFile(path, columns, [] {});
    std::vector<sdk::TrackRow>& rows = file.track.rows;
    // The row after the end time gives the last stretch its direction.
    if (const auto after = std::ranges::upper_bound(rows, until, {}, &sdk::TrackRow::t); rows.end() - after > 1) {
        rows.erase(after + 1, rows.end());
        file.wasCut = true;
    }
    return plainBytes(file, mostBytes);
}

std::optional<QByteArray> trackOnItsOwnClock(const QString& path)
{
    TrackFile file;
    try {
        file = readTrackFile(path, {}, [] {});
    } catch (const InputError&) {
        return std::nullopt;
    }
    if (file.track.start == 0)
        return std::nullopt;
    std::vector<sdk::TrackRow>& rows = file.track.rows;
    for (sdk::TrackRow& row : rows)
        row.t += file.track.start;
    const auto after = std::ranges::upper_bound(rows, 0.0, {}, &sdk::TrackRow::t);
    const sdk::TrackRow from = after == rows.begin() ? *after : *(after - 1);
    const sdk::TrackRow to = after == rows.end() ? from : *after;
    sdk::TrackRow first = {0, from.point};
    for (std::size_t axis = 0; to.t > from.t && axis < first.point.size(); ++axis)
        first.point[axis] = std::lerp(from.point[axis], to.point[axis], from.t / (from.t - to.t));
    rows.insert(rows.erase(rows.begin(), after), first);
    return plainBytes(file, largestTrackFile);
}

TrackColumns trackColumns(const QString& path, const QStringList& columns)
{
    constexpr qint64 bytesOfStart = 1 << 17;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    QByteArray start = file.read(bytesOfStart);
    if (!file.atEnd()) // not in the middle of a character
        start.truncate(std::max(start.lastIndexOf('\n'), start.lastIndexOf('\r')));

    TrackColumns shown;
    TrackLayout layout;
    try {
        const QString text = decodeText(start);
        if (isGpx(text))
            return {.isGpx = true};
        const TableText table(text, path);
        const Header header = findTrackHeader(table, columns);
        shown.headings = header.cells;
        shown.headings.resize(header.width());
        layout = layOutTrack(table, header, columns);
        // Only the rows under the header matter here, since they may give units.
        readRows(table, layout.table, trackRequest(path),
                 [](std::span<const double> /*values*/, const QStringList& /*cells*/) { throw InputError({}); });
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): solving reports any fault, and the rest is shown
    }
    for (const Column& column : layout.table.columns) {
        if (column.place != absent)
            shown.taken.push_back(
                {column.place, column.name, column.writtenUnit.isEmpty() ? column.unit : column.writtenUnit});
    }
    return shown;
}

} // namespace pursuit::table
