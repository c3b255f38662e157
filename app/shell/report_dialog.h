#pragma once

#include "core/experiment/workbook.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace pursuit {

class Editor;

/// A report's title, notes, paper and studies. Accepted, it is to be written.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(const Editor& editor, QString suggestedName, QWidget* parent);

    /// The editor's, with what was entered here.
    Workbook workbook() const;
    const QString& path() const { return mPath; }

private:
    void askForPath();

    Workbook mWorkbook;
    QStringList mFirstStudies;
    QString mSuggestedName;
    QString mPath;
    QLineEdit* mTitle;
    QPlainTextEdit* mNotes;
    QComboBox* mFormat;
    QComboBox* mPaper;
    QCheckBox* mSceneNotes;
    QList<std::pair<QString, QCheckBox*>> mStudies;
};

} // namespace pursuit
