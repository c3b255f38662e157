#pragma once

#include "app/views/chart_view.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace pursuit {

class CurrentView;
class Editor;

/// A chart under its title.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    /// The zoom and camera of a page's `leading` chart are part of the current view, so scenes keep them.
    ChartCard(Editor& editor, CurrentView& currentView, bool leading);

    ChartView& chart() { return *mChart; }
    void setFigure(figure::Figure figure);
    QBoxLayout& header() { return *mHeader; }

private:
    const Editor& mEditor;
    QLabel* mTitle;
    QBoxLayout* mHeader;
    ChartView* mChart;
};

} // namespace pursuit
