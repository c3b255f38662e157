#pragma once

#include "app/export/export.h"
#include "app/views/job.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;

namespace pursuit {

class CurrentView;
class Editor;
class ExportForm;
class Results;

/// The current view as it will be in a file, beside the controls of its style. Accepted, it is to be written.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog's result when the user would rather compose a figure.
    static constexpr int wantsComposer = 2;
    static constexpr int wantsComposedFigures = 3; ///< Those that the experiment has already.

    ExportDialog(const Editor& editor, const CurrentView& currentView, const Results& results, QString suggestedName,
                 QWidget* parent);

    /// The editor's, with this view and style.
    Workbook workbook() const;
    /// Whether the style was changed or put to use, and so is worth keeping.
    bool isWorthKeeping() const;
    const QString& path() const { return mPath; }

private:
    void refresh();
    bool offersCursor() const;
    void showStatus(const QString& message, bool isFault);
    void copy();
    void askForPath();

    const Editor& mEditor;
    const CurrentView& mView;
    const Results& mResults;
    QString mSuggestedName;
    QString mPath;
    FigureStyle mFirstStyle;
    bool mCopied = false;
    ExportForm* mForm;
    QCheckBox* mCursor;
    QLabel* mPreview;
    QLabel* mStatus;
    QLabel* mDoubts;
    QPushButton* mCopy;
    QPushButton* mExport;
    std::shared_ptr<const SolvedView> mSolved;
    Job mJob;
};

} // namespace pursuit
