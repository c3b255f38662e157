#pragma once

#include "core/experiment/workbook.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QMenu;
class QPlainTextEdit;
class QToolButton;

namespace pursuit {

class CurrentView;
class Editor;
class Scenes;

/// The scenes of a lecture: add, order, rename, annotate and delete them.
class LecturePanel : public QWidget {
    Q_OBJECT

public:
    LecturePanel(Editor& editor, Scenes& scenes, const CurrentView& currentView);

    /// The view on screen, after the chosen scene.
    void addScene();

signals:
    /// There are new scenes to see.
    void wantsAttention();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeDetails();
    void refresh();
    void showScene();
    void change(const QString& description, const std::function<void(Scene&)>& edit);
    void shift(int direction);
    void remove();
    void fillPins(QMenu& menu);

    Editor& mEditor;
    Scenes& mScenes;
    QListWidget* mList;
    QLineEdit* mTitle;
    QPlainTextEdit* mCaption;
    QPlainTextEdit* mNotes;
    QLabel* mFaults;
    QComboBox* mKind;
    QCheckBox* mEquations;
    QToolButton* mPins;
    QWidget* mDetails;
};

} // namespace pursuit
