#include "plugins/common/gdal/grid_text.h"

#include "plugins/common/terrain/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

#include <string>

namespace pursuit::terrain {

namespace {

constexpr qint64 chunkSize = 1 << 18;
constexpr std::size_t longestWord = 400;
constexpr double missing = 10.0 * beyondAnyHeight;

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

    /// `missing` for the words that programs write where there is no data.
    std::optional<double> number() const
    {
        if (const std::optional<sdk::WrittenNumber> written = mSource.text.readNumber(word()))
            return std::clamp(written->value, -missing, missing);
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

/// The binary grid's header has the same entries, but for the names of two.
QByteArray binaryHeader(QHash<QString, double> header)
{
    // GDAL needs both coordinates, and of one kind. Half a cell to the west or east changes no length.
    const QString kind = header.contains("yllcenter") ? "llcenter" : "llcorner";
    header['x' + kind] = header.value("xllcorner", header.value("xllcenter"));
    header['y' + kind] = header.value('y' + kind);
    header["xdim"] = header.value("dx", header.value("cellsize"));
    header["ydim"] = header.value("dy", header.value("cellsize"));
    QByteArray text = "nbits 32\npixeltype float\nbyteorder I\n";
    for (const QString& key : QStringList{"ncols", "nrows", 'x' + kind, 'y' + kind, "xdim", "ydim", "nodata_value"}) {
        if (header.contains(key))
            text += key.toLatin1() + ' ' + QByteArray::number(header[key], 'g', 17) + '\n';
    }
    return text;
}

void appendTo(QFile& file, QByteArrayView bytes)
{
    if (!(file.isOpen() || file.open(QIODevice::WriteOnly)) || file.write(bytes.data(), bytes.size()) != bytes.size() ||
        !file.flush())
        throw sdk::Failure(Tr::tr("A map cannot be copied to the temporary folder: %1.").arg(file.errorString()));
}

} // namespace

bool isGridText(const MapSource& source)
{
    return source.head.contains("ncols") || source.head.contains("nrows");
}

std::vector<sdk::Warning> writeBinaryGrid(const MapSource& source, const QString& path)
{
    Words words(source);
    const QHash<QString, double> header = readHeader(words);
    const sdk::Grid grid = checkedGrid(header["ncols"], header["nrows"]);
    const qint64 cells = qint64{grid.columns} * grid.rows;
    const QString promise = Tr::tr("Its header promises %1 × %2 heights.").arg(grid.columns).arg(grid.rows);

    QFile headerFile(QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + ".hdr"));
    appendTo(headerFile, binaryHeader(header));
    QFile heightsFile(path);
    std::vector<float> row;
    // Lines may break anywhere, but if each is as long as a column, the header has its two sizes the wrong way round.
    bool swapped = grid.columns != grid.rows && std::min(grid.columns, grid.rows) > 1;
    int line = 0;
    for (qint64 cell = 0; cell < cells; ++cell) {
        if (words.word().empty())
            throw sdk::InputError(
                Tr::tr("it is cut short: it ends at line %1, after %2 heights.").arg(words.line()).arg(cell) + ' ' +
                promise);
        swapped = swapped && (std::exchange(line, words.line()) != words.line()) == (cell % grid.rows == 0);
        row.push_back(qToLittleEndian(static_cast<float>(takeNumber(words))));
        if (std::ssize(row) == grid.columns) {
            appendTo(heightsFile,
                     {reinterpret_cast<const char*>(row.data()), std::ssize(row) * qsizetype{sizeof(float)}});
            row.clear();
        }
    }
    if (words.number())
        throw sdk::InputError(Tr::tr("line %1: there are too many heights.").arg(words.line()) + ' ' + promise);
    if (!swapped)
        return {};
    return {{"map-sizes-swapped", Tr::tr("The map has %1 lines of %2 heights, but its header gives %1 columns and %2 "
                                         "rows. If each line is a row, exchange ncols and nrows.")
                                      .arg(grid.columns)
                                      .arg(grid.rows)}};
}

} // namespace pursuit::terrain
