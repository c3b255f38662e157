#pragma once

#include "app/lab/lab_work.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QScrollArea;

namespace pursuit {
class MathLabel;
class Results;
} // namespace pursuit

namespace pursuit::lab {

/// The open lab, page by page; or with none, the labs to choose from.
class LabPanel : public QWidget {
    Q_OBJECT

public:
    LabPanel(LabWork& work, Editor& editor, const Results& results);

    /// Puts the focus where the page is most likely to be answered.
    void focusPage();

signals:
    /// A lab's file; empty to ask for one.
    void wantsLab(const QString& path);
    void wantsHandIn();
    void wantsReport();
    void wantsSchemeEditor();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPage();
    void showProgress();
    QWidget* makeCatalogue();
    QWidget* makeAims();
    QWidget* makeHandIn();

    LabWork& mWork;
    Editor& mEditor;
    const Results& mResults;
    QWidget* mNavigation;
    QComboBox* mPages;
    MathLabel* mTitle;
    QLabel* mStudent;
    QLabel* mFault;
    QScrollArea* mScroll;
    QWidget* mFirstFocus = nullptr;
};

} // namespace pursuit::lab
