#include "core/table/track_layout.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/table/cells.h"
#include "core/table/number_table.h"

#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace pursuit::table {
namespace {

constexpr qsizetype neededInTrack = 3;
/// After those of TrackColumn, in the vocabulary.
constexpr std::size_t longitudeName = 4;
constexpr std::size_t latitudeName = 5;

/// Of two headings for one column, the name that comes first here is taken.
const sdk::TableRequest& vocabulary()
{
    static const sdk::TableRequest words{
        .columns =
            {{{"t", "time", "timestamp", "seconds", "tiempo", "zeit", "temps", "время", "datetime", "stamp", "utc"},
              "s"},
             {{"x", "х", "east", "easting"}, "m"}, // the second letters are Cyrillic
             {{"y", "у", "north", "northing"}, "m"},
             {{"z", "height", "altitude", "elevation", "ele", "elev", "alt", "высота", "altura", "altitud", "höhe"},
              "m",
              true},
             {{"longitude", "lon", "lng", "long", "долгота", "longitud", "länge", "längengrad"}, "deg", true},
             {{"latitude", "lat", "широта", "latitud", "breite", "breitengrad"}, "deg", true}},
        .fillerWords = {"pos", "position", "posición", "posicion", "coordinate", "coord", "rabbit", "elapsed",
                        "coordenada", "координата", "msl", "amsl"}};
    return words;
}

struct Candidate {
    qsizetype place = 0;
    Heading heading;

    bool isQualified() const { return !heading.qualifier.isEmpty(); }

    /// The least is the likeliest.
    auto rank() const
    {
        const bool hasStrangeUnit =
            !heading.unit.isEmpty() && !unitRatio(heading.unit, vocabulary().columns[heading.column].unit);
        return std::tuple(hasStrangeUnit, isQualified(), heading.column, heading.name, place);
    }
};

/// Nothing for a heading such as "X velocity", which has a coordinate's name but is none.
std::optional<Heading> trackHeading(QString cell)
{
    static const QRegularExpression translation("^t([xyz])$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression glued(R"(\b(?:pos([xyz])|([xyz])pos)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression otherQuantity(
        R"(^[abdfqvw] |\b(vel|speed|acc|quat|orient|rot|ang|linear|twist|gyro|mag|grav|force|moment|err|std|sigma|)"
        R"(var|cov|delta|bias|geoid|offset|zone|скорость|ускорение))");
    static const QRegularExpression hemispheres(R"(\s+(N/S|E/W)$)");
    std::optional<Heading> heading = readHeading(
        cell.remove(hemispheres).replace(translation, "translation \\1").replace(glued, "pos \\1\\2"), vocabulary());
    return heading && heading->qualifier.contains(otherQuantity) ? std::nullopt : heading;
}

/// Whether it is how a known program writes a time or a position, and so leaves no doubt.
bool isCustomary(const Candidate& candidate)
{
    static const QRegularExpression customary(
        R"(^$|^(p rs r|translation|(field )?(pose )*pose|location|gps|date|unix|utc) \*$|^\* (stamp|utc)$)");
    return candidate.heading.qualifier.contains(customary);
}

/// The headings of a row that could be a track's, the likeliest first.
class Candidates {
public:
    explicit Candidates(const QStringList& cells)
    {
        for (qsizetype place = 0; place < cells.size(); ++place) {
            if (const std::optional<Heading> heading = trackHeading(cells[place]))
                mAll.push_back({place, *heading});
        }
        std::ranges::sort(mAll, {}, &Candidate::rank);
    }

    qsizetype size() const { return std::ssize(mAll); }

    /// By TrackColumn, with null for one that is lacking.
    std::array<const Candidate*, TrackColumnCount> likeliest() const
    {
        const Candidate* x = first([&](const Candidate& each) { return partnerOf(each) != nullptr; });
        if (x == nullptr)
            return {named(TimeColumn), named(XColumn), nullptr, nullptr};
        const Candidate* y = partnerOf(*x);
        const Candidate* time = named(TimeColumn);
        // Logger Pro writes each run or video with a time of its own.
        const Candidate* ownTime = first([&](const Candidate& each) {
            return each.heading.column == TimeColumn && !each.isQualified() && each.heading.source == x->heading.source;
        });
        const Candidate* z = first([&](const Candidate& each) {
            const auto startsAnotherBody = [&](const Candidate& other) {
                return isRival(other, *x) && other.place > y->place && other.place < each.place;
            };
            return each.heading.column == ZColumn && each.heading.qualifier == x->heading.qualifier &&
                   first(startsAnotherBody) == nullptr;
        });
        return {ownTime != nullptr ? ownTime : time, x, y, z};
    }

    bool areComplete() const
    {
        const auto taken = likeliest();
        return taken[TimeColumn] != nullptr && taken[YColumn] != nullptr;
    }

    bool leaveDoubtOf(const Candidate& taken) const
    {
        return !isCustomary(taken) || first([&](const Candidate& other) { return isRival(other, taken); }) != nullptr;
    }

private:
    const Candidate* first(const std::function<bool(const Candidate&)>& suits) const
    {
        const auto found = std::ranges::find_if(mAll, suits);
        return found == mAll.end() ? nullptr : &*found;
    }

    const Candidate* named(std::size_t column) const
    {
        return first([&](const Candidate& each) { return each.heading.column == column; });
    }

    /// The same body's y for an x, and its latitude for a longitude.
    const Candidate* partnerOf(const Candidate& x) const
    {
        if (x.heading.column != XColumn && x.heading.column != longitudeName)
            return nullptr;
        return first([&](const Candidate& each) {
            return each.heading.column == x.heading.column + 1 && each.heading.qualifier == x.heading.qualifier;
        });
    }

    /// A plain "x" has no rival in "ellipse x", but it has in "x 2".
    static bool isRival(const Candidate& other, const Candidate& taken)
    {
        static const QRegularExpression plainOrNumbered(R"(^[*\d ]*$)");
        return &other != &taken && other.heading.column == taken.heading.column &&
               (taken.isQualified() || other.heading.qualifier.contains(plainOrNumbered));
    }

    std::vector<Candidate> mAll;
};

/// By its whole heading, or else by that without the unit.
qsizetype placeNamed(const QStringList& headings, const QString& name)
{
    static const QRegularExpression mark("^[#%]+");
    static const QRegularExpression markOrUnit(R"(^[#%]+|\s*[(\[,].*)");
    for (const QRegularExpression& ignored : {mark, markOrUnit}) {
        for (qsizetype place = 0; place < headings.size(); ++place) {
            if (QString(headings[place])
                    .remove(ignored)
                    .simplified()
                    .compare(QString(name).remove(mark).simplified(), Qt::CaseInsensitive) == 0)
                return place;
        }
    }
    return absent;
}

TrackLayout withColumns(const Header& header, bool inDegrees)
{
    const QString unit = inDegrees ? "deg" : "m";
    return {{header,
             {{"t", "s"},
              {inDegrees ? Tr::tr("longitude") : "x", unit},
              {inDegrees ? Tr::tr("latitude") : "y", unit},
              {"z", "m"}}},
            inDegrees};
}

/// The units that a header gives without naming them.
TrackLayout withImpliedUnits(TrackLayout layout)
{
    std::vector<Column>& columns = layout.table.columns;
    const QString time = layout.table.header.cells.value(columns[TimeColumn].place);
    if (columns[TimeColumn].writtenUnit.isEmpty() && (time == "%time" || time == "field.header.stamp")) // of ROS
        columns[TimeColumn].writtenUnit = "ns";
    if (columns[YColumn].writtenUnit.isEmpty())
        columns[YColumn].writtenUnit = columns[XColumn].writtenUnit;
    return layout;
}

TrackLayout layoutAsChosen(const TableText& text, const Header& header, const QStringList& chosen)
{
    const auto fault = [&](const QString& message) { return text.fault(std::max(header.row, 1), message); };
    if (chosen.size() < neededInTrack || chosen.size() > qsizetype{TrackColumnCount})
        throw fault(Tr::tr("choose 3 or 4 columns: those of the time, x, y and perhaps z."));
    std::vector<qsizetype> places;
    std::array<std::size_t, TrackColumnCount> names{};
    for (const QString& name : chosen) {
        const qsizetype place = name.toInt() > 0 ? name.toInt() - 1 : placeNamed(header.cells, name);
        if (place == absent || place >= header.width())
            throw fault(Tr::tr("there is no column \"%1\".").arg(name) + ' ' +
                        (place == absent && !header.cells.isEmpty()
                             ? suggestion(name, header.cells)
                             : Tr::tr("The columns are numbered 1 to %1.").arg(header.width())));
        if (std::ranges::count(places, place) > 0)
            throw fault(Tr::tr("the column \"%1\" is chosen twice.").arg(name));
        names[places.size()] = trackHeading(header.cells.value(place)).value_or(Heading()).column;
        places.push_back(place);
    }
    if (names[XColumn] == latitudeName || names[YColumn] == longitudeName) // in the order in which they are spoken
        std::swap(places[XColumn], places[YColumn]);
    const auto isAngle = [&](std::size_t i) {
        return names[i] >= longitudeName || unitRatio(unitInHeading(header.cells.value(places[i]), "deg"), "deg");
    };
    if (isAngle(XColumn) != isAngle(YColumn))
        throw fault(Tr::tr("x and y must both be lengths, or else the longitude and the latitude."));

    TrackLayout layout = withColumns(header, isAngle(XColumn));
    for (std::size_t i = 0; i < places.size(); ++i) {
        Column& column = layout.table.columns[i];
        column.place = places[i];
        const QString cell = header.cells.value(column.place);
        const QString unit = trackHeading(cell).value_or(Heading()).unit;
        column.writtenUnit = unit.isEmpty() ? unitInHeading(cell, column.unit) : unit;
    }
    return withImpliedUnits(std::move(layout));
}

TrackLayout layoutAsHeaded(const TableText& text, const Header& header)
{
    const Candidates candidates(header.cells);
    const auto taken = candidates.likeliest();
    // A GIS writes a GPX file's longitude and latitude as X and Y.
    const bool isFromGpx = header.cells.mid(0, 2) == QStringList{"X", "Y"} && header.cells.contains("ele");
    TrackLayout layout = withColumns(
        header, isFromGpx || (taken[XColumn] != nullptr && taken[XColumn]->heading.column == longitudeName));
    layout.isGuess = isFromGpx;
    for (std::size_t i = 0; i < taken.size(); ++i) {
        Column& column = layout.table.columns[i];
        if (taken[i] != nullptr) {
            column.place = taken[i]->place;
            column.writtenUnit = taken[i]->heading.unit;
            layout.isGuess = layout.isGuess || candidates.leaveDoubtOf(*taken[i]);
        } else if (i != ZColumn) {
            throw text.fault(header.row, Tr::tr("no column is named %1.").arg(column.name));
        }
    }
    return withImpliedUnits(std::move(layout));
}

} // namespace

sdk::TableRequest trackRequest(const QString& fileName)
{
    sdk::TableRequest request = vocabulary();
    request.fileName = fileName;
    request.columns.resize(TrackColumnCount);
    return request;
}

Header findTrackHeader(const TableText& text, const QStringList& chosen)
{
    const NameCounter asChosen = [&](const QStringList& cells) {
        const auto isThere = [&](const QString& name) { return placeNamed(cells, name) != absent; };
        return std::ranges::all_of(chosen, isThere) ? std::max(chosen.size(), cells.size() / 2 + 1) : 0;
    };
    const NameCounter whole = [](const QStringList& cells) {
        const Candidates candidates(cells);
        return candidates.areComplete() ? candidates.size() : 0;
    };
    const NameCounter partial = [](const QStringList& cells) { return countPlainNames(cells, vocabulary()); };
    for (const NameCounter& counter : chosen.isEmpty() ? QList{whole, partial} : QList{asChosen, whole, partial}) {
        if (std::optional<Header> header = findHeader(text, neededInTrack, counter))
            return *header;
    }
    constexpr qsizetype anyNumberOfWords = 1000;
    for (const qsizetype words : {qsizetype{1}, anyNumberOfWords}) {
        if (std::optional<Header> header = findFirstRow(text, neededInTrack, words);
            header && header->width() >= neededInTrack)
            return *header;
    }
    throw noRowsIn(trackRequest(text.fileName()));
}

TrackLayout layOutTrack(const TableText& text, const Header& header, const QStringList& chosen)
{
    if (!chosen.isEmpty())
        return layoutAsChosen(text, header, chosen);
    try {
        if (header.firstRow.isEmpty())
            return layoutAsHeaded(text, header);
        return {.table = layoutInOrder(text, header, trackRequest(text.fileName())),
                .isGuess = !header.cells.isEmpty()};
    } catch (const InputError& error) {
        throw InputError(error.message() + ' ' + Tr::tr("You can choose the columns yourself, with track_columns."));
    }
}

} // namespace pursuit::table
