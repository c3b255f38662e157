#pragma once

#include "app/compose/figure_editor.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace pursuit {

class PanelForm;
class ValuesForm;

/// The controls of a composed figure: those of its page, and those of whatever is selected.
class FigureSidebar : public QWidget {
    Q_OBJECT

public:
    explicit FigureSidebar(FigureEditor& figure);

    /// What is wrong with a field; empty if nothing is.
    QString fault() const;
    void startTyping();

signals:
    void faultChanged();

private:
    QWidget* makePageTab();
    QWidget* makeSelectionTab();
    void showTab(int index);
    void refresh(bool sparesTyping);
    void refreshSelection(bool sparesTyping);
    void setOfPage(const QString& key, const QVariant& value);
    void setOfAnnotation(const QString& key, const QVariant& value);

    FigureEditor& mFigure;
    ValuesForm* mPage;
    PanelForm* mPanel;
    ValuesForm* mAnnotation;
    QLabel* mTie;
    QComboBox* mParts; ///< Selects without the mouse, and reaches an annotation that lies outside its chart.
    QStackedWidget* mTabs;
    std::array<QToolButton*, 2> mTabButtons{};
};

} // namespace pursuit
