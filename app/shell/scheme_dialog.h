#pragma once

#include "core/experiment/sources.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace pursuit {

class CoefficientEditor;
class Editor;
class SchemeCardView;

/// Type a scheme, see at once what it really is, and run it beside the others.
class SchemeDialog : public QDialog {
    Q_OBJECT

public:
    /// `sources` are those of the editor's work.
    SchemeDialog(Editor& editor, Sources sources, QWidget* parent);

    bool isChanged() const { return schemeData() != mKept; }
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVariantMap schemeData() const;
    void load(const QVariantMap& source);
    void startFrom(const QString& id);
    void analyse();
    void openFile();
    void saveFile();
    void useInExperiment();

    Editor& mEditor;
    Sources mSources;
    QComboBox* mModels;
    QLineEdit* mName;
    CoefficientEditor* mCoefficients;
    QLabel* mFault;
    SchemeCardView* mCard;
    QPushButton* mSave;
    QPushButton* mUse;
    QString mEditedId; ///< Of the experiment's own scheme that is being changed, if one is.
    QVariantMap mLoaded;
    QVariantMap mKept; ///< As last loaded or saved.
};

} // namespace pursuit
