#pragma once

#include "app/views/chart_view.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace pursuit {

class CurrentView;
class Editor;

/// A chart under its title.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    /// `place` counts a page's charts from 0. The zooms of the first two are part of the current view, so scenes keep
    /// them.
    ChartCard(Editor& editor, CurrentView& currentView, int place);

    ChartView& chart() { return *mChart; }
    /// If a run leaves it, a button offers to fit all runs.
    void setFigure(figure::Figure figure);
    QBoxLayout& header() { return *mHeader; }

private:
    const Editor& mEditor;
    CurrentView& mView;
    QLabel* mTitle;
    QToolButton* mFit;
    QBoxLayout* mHeader;
    ChartView* mChart;
};

} // namespace pursuit
