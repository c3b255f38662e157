#include "plugins/common/terrain/map_formats.h"
#include "plugins/common/terrain/tr.h"

#include <QRegularExpression>

#include <limits>
#include <string>

namespace pursuit::terrain {

namespace {

constexpr qint64 chunkSize = 1 << 18;
constexpr std::size_t longestWord = 400;
constexpr double missing = std::numeric_limits<double>::quiet_NaN();

/// The file's words, read a piece at a time, since a grid may be far larger as text than as numbers.
class Words {
public:
    explicit Words(const MapSource& source) : mSource(source), mDecoder(source.decoder())
    {
        // Only a spreadsheet puts a comma after a key. In any other grid a comma is a decimal mark.
        static const QRegularExpression commaAfterKey(R"(n(cols|rows)["]?\s*,)");
        mCommaSeparates = source.head.contains(commaAfterKey);
        advance();
    }

    /// Empty at the end of the file.
    QStringView word() const { return mWord; }
    int line() const { return mWordLine; }

    /// NaN for the words that programs write where there is no data.
    std::optional<double> number() const
    {
        if (const std::optional<sdk::WrittenNumber> written = mSource.text.readNumber(word()))
            return written->value;
        const QStringView name = word().startsWith('-') || word().startsWith('+') ? word().sliced(1) : word();
        for (const QStringView noData : {u"nan", u"null", u"na", u"*", u"inf", u"infinity", u"nan(ind)"}) {
            if (name.compare(noData, Qt::CaseInsensitive) == 0)
                return missing;
        }
        return std::nullopt;
    }

    void advance()
    {
        mWord.clear();
        while (mAt < mChunk.size() || refill()) {
            const char16_t c = mChunk.at(mAt++).unicode();
            mLine += static_cast<int>(c == '\r' || (c == '\n' && mPrevious != '\r'));
            mPrevious = c;
            const bool endsLine = c == '\r' || c == '\n';
            mQuoted = !endsLine && mQuoted != (c == '"');
            mComment = !endsLine && (mComment || c == '#');
            if (!mComment && !separates(c)) {
                mWordLine = mLine;
                if (mWord.size() < longestWord)
                    mWord += c;
            } else if (!mWord.empty()) {
                return;
            }
        }
    }

private:
    bool separates(char16_t c) const
    {
        return c <= ' ' || c == QChar::Nbsp || c == ';' || c == '"' || c == '=' || c == ':' ||
               (c == ',' && mCommaSeparates && !mQuoted);
    }

    bool refill()
    {
        mSource.poll();
        mChunk = mDecoder(mSource.file.read(chunkSize));
        mAt = 0;
        return !mChunk.isEmpty();
    }

    const MapSource& mSource;
    QStringDecoder mDecoder;
    QString mChunk;
    qsizetype mAt = 0;
    std::u16string mWord;
    int mLine = 1;
    int mWordLine = 1;
    char16_t mPrevious = 0;
    bool mCommaSeparates = false;
    bool mQuoted = false;
    bool mComment = false;
};

double takeNumber(Words& words)
{
    const std::optional<double> number = words.number();
    if (words.word().empty())
        throw sdk::InputError(Tr::tr("it is cut short in its header."));
    if (!number)
        throw sdk::InputError(Tr::tr("line %1: \"%2\" is not a number.")
                                  .arg(QString::number(words.line()), words.word().toString().left(40)));
    words.advance();
    return *number;
}

QHash<QString, double> readHeader(Words& words)
{
    const QStringList keys{"ncols",     "nrows",    "xllcorner", "xllcenter", "yllcorner",
                           "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};
    const auto key = [&] {
        const QString word = words.word().toString().toLower().replace("centre", "center");
        return word == "nodata" ? keys.last() : word;
    };
    while (!words.word().empty() && !keys.contains(key()))
        words.advance(); // a title
    QHash<QString, double> header;
    while (!words.word().empty() && !words.number()) {
        const QString name = key();
        if (!keys.contains(name))
            throw sdk::InputError(Tr::tr("line %1: \"%2\" is neither a number nor one of: %3.")
                                      .arg(QString::number(words.line()), name.left(40), keys.join(", ")));
        words.advance();
        header[name] = takeNumber(words);
        if (words.word() == u"m")
            words.advance();
    }
    const bool sized = header.contains("dx") && header.contains("dy");
    for (const char* needed : {"ncols", "nrows", sized ? "dx" : "cellsize"}) {
        if (!header.contains(needed))
            throw sdk::InputError(Tr::tr("its header has no %1.").arg(needed));
    }
    return header;
}

Georeference placingOf(const QHash<QString, double>& header, const QString& projection, const sdk::Grid& grid)
{
    static const QRegularExpression geographic(R"(^(GEO[GD]C(R?S)|PROJECTION GEOGRAPHIC))");
    static const QRegularExpression webMercator("MERCATOR_AUXILIARY_SPHERE|PSEUDO.MERCATOR");
    // The last unit is that of the projected coordinates, and its number is its length in metres.
    static const QRegularExpression lastUnit(R"(^.*UNIT ?\[ ?"[^"]*" ?, ?([0-9.E+-]+))");
    Georeference placing{.width = header.value("dx", header.value("cellsize")),
                         .height = header.value("dy", header.value("cellsize")),
                         .x = header.value("xllcorner", header.value("xllcenter"))};
    placing.y =
        header.value("yllcorner", header.value("yllcenter") - placing.height / 2) + grid.rows * placing.height / 2;
    if (projection.contains(geographic))
        placing.system = Georeference::System::Degrees;
    else if (!projection.isEmpty())
        placing.system =
            projection.contains(webMercator) ? Georeference::System::WebMercator : Georeference::System::Projected;
    if (const double unit = lastUnit.match(projection.section("VERT", 0, 0)).captured(1).toDouble(); unit > 0)
        placing.metresInUnit = unit;
    return placing;
}

} // namespace

Map readAsciiGrid(const MapSource& source)
{
    Words words(source);
    const QHash<QString, double> header = readHeader(words);
    Map map{checkedGrid(header["ncols"], header["nrows"])};
    place(map, placingOf(header, textBeside(source, {".prj"}).toUpper(), map.grid));
    const QString promise = Tr::tr("Its header promises %1 × %2 heights.").arg(map.grid.columns).arg(map.grid.rows);
    if (static_cast<std::size_t>(source.file.size()) < 2 * map.size())
        throw sdk::InputError(Tr::tr("it is cut short: it has only %1 bytes.").arg(source.file.size()) + ' ' + promise);

    const auto noData = static_cast<float>(std::clamp(header.value("nodata_value", -9999), -3e38, 3e38));
    map.heights.reserve(map.size());
    // Lines may break anywhere, but if each is as long as a column, the header has its two sizes the wrong way round.
    bool swapped = map.grid.columns != map.grid.rows && std::min(map.grid.columns, map.grid.rows) > 1;
    int line = 0;
    while (map.heights.size() < map.size() && !words.word().empty()) {
        swapped =
            swapped && (std::exchange(line, words.line()) != words.line()) == (map.heights.size() % map.grid.rows == 0);
        const auto height = static_cast<float>(std::clamp(takeNumber(words), -3e38, 3e38));
        map.heights.push_back(height == noData ? static_cast<float>(missing) : height);
    }
    if (map.heights.size() < map.size())
        throw sdk::InputError(
            Tr::tr("it is cut short: it ends at line %1, after %2 heights.").arg(words.line()).arg(map.heights.size()) +
            ' ' + promise);
    if (words.number())
        throw sdk::InputError(Tr::tr("line %1: there are too many heights.").arg(words.line()) + ' ' + promise);
    if (swapped)
        map.warnings.push_back(
            {"map-sizes-swapped",
             Tr::tr("The map has %1 lines of %2 heights, but its header gives %1 columns and %2 rows. "
                    "If each line is a row, exchange ncols and nrows.")
                 .arg(map.grid.columns)
                 .arg(map.grid.rows)});
    return map;
}

} // namespace pursuit::terrain
