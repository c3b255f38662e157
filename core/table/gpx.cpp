#include "core/table/gpx.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/table/cells.h"
#include "core/table/track_rows.h"

#include <QFileInfo>
#include <QXmlStreamReader>

#include <cmath>

namespace pursuit::table {
namespace {

double gpxNumber(const QString& name, QStringView text)
{
    const std::optional<WrittenNumber> number = readNumber(text.trimmed());
    if (!number)
        throw InputError(Tr::tr("%1 is \"%2\", which is not a number.").arg(name, text.left(40)));
    return number->value;
}

/// `xml` is at the start of a point, and is left at its end.
sdk::TrackRow readGpxPoint(QXmlStreamReader& xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    std::array point{gpxNumber("lon", attributes.value("lon")), gpxNumber("lat", attributes.value("lat")),
                     std::numeric_limits<double>::quiet_NaN()};
    std::optional<double> time;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
        if (name == "time")
            time = readClock(text);
        else if (name == "ele" && !text.isEmpty())
            point[2] = gpxNumber(name, text);
    }
    if (!time && !xml.hasError())
        throw InputError(Tr::tr("this point has no date and time. A planned route has none: use a recorded track."));
    return {time.value_or(0), point};
}

} // namespace

bool isGpx(QStringView text)
{
    constexpr qsizetype longestPreamble = 4096;
    const QStringView start = text.left(longestPreamble).trimmed();
    return start.startsWith('<') && start.contains(u"<gpx");
}

sdk::Track readGpx(const QString& text, const QString& path, const std::function<void()>& poll)
{
    QXmlStreamReader xml(text.trimmed());
    const auto linesAbove = QStringView(text).first(text.indexOf('<')).count('\n');
    const auto fault = [&](const QString& message) {
        return InputError(Tr::tr("%1, line %2: %3").arg(path, QString::number(linesAbove + xml.lineNumber()), message));
    };
    TrackBuilder builder({.inDegrees = true, .hasHeight = true});
    bool isFirstTrackOver = false;
    bool hasOtherTracks = false;
    while (!xml.atEnd() && !hasOtherTracks) {
        poll();
        xml.readNext();
        isFirstTrackOver = isFirstTrackOver || (xml.isEndElement() && xml.name() == u"trk" && builder.size() > 0);
        if (!xml.isStartElement() || xml.name() != u"trkpt")
            continue;
        hasOtherTracks = isFirstTrackOver;
        try {
            if (!hasOtherTracks) {
                if (const sdk::TrackRow row = readGpxPoint(xml); !xml.hasError())
                    builder.add(row);
            }
        } catch (const InputError& error) {
            throw fault(error.message());
        }
    }
    if (xml.hasError())
        throw fault(Tr::tr("the GPX is cut short or damaged: %1").arg(xml.errorString()));
    if (builder.size() == 0)
        throw InputError(Tr::tr("%1 has no recorded track. Waypoints and planned routes cannot be used.").arg(path));

    const QString name = QFileInfo(path).fileName();
    sdk::Track track = withContext(path, [&] { return std::move(builder).finish(name); });
    if (hasOtherTracks)
        track.warnings.push_back({"track-bodies", Tr::tr("%1 has several tracks, and the first is taken.").arg(name)});
    return track;
}

} // namespace pursuit::table
