#include "core/table/printout.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/table/header.h"
#include "core/table/printed_lines.h"
#include "core/table/rows.h"

#include <QRegularExpression>

#include <map>
#include <numeric>
#include <span>

namespace pursuit::table {
namespace {

using Lines = std::span<const PrintedLine>;

/// Whether the numbers could be the times of a run.
bool areTimes(const QStringList& numbers)
{
    constexpr qsizetype fewest = 4;
    constexpr qsizetype fewestUneven = 8;
    if (numbers.size() < fewest)
        return false;
    const double first = numbers[1].toDouble() - numbers[0].toDouble();
    for (qsizetype i = 1; i < numbers.size(); ++i) {
        const double ratio = (numbers[i].toDouble() - numbers[i - 1].toDouble()) / first;
        if (!(ratio > 0) || (numbers.size() < fewestUneven && std::abs(ratio - 1) > 0.1))
            return false;
    }
    return true;
}

/// All the times come first, and then all the values of each variable, or a matrix with a row for each time.
std::optional<Printout> readVectors(Lines lines)
{
    static const QRegularExpression opening(R"(^\s*[\p{L}\[])");
    std::vector<std::vector<QStringList>> vectors;
    for (const PrintedLine& line : lines) {
        if (vectors.empty() || line.text.contains(opening))
            vectors.emplace_back();
        if (!line.numbers.isEmpty())
            vectors.back().push_back(line.numbers);
    }
    std::erase_if(vectors,
                  [](const auto& parts) { return parts.size() < 2 && (parts.empty() || parts.front().size() < 2); });
    if (vectors.empty())
        return std::nullopt;
    const std::size_t timeLines = vectors.size() > 1 ? vectors.front().size() : 1;
    QStringList times;
    QStringList values;
    std::size_t count = 0;
    for (const std::vector<QStringList>& parts : vectors) {
        for (const QStringList& part : parts)
            (count++ < timeLines ? times : values) += part;
    }
    const qsizetype variables = values.size() / times.size();
    if (!areTimes(times) || variables == 0 || values.size() % times.size() != 0 || variables + 1 >= times.size())
        return std::nullopt;
    const bool isMatrix = std::cmp_equal(count - timeLines, times.size());
    Printout printout{QStringList(1 + variables)};
    for (qsizetype row = 0; row < times.size(); ++row) {
        QStringList& cells = printout.rows.emplace_back(QStringList{times[row]});
        for (qsizetype i = 0; i < variables; ++i)
            cells << values[isMatrix ? row * variables + i : i * times.size() + row];
    }
    return printout;
}

/// The rows are the lines that have the commonest shape.
class RowFinder {
public:
    RowFinder(const PrintedText& printed, const TableText& source)
        : mLines(printed.lines), mSeparator(printed.separator), mSource(source)
    {
        // Tabs may only line the columns up, and then their number means nothing.
        const qsizetype byPlace = findShape();
        mHeedsPlaces = false;
        if (findShape() <= byPlace) {
            mHeedsPlaces = true;
            findShape();
        }
    }

    std::optional<Printout> read()
    {
        if (mModel == nullptr)
            return std::nullopt;
        const auto isRow = [&](const PrintedLine& line) { return shapeOf(line) == shapeOf(*mModel); };
        std::size_t first = std::ranges::find_if(mLines, isRow) - mLines.begin();
        std::size_t end = mLines.rend() - std::ranges::find_if(mLines.rbegin(), mLines.rend(), isRow);
        mPlaces = placesOf(*mModel);
        first -= first > 0 && takesEdge(mLines[first - 1]) ? 1 : 0;
        end += end < mLines.size() && (end + 1 == mLines.size() || mLines[end + 1].numbers.size() < 2) &&
                       takesEdge(mLines[end])
                   ? 1
                   : 0;

        Printout printout{headingsOver(mLines.first(first))};
        for (std::size_t i = first; i < end; ++i) {
            const PrintedLine& line = mLines[i];
            if (i > first && i + 1 < end && !isRow(line)) {
                requireRemark(line);
                continue;
            }
            QStringList& cells = printout.rows.emplace_back();
            for (const int place : std::as_const(mPlaces))
                cells << line.numbers[placesOf(line).indexOf(place)];
        }
        return printout;
    }

private:
    using Shape = std::tuple<QList<int>, QStringList, bool>;

    QList<int> placesOf(const PrintedLine& line) const
    {
        QList<int> places = line.places;
        if (!mHeedsPlaces)
            std::iota(places.begin(), places.end(), 0);
        return places;
    }

    Shape shapeOf(const PrintedLine& line) const { return {placesOf(line), line.labels, line.hasWords}; }

    /// Returns how many lines have it.
    qsizetype findShape()
    {
        std::map<Shape, qsizetype> counts;
        qsizetype most = 0;
        for (const PrintedLine& line : mLines) {
            if (const qsizetype count = line.numbers.size() > 1 ? ++counts[shapeOf(line)] : 0;
                count > 0 && count >= most) {
                most = count;
                mModel = &line;
            }
        }
        return most;
    }

    /// The first and the last row may have the table's name or its brackets, or lack the slopes that the others show.
    /// The columns that such a row lacks are dropped.
    bool takesEdge(const PrintedLine& line)
    {
        QList<int> shared = mPlaces;
        shared.removeIf([own = placesOf(line)](int place) { return !own.contains(place); });
        const bool isBracketed = line.text.contains('[') || line.text.contains(']');
        const bool isAlike =
            line.hasWords == mModel->hasWords && line.labels == mModel->labels.mid(0, line.labels.size());
        const bool hasCells =
            mHeedsPlaces && line.text.count(mSeparator) + 1 >= line.numbers.size() && mSeparator != ' ';
        const bool isWhole = shared == mPlaces &&
                             ((isBracketed && line.numbers.size() == shared.size()) || (hasCells && !line.hasWords));
        const bool isPart =
            isAlike && shared.size() > 1 && shared.front() == mPlaces.front() && shared.size() == line.numbers.size();
        if (!isWhole && !isPart)
            return false;
        mPlaces = shared;
        return true;
    }

    /// A line among the rows may be a message, but one that starts as they do must be a damaged row.
    void requireRemark(const PrintedLine& line) const
    {
        static const QRegularExpression startsWithNumber(R"(^[\s\[(|"]*[-+−]?\.?\d)");
        if (line.text.contains(startsWithNumber) && line.numbers.size() != mModel->numbers.size())
            throw mSource.fault(line.number, Tr::tr("this row has %1 numbers, where the others have %2.")
                                                 .arg(line.numbers.size())
                                                 .arg(mModel->numbers.size()));
    }

    QStringList headingsOver(Lines above) const
    {
        static const QRegularExpression commentMark(R"(^\s*[#%]+|│)");
        static const QRegularExpression unfit(R"([^\p{L}\p{N}_'.]+)");
        constexpr qsizetype longestHeading = 24;
        const QList<int> all = placesOf(*mModel);
        // Over rows that carry their own labels, a line of words is a message.
        const bool hasLabels = !mModel->labels.join(QString()).isEmpty();
        const QString line = above.empty() || hasLabels ? QString() : QString(above.back().text).remove(commentMark);
        QStringList cells = splitCells(line, mSeparator);
        if (!mHeedsPlaces || cells.size() < 2 || mModel->text.count(mSeparator) + 1 < all.size())
            cells = splitCells(QString(line).replace(mSeparator, ' '), ' ');
        // R and pandas give the column of row numbers no heading.
        const qsizetype missing = all.last() + 1 - cells.size();
        const bool fits =
            missing == 0 || missing == 1 || (missing < 0 && mSeparator != ' ' && line.contains(mSeparator));
        QStringList headings;
        for (const int place : mPlaces) {
            const QString label = mModel->labels[all.indexOf(place)];
            const QString heading =
                label.isEmpty() && fits ? cells.value(place - std::max<qsizetype>(missing, 0)) : label;
            const QString word = heading.split(unfit, Qt::SkipEmptyParts).join('_').left(longestHeading);
            headings << (!word.isEmpty() && word.front().isLetter() ? word : QString());
        }
        return headings;
    }

    Lines mLines;
    QChar mSeparator;
    const TableText& mSource;
    bool mHeedsPlaces = true;
    const PrintedLine* mModel = nullptr; ///< A line of the commonest shape.
    QList<int> mPlaces;                  ///< Of the columns that are kept.
};

} // namespace

QString Printout::text() const
{
    QStringList names = headings;
    std::ranges::replace(names, QString(), "_");
    QString all = headings.join(QString()).isEmpty() ? QString() : names.join(", ") + '\n';
    for (const QStringList& row : rows)
        all += row.join(", ") + '\n';
    return all;
}

Printout readPrintout(const QString& text, const QString& name)
{
    if (text.size() > longestPrintout)
        throw InputError(Tr::tr("%1 is too long: a program's table may have at most %2 characters. Print only every "
                                "tenth or hundredth step.")
                             .arg(name, QString::number(longestPrintout)));
    const TableText source(text.normalized(QString::NormalizationForm_KC).replace("\r\n", "\n").replace('\r', '\n'),
                           name);
    const PrintedText printed = readPrintedLines(source.rows().toString());
    std::optional<Printout> printout = readVectors(printed.lines);
    if (!printout)
        printout = RowFinder(printed, source).read();
    if (!printout || printout->rows.size() < 2)
        throw InputError(
            Tr::tr("%1 has no rows of numbers. Print a row for each step, with the time and the variables.").arg(name));
    return *printout;
}

Printout readPrintoutFile(const QString& path)
{
    return readPrintout(readTextFile(path, 4 * longestPrintout), path); // a character may take four bytes
}

} // namespace pursuit::table
