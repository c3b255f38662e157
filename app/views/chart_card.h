#pragma once

#include "app/views/chart_view.h"
#include "app/views/session.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace pursuit {

/// A chart under its title.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    /// The zoom and camera of a page's `leading` chart are part of the session's view, so scenes keep them.
    ChartCard(Session& session, bool leading);

    ChartView& chart() { return *mChart; }
    bool isLeading() const { return mLeading; }
    void setFigure(figure::Figure figure);
    void addToHeader(QWidget* widget);

private:
    Session& mSession;
    bool mLeading;
    QLabel* mTitle;
    QBoxLayout* mHeader;
    ChartView* mChart;
};

} // namespace pursuit
