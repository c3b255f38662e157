#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

/// A coarse map of what is already drawn in an area, for placing labels, legends and guides clear of it.
class FreeSpace {
public:
    /// The boxes of `labels` are reserved from the start.
    FreeSpace(const QRectF& area, double em, const std::vector<Label>& labels);

    void take(const Polyline& line);
    void take(const Symbol& symbol, double size);
    /// Nothing else may be put here.
    void reserve(const QRectF& box) { mReserved.push_back(box); }

    /// How much of what is drawn lies in a box.
    double covered(const QRectF& box) const;
    /// The same, but infinite if the box leaves the area or meets a reserved one.
    double cost(const QRectF& box) const;

    /// Reserves and returns the best place for a label beside `anchor`, trying first the side `towards`. It avoids
    /// places where it would seem to belong to one of the `rivals`.
    std::optional<QRectF> placeNear(const QPointF& anchor, const QSizeF& size, double clearance, const QPointF& towards,
                                    const QList<QPointF>& rivals = {});

    /// The cheapest place along the edges for a large box, corners first.
    QRectF bestPanel(const QSizeF& size, double margin) const;

private:
    int column(double x) const;
    int row(double y) const;
    void takeBox(const QRectF& box, float weight);

    QRectF mArea;
    double mCell;
    int mColumns;
    int mRows;
    std::vector<float> mTaken;
    std::vector<QRectF> mReserved;
};

} // namespace pursuit::figure
