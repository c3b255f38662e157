#pragma once

#include "app/compose/figure_editor.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QToolButton;

namespace pursuit {

class ValuesForm;

/// The controls of the selected panel.
class PanelForm : public QWidget {
    Q_OBJECT

public:
    explicit PanelForm(FigureEditor& figure);

    QString fault() const;

signals:
    void faultChanged();

private:
    void addRows();
    void refresh(bool sparesTyping);
    void showRelevantRows();
    void set(const QString& key, const QVariant& value);
    void chooseChart();
    void choosePlace();
    void fillRuns(QMenu& menu);

    FigureEditor& mFigure;
    QComboBox* mChart;
    QComboBox* mPlace;
    QToolButton* mRuns;
    ValuesForm* mValues;
};

} // namespace pursuit
