#include "core/figure/inset_place.h"

#include "core/figure/polyline.h"

namespace pursuit::figure {

QRectF magnifiedBox(const Mapping& panel, const Mapping& inset)
{
    return {panel.toDevice(inset.toData(inset.plot().topLeft())),
            panel.toDevice(inset.toData(inset.plot().bottomRight()))};
}

QRectF emptiestPlace(const Drawing& panel, std::size_t index, const std::vector<Slot>& places, const QRectF& part)
{
    const QSizeF size = usualInsetSize;
    std::vector<QRectF> choices;
    for (const double top : {0.04, 0.98 - size.height(), 0.5 - size.height() / 2}) {
        for (const double left : {0.98 - size.width(), 0.03, 0.5 - size.width() / 2})
            choices.emplace_back(QPointF(left, top), size);
    }
    return std::ranges::min(choices, {}, [&](const QRectF& place) {
        const QRectF box = partOf(panel.mapping.plot(), place);
        double hidden = 0;
        for (const Line& curve : panel.curves) {
            for (const Polyline& piece : clipped(curve.points, box))
                hidden += length(piece);
        }
        const auto isCovered = [&](const Label& label) { return label.halo && label.box.intersects(box); };
        const auto isInTheWay = [&](const Slot& other) {
            return other.insetOf == index && other.place.intersects(place);
        };
        return std::tuple(std::ranges::any_of(places, isInTheWay), box.intersects(part),
                          std::ranges::any_of(panel.front.labels, isCovered), hidden);
    });
}

} // namespace pursuit::figure
