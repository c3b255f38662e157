#include "core/figure/frame.h"
#include "core/figure/polyline.h"

namespace pursuit::figure {
namespace {

class SolidFrame {
public:
    SolidFrame(const Figure& figure, const Metrics& metrics, const Camera& camera, Drawing& drawing)
        : mFigure(figure), mMetrics(metrics), mDrawing(drawing), mBox(drawing.mapping.box())
    {
        // The camera looks along (-sin yaw, cos yaw), so that is where the back walls are.
        const std::array backIsHigh{std::sin(camera.yaw) < 0, std::cos(camera.yaw) > 0, false};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            mBack[axis] = backIsHigh[axis] ? mBox[axis].high : mBox[axis].low;
            mNear[axis] = backIsHigh[axis] ? mBox[axis].low : mBox[axis].high;
        }
    }

    void draw()
    {
        const Point wallEndX = with(mBack, 0, mNear[0]);
        const Point wallEndY = with(mBack, 1, mNear[1]);
        const Polyline floor{device(mBack), device(wallEndX), device(with(mNear, 2, mBack[2])), device(wallEndY)};
        mDrawing.back.fills.push_back({{floor}, Ink::Grid, 0.45});
        const bool xEndIsLeft = device(wallEndX).x() < device(wallEndY).x();
        addAxis(0, wallEndY, device(wallEndY) - device(mBack));
        addAxis(1, wallEndX, device(wallEndX) - device(mBack));
        addAxis(2, xEndIsLeft ? wallEndX : wallEndY, {-1, 0});
    }

private:
    static Point with(Point point, std::size_t axis, double value)
    {
        point[axis] = value;
        return point;
    }

    QPointF device(const Point& point) const { return mDrawing.mapping.toDevice(point); }

    /// Across both walls that the axis runs along, at `value` on it.
    void addGridLine(std::size_t axis, double value, const Style& style)
    {
        const Point corner = with(mBack, axis, value);
        const std::size_t a = (axis + 1) % 3;
        const std::size_t b = (axis + 2) % 3;
        for (Polyline& part :
             clipped({device(with(corner, a, mNear[a])), device(corner), device(with(corner, b, mNear[b]))},
                     mDrawing.mapping.plot()))
            mDrawing.back.lines.push_back({std::move(part), style});
    }

    /// A title that only just sticks out is pushed back in.
    QRectF nudged(const QRectF& box) const
    {
        const QRectF room = mDrawing.mapping.plot().adjusted(0.01, 0.01, -0.01, -0.01);
        const QPointF shift(std::max(room.left() - box.left(), 0.0) + std::min(room.right() - box.right(), 0.0),
                            std::min(room.bottom() - box.bottom(), 0.0));
        return length(shift) < 2 * mMetrics.em ? box.translated(shift) : box;
    }

    void addLabel(const Text& text, const QPointF& anchor, const QPointF& outward, Ink ink, bool isTitle = false)
    {
        QRectF box = boxBeside(mMetrics.sizeOf(text), anchor + 0.3 * mMetrics.em * outward, outward);
        box = isTitle ? nudged(box) : box;
        const auto meets = [&](const Label& other) {
            return other.box.intersects(box.adjusted(-0.2 * mMetrics.em, 0, 0.2 * mMetrics.em, 0));
        };
        if (mDrawing.mapping.plot().contains(box) && std::ranges::none_of(mDrawing.front.labels, meets))
            mDrawing.front.labels.push_back({box, text, ink});
    }

    /// Its labels go along the edge through `edge`, on the side `away`.
    void addAxis(std::size_t axis, const Point& edge, const QPointF& away)
    {
        const QPointF start = device(with(edge, axis, mBox[axis].low));
        const QPointF along = device(with(edge, axis, mBox[axis].high)) - start;
        // An axis needs two ticks to show its scale.
        std::vector<Tick> ticks = makeTicks(mBox[axis], false, std::max(length(along) / (3.5 * mMetrics.em), 2.6));
        if (ticks.size() < 2)
            ticks = makeTicks(mBox[axis], false, 5);
        for (const Tick& tick : ticks)
            addGridLine(axis, tick.at, {.ink = Ink::Reference, .width = 0.4, .opacity = 0.8});
        for (const double end : {mBox[axis].low, mBox[axis].high})
            addGridLine(axis, end, frameStyle);
        if (length(along) < mMetrics.em / 2 || mFigure.axes[axis].unlabelled)
            return;
        if (length(along) < 2 * mMetrics.em) // it has room for its name, but not for numbers
            ticks.clear();

        QPointF outward = QPointF(along.y(), -along.x()) / length(along);
        outward *= QPointF::dotProduct(outward, away) < 0 ? -1 : 1;
        const double widest = mMetrics.widest(ticks, &Tick::label);
        const Text& title = mFigure.axes[axis].title;
        const auto before = std::ssize(mDrawing.front.labels);
        if (axis == 2) {
            const QPointF centre = start + along / 2 - QPointF(widest + 1.2 * mMetrics.em, 0);
            const QRectF box = nudged(centredBox(mMetrics.sizeOf(title).transposed(), centre));
            if (mDrawing.mapping.plot().contains(box))
                mDrawing.front.labels.push_back({box, title, Ink::Strong, true});
        } else {
            const double depth =
                std::abs(outward.x()) * widest + std::abs(outward.y()) * mMetrics.lineHeight() + 0.4 * mMetrics.em;
            addLabel(title, start + along / 2 + depth * outward, outward, Ink::Strong, true);
        }
        mDrawing.scales[axis] = {ticks, {mDrawing.front.labels.begin() + before, mDrawing.front.labels.end()}};
        for (const Tick& tick : ticks)
            addLabel(tick.label, device(with(edge, axis, tick.at)), outward, mMetrics.print ? Ink::Strong : Ink::Muted);
    }

    const Figure& mFigure;
    const Metrics& mMetrics;
    Drawing& mDrawing;
    Box mBox;
    Point mBack{}; ///< The corner in which the floor meets both walls.
    Point mNear{}; ///< The opposite corner of the box.
};

} // namespace

void drawSolidFrame(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport,
                    Drawing& drawing)
{
    drawing.mapping = Mapping::solid(area, viewport.box ? *viewport.box : naturalBox(figure), viewport.camera,
                                     QSizeF(7.5, metrics.print ? 3.4 : 2.6) * metrics.em);
    SolidFrame(figure, metrics, viewport.camera, drawing).draw();
}

} // namespace pursuit::figure
