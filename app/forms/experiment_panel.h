#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QScrollArea;

namespace pursuit {

class Editor;
class Results;

/// Scenario, preset, parameters and solver, over the runs, which stay in view.
class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    ExperimentPanel(Editor& editor, const Results& results);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void choose(const QString& scenario, const QString& preset);
    void fitRuns();

    Editor& mEditor;
    const Results& mResults;
    QComboBox* mScenarios;
    QComboBox* mPresets;
    QLabel* mSolverTitle;
    QScrollArea* mRuns;
};

} // namespace pursuit
