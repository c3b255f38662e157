#include "plugins/common/terrain/map_formats.h"
#include "plugins/common/terrain/tr.h"

#include <QRegularExpression>

namespace pursuit::terrain {

namespace {

std::optional<Cover> coverOf(char16_t symbol)
{
    switch (symbol) {
    case '.':
    case 'G':
        return Cover::Open;
    case 'S':
        return Cover::Bog;
    case 'W':
        return Cover::Water;
    case '@':
    case 'O':
    case 'T':
        return Cover::Wall;
    default:
        return std::nullopt;
    }
}

double headerNumber(const QString& head, const QString& key)
{
    const auto match = QRegularExpression("\\b" + key + R"([ \t]+(\S+))").match(head);
    if (!match.hasMatch())
        throw sdk::InputError(Tr::tr("its header has no %1.").arg(key));
    return match.captured(1).toDouble();
}

} // namespace

Map readMovingAi(const MapSource& source)
{
    Map map{checkedGrid(headerNumber(source.head, "width"), headerNumber(source.head, "height"))};
    const QString promise = Tr::tr("Its header promises %1 × %2 cells.").arg(map.grid.columns).arg(map.grid.rows);
    if (static_cast<std::size_t>(source.file.size()) < map.size())
        throw sdk::InputError(Tr::tr("it is cut short: it has only %1 bytes.").arg(source.file.size()) + ' ' + promise);

    const auto most = static_cast<qint64>(8 * map.size()) + source.head.size();
    static const QRegularExpression lineEnd(R"(\r\n|[\r\n\x00\x1a])"); // 1a ends a file from old DOS tools
    QStringDecoder decoder = source.decoder();
    const QStringList lines = QString(decoder(source.file.read(std::min(most, source.file.size())))).split(lineEnd);
    bool inHeader = true;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString row = lines[i].trimmed();
        if (inHeader || row.isEmpty()) {
            inHeader = inHeader && row.toLower() != "map";
            continue;
        }
        if (row.size() != map.grid.columns || map.cover.size() == map.size())
            throw sdk::InputError(Tr::tr("line %1: this row does not fit.").arg(i + 1) + ' ' + promise);
        for (const QChar symbol : row) {
            const std::optional<Cover> cover = coverOf(symbol.unicode());
            if (!cover)
                throw sdk::InputError(Tr::tr("line %1: \"%2\" is not one of . G @ O T S W.").arg(i + 1).arg(symbol));
            map.cover.push_back(*cover);
        }
    }
    if (map.cover.size() < map.size())
        throw sdk::InputError(Tr::tr("it is cut short: it has only %1 rows.").arg(map.cover.size() / map.grid.columns) +
                              ' ' + promise);
    map.heights.resize(map.size());
    return map;
}

} // namespace pursuit::terrain
