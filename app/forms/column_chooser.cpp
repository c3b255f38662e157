#include "app/forms/column_chooser.h"

#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>
#include <QFileInfo>
#include <QLabel>
#include <QToolButton>

namespace pursuit {
namespace {

constexpr int noColumn = -1;
constexpr std::size_t columnsNeeded = 3;
constexpr qsizetype longestInMenu = 13; ///< Characters of a heading, which fit the sidebar.
constexpr std::array columnSymbols{"t", "x", "y", "z"};

/// Headings such as "field.pose.position.x" differ at their ends, so a long one loses its start.
QString titleOfColumn(const QStringList& headings, int place)
{
    const QString& heading = headings[place];
    if (heading.isEmpty())
        return ColumnChooser::tr("column %1").arg(place + 1);
    const QString shown = heading.size() > longestInMenu ? "…" + heading.right(longestInMenu - 1) : heading;
    return QString::number(place + 1) + ": " + shown.simplified();
}

/// A heading outlasts a change in the columns' order, so a number is used only where the heading would not do.
QString nameOfColumn(const QStringList& headings, int place)
{
    const QString& heading = headings[place];
    const auto isSame = [&](const QString& other) { return other.compare(heading, Qt::CaseInsensitive) == 0; };
    const bool isClear = !heading.isEmpty() && heading.toInt() == 0 && std::ranges::count_if(headings, isSame) == 1;
    return isClear ? heading : QString::number(place + 1);
}

} // namespace

ColumnChooser::ColumnChooser(Editor& editor, const Results& results, QString fileKey, std::optional<std::size_t> run)
    : mEditor(editor),
      mFileKey(std::move(fileKey)),
      mRun(run),
      mNote(makeLabel({}, "muted", true)),
      mReset(makeButton(tr("Reset"), tr("Take the columns from the header"), [this] { setColumns({}); }))
{
    QBoxLayout* column = makeColumn({makeRow({{mNote, 1}, mReset})}, Gap{2});
    column->setContentsMargins(0, 2, 0, 2);
    for (std::size_t i = 0; i < mRows.size(); ++i) {
        mRows[i] = {makeLabel({}, nullptr, true), makeComboBox(tr("Column of %1").arg(columnSymbols[i]))};
        connect(mRows[i].menu, &QComboBox::activated, this, [this, i] { choose(i); });
        column->addLayout(makeRow({{mRows[i].title, 2}, {mRows[i].menu, 3}}));
    }
    setLayout(column);
    connect(&editor, &Editor::workbookChanged, this, &ColumnChooser::refresh);
    connect(&editor, &Editor::lockChanged, this, &ColumnChooser::refresh);
    // The file itself may have changed.
    connect(&results, &Results::solved, this, &ColumnChooser::refresh);
    connect(&results, &Results::faultChanged, this, &ColumnChooser::refresh);
    refresh();
}

void ColumnChooser::refresh()
{
    const Experiment& experiment = mEditor.experiment();
    if (experiment.scenario.isEmpty() || (mRun && *mRun >= experiment.runs.size()))
        return;
    const QVariantMap settings = layeredSettings(mEditor.scenario(), experiment, mRun ? experiment.runs[*mRun] : Run());
    const QString path = settings[mFileKey].toString();
    const QStringList chosen = settings[table::columnsKey(mFileKey)].toStringList();
    setEnabled(mEditor.mayChange(table::columnsKey(mFileKey)));
    if (const QVariantList source{path, chosen, QFileInfo(path).lastModified()}; source != mSource) {
        mSource = source;
        mColumns = table::trackColumns(path, chosen);
        showColumns(!chosen.isEmpty());
    }
}

void ColumnChooser::showColumns(bool areChosen)
{
    const QStringList& headings = mColumns.headings;
    if (mColumns.isGpx)
        mNote->setText(tr("GPX: x and y are metres east and north of the first point, and z is the elevation."));
    else if (mColumns.taken.empty())
        mNote->setText(tr("Choose the columns:"));
    else
        mNote->setText(areChosen ? tr("Columns, as you chose:") : tr("Columns, as read:"));
    mNote->setVisible(mColumns.isGpx || !headings.isEmpty());
    mReset->setVisible(areChosen);

    ComboItems items{{tr("none"), noColumn}};
    for (int place = 0; place < headings.size(); ++place)
        items.append({titleOfColumn(headings, place), place});
    for (std::size_t i = 0; i < mRows.size(); ++i) {
        const auto& [title, menu] = mRows[i];
        const table::TrackColumns::Taken* taken = i < mColumns.taken.size() ? &mColumns.taken[i] : nullptr;
        title->setText(taken != nullptr ? taken->name + " (" + taken->unit + ')' : QString(columnSymbols[i]));
        fillComboBox(*menu, items, taken != nullptr ? static_cast<int>(taken->place) : noColumn);
        for (int place = 0; place < headings.size(); ++place)
            setItemNote(*menu, place + 1,
                        headings[place].size() > longestInMenu ? headings[place].simplified() : QString());
        title->setVisible(!headings.isEmpty());
        menu->setVisible(!headings.isEmpty());
    }
}

void ColumnChooser::choose(std::size_t changed)
{
    // A column that is in use already changes places with the one that is given up.
    for (std::size_t i = 0; i < mColumns.taken.size(); ++i) {
        if (i != changed && mRows[i].menu->currentData() == mRows[changed].menu->currentData()) {
            const int givenUp =
                changed < mColumns.taken.size() ? static_cast<int>(mColumns.taken[changed].place) : noColumn;
            mRows[i].menu->setCurrentIndex(mRows[i].menu->findData(givenUp));
        }
    }
    QStringList columns;
    for (std::size_t i = 0; i < mRows.size(); ++i) {
        if (const int place = mRows[i].menu->currentData().toInt(); place != noColumn) {
            columns << nameOfColumn(mColumns.headings, place);
        } else if (i < columnsNeeded) {
            mNote->setText(tr("Choose a column for %1 too:").arg(columnSymbols[i]));
            return;
        }
    }
    mSource.clear();
    setColumns(columns);
    refresh();
}

void ColumnChooser::setColumns(const QStringList& columns)
{
    mEditor.set(findParameter(mEditor.scenario(), table::columnsKey(mFileKey)), QVariant(columns).toList(), mRun);
}

} // namespace pursuit
