#pragma once

#include "core/experiment/sources.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace pursuit {

class CoefficientEditor;
class Editor;
class SchemeCardView;
class StepEditor;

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
    void offerToDiscard(const std::function<void()>& then);
    QVariantMap schemeData() const;
    /// Shows the scheme in the editor of that form.
    void showAs(QWidget* form);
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
    StepEditor* mStep;
    CoefficientEditor* mCoefficients;
    QStackedWidget* mForms;
    std::array<QToolButton*, 2> mTabs{};
    QLabel* mFault;
    SchemeCardView* mCard;
    QPushButton* mSave;
    QPushButton* mUse;
    QString mEditedId; ///< Of the experiment's own scheme that is being changed, if one is.
    QVariantMap mLoaded;
    /// The step or the tables, in the form that was last typed in. The other form only shows them.
    QVariantMap mTyped;
    QVariantMap mKept; ///< As last loaded or saved.
};

} // namespace pursuit
