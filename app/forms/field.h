#pragma once

#include "app/views/widgets.h"
#include "core/experiment/experiment.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSlider;
class QToolButton;

namespace pursuit {

class Editor;
class EquationPreview;

/// The schemes that an experiment can use, for a combo box; for a starter, only the one-step ones.
ComboItems schemeChoices(const Editor& editor, bool oneStepOnly);
/// Gives each plugin's scheme in the box its order.
void noteOrders(const Editor& editor, QComboBox& box);

/// The editor of one setting, made from its declaration. A bad value marks the field and changes nothing.
class Field : public QWidget {
    Q_OBJECT

public:
    /// With `run`, it edits that run's own value. `title` stands in for the usual label.
    Field(Editor& editor, Parameter parameter, std::optional<std::size_t> run, QWidget* title = nullptr);

    const Parameter& parameter() const { return mParameter; }
    /// What is entered goes to `store`, which may throw InputError, in place of the editor.
    void redirect(std::function<void(const QVariant&)> store) { mStore = std::move(store); }
    void addButton(QWidget* button);
    /// Hides the text behind a button, for a setting that has a form of its own.
    void foldText();
    /// Puts the slider between the title and the value.
    void layOutOnOneLine();
    /// Both have all the layered settings.
    void showValue(const QVariantMap& given, const QVariantMap& parsed);
    /// What is typed next replaces the value.
    void awaitTyping() { mInput->setFocus(Qt::TabFocusReason); }
    void showRemark(const QString& remark);
    /// The next value that is shown replaces text that was refused.
    void forgetTyping();
    /// A fault found in solving; empty if there is none.
    void showFault(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEditor();
    QWidget* makeChoicesButton();
    QWidget* makeFileButton();
    void showLines();
    QStringList typedLines() const;
    QSlider* makeSlider();
    void commit(const QVariant& value);
    void commitLines();
    void slide(int position);
    void placeSlider(const QVariantMap& parsed);
    void browse();
    void showComplaint();
    void addConstants();

    Editor& mEditor;
    Parameter mParameter;
    std::optional<std::size_t> mRun;
    std::function<void(const QVariant&)> mStore;
    QVariant mValue;
    QString mTypingFault;
    QString mSolvingFault;
    std::optional<SliderRange> mRange;
    QBoxLayout* mRow;
    QWidget* mInput = nullptr;
    QLineEdit* mLine = nullptr;
    QPlainTextEdit* mLines = nullptr;
    EquationPreview* mPreview = nullptr;
    QStringList mConstants; ///< Their names, for the preview.
    QComboBox* mChoice = nullptr;
    QToolButton* mChoices = nullptr;
    QSlider* mSlider = nullptr;
    QLabel* mRemark;
    QLabel* mComplaint;
    QToolButton* mOffer = nullptr; ///< To make the unknown names in equations constants.
};

} // namespace pursuit
