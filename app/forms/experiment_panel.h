#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace pursuit {

class Editor;
class Results;

/// Scenario, preset, parameters and solver, over the runs, which stay in view.
class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    ExperimentPanel(Editor& editor, const Results& results);

private:
    void refresh();
    void choose(const QString& scenario, const QString& preset);

    Editor& mEditor;
    QComboBox* mScenarios;
    QComboBox* mPresets;
    QLabel* mSolverTitle;
};

} // namespace pursuit
