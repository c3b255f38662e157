#pragma once

#include "app/lab/marking_work.h"
#include "app/views/job.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace pursuit {

class MarkingForm;

namespace lab {
class AnswersPage;
}

/// Marks a class, as `lab mark` does, and lets the instructor go through it.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    MarkingDialog(const Registry& registry, QWidget* parent);

    /// Judgements that are not yet among the written marks are written first.
    void done(int result) override;

private:
    void mark();
    void markAs(const lab::MarkingRequest& request);
    void write();
    void removePages();
    void showClass(const lab::MarkedClass& marked, const lab::ClassMarks& written);
    void showWritten();
    bool needsWriting() const;
    void deliver();
    void showStatus(const QString& text, bool isFault);
    void showButtons();
    /// False, with the page that says why, if something that was typed could not be saved.
    bool saveTyped();

    const Registry& mRegistry;
    QTabWidget* mTabs;
    MarkingForm* mForm;
    QProgressBar* mBar;
    QLabel* mStatus;
    QPushButton* mMark;
    QPushButton* mCancel;
    QPushButton* mWrite;
    QPushButton* mOpen;
    lab::MarkingWork* mWork = nullptr;
    lab::AnswersPage* mAnswers = nullptr;
    bool mIsClosing = false;
    bool mAwaitsDownload = false;
    Job mMarking;
};

} // namespace pursuit
