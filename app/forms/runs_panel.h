#pragma once

#include <QWidget>

class QBoxLayout;

namespace pursuit {

class Editor;
class Results;
class RunRow;

/// A row for each run, which opens to show that run's own settings.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    RunsPanel(Editor& editor, const Results& results);

private:
    void refresh();
    void addRun();

    Editor& mEditor;
    const Results& mResults;
    QBoxLayout* mList;
    QWidget* mAdd;
    std::vector<RunRow*> mRows;
};

} // namespace pursuit
