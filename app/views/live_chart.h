#pragma once

#include "app/render/look.h"

#include <QGraphicsScene>

class QChart;
class QLineSeries;
class QValueAxis;

namespace pursuit {

/// Draws a laid-out figure's curves with Qt Charts. Nothing else includes that module.
///
/// Qt Charts is given only finite, clipped, decimated device coordinates on linear axes, since its own logarithmic
/// axes, labels and clipping go wrong on just the data that error charts have.
class LiveChart {
public:
    LiveChart();

    void paint(QPainter& painter, const figure::Drawing& drawing, const Look& look, const QSizeF& size);

private:
    QGraphicsScene mScene;
    QChart* mChart; ///< The scene owns it, and it owns the rest.
    QValueAxis* mAcross;
    QValueAxis* mUp;
    std::vector<QLineSeries*> mSeries;
};

} // namespace pursuit
