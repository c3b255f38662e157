#pragma once

#include "app/lab/lab_work.h"
#include "app/views/math_label.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace pursuit {
class Results;
}

namespace pursuit::lab {

/// A label that shows Markdown, in which any HTML stays text.
MathLabel* makeMarkdownLabel(const QString& markdown, const char* role = nullptr);

/// The open task: predict, run, explain.
class TaskPage : public QWidget {
    Q_OBJECT

public:
    TaskPage(LabWork& work, Editor& editor, const Results& results);

signals:
    void wantsSchemeEditor();

private:
    QPlainTextEdit* makeWriting(const QString& name, const QString& text, int lines,
                                const std::function<void(const QString&)>& keep);
    void addPrediction();
    void addControls();
    void addAnswer();
    void addTypedAnswer();
    void addWrittenScheme();
    void addChoices();
    void addHints();
    void addExplanation();
    void showPoint();
    void showAssessment();
    void showHints();
    /// A line that says how the answer's settings differ from those on screen.
    QString recordedSettings() const;

    LabWork& mWork;
    Editor& mEditor;
    const Results& mResults;
    Task mTask;
    QBoxLayout* mColumn;
    QLineEdit* mTyped = nullptr;
    bool mWasEntered = false; ///< Enter was pressed in it, and the verdict is still to come.
    QPlainTextEdit* mExplanation = nullptr;
    MathLabel* mFeedback = nullptr;
    QLabel* mStale = nullptr;
    MathLabel* mHints = nullptr;
    QToolButton* mHint = nullptr;
};

} // namespace pursuit::lab
