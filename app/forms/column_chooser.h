#pragma once

#include "core/table/track.h"

#include <QWidget>

#include <array>

class QComboBox;
class QLabel;
class QToolButton;

namespace pursuit {

class Editor;
class Results;

/// Shows which column of a track's file is taken for what, and in which unit, with a menu to choose another.
class ColumnChooser : public QWidget {
    Q_OBJECT

public:
    /// `fileKey` is the track's setting. With `run`, it edits that run's own choice.
    ColumnChooser(Editor& editor, const Results& results, QString fileKey, std::optional<std::size_t> run);

private:
    struct Row {
        QLabel* title = nullptr;
        QComboBox* menu = nullptr;
    };

    void refresh();
    void showColumns(bool areChosen);
    void choose(std::size_t changed);
    void setColumns(const QStringList& columns);

    Editor& mEditor;
    QString mFileKey;
    std::optional<std::size_t> mRun;
    QVariantList mSource; ///< All that mColumns depends on.
    table::TrackColumns mColumns;
    QLabel* mNote;
    QToolButton* mReset;
    std::array<Row, 4> mRows;
};

} // namespace pursuit
