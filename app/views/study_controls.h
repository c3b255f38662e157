#pragma once

#include "core/experiment/study_settings.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace pursuit {

class CurrentView;
class Editor;
class Results;
struct RunResult;

/// What a study is asked: its steps and time, or what it varies and records.
class StudyControls : public QWidget {
    Q_OBJECT

public:
    StudyControls(Editor& editor, const CurrentView& currentView, const Results& results);

private:
    /// One axis of a sweep.
    struct VaryRow {
        QComboBox* key = nullptr;
        std::array<QLineEdit*, 3> range{}; ///< From, to and count.
        QWidget* details = nullptr;
        bool logarithmic = false;
    };

    QWidget* makeLadderRow();
    QWidget* makeVaryRow(std::size_t index);
    QLineEdit* makeEntry(const QString& name, int characters, const std::function<void(QLineEdit*)>& commit);
    void commit(const QString& key, const QVariant& value, QWidget* source);
    void commitVariations(QWidget* source, bool keyChanged);
    void refresh();
    void refreshLadder();
    void refreshVariations(const RunResult& run);

    Editor& mEditor;
    const CurrentView& mView;
    const Results& mResults;
    QLineEdit* mSteps = nullptr;
    QLineEdit* mAt = nullptr;
    QToolButton* mResetFit = nullptr;
    QLabel* mFitHint = nullptr;
    std::array<VaryRow, 2> mRows;
    QComboBox* mMetric;
    QComboBox* mGoal;
    QLabel* mFault;
    QWidget* mLadder;
    QWidget* mFirstAxis;
    QWidget* mSecondAxis;
};

} // namespace pursuit
