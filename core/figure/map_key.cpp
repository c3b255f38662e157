#include "core/figure/map_key.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/figure/polyline.h"

namespace pursuit::figure {

Layer mapKey(const MapKey& key, const Mapping& mapping, const Metrics& metrics)
{
    const double em = metrics.em;
    const QRectF shown = mapping.toDevice(key.x, key.y).normalized() & mapping.plot();
    if (shown.width() < (metrics.print ? 12 : 18) * em || shown.height() < 6 * em)
        return {};
    const double metres = niceStep(3 * em / mapping.magnification());
    const Text length = plain(metres < 1000 ? withUnit(readableNumber(metres), Tr::tr("m"))
                                            : withUnit(readableNumber(metres / 1000), Tr::tr("km")));
    const Text north = plain(Tr::tr("N", "north"));
    const double bar = metres * mapping.magnification();
    const double barRoom = std::max(bar, metrics.widthOf(length));
    const QRectF box(shown.left() + 0.4 * em, shown.bottom() - 2.4 * em, barRoom + 3.4 * em, 2 * em);

    const QPointF middle(box.left() + 0.4 * em + barRoom / 2, box.bottom() - 0.35 * em);
    const QPointF half(bar / 2, 0);
    const QPointF serif(0, -0.3 * em);
    const QPointF centre(box.right() - 1.9 * em, box.center().y());
    const QPointF way = 0.7 * em * QPointF(key.north[0], -key.north[1]) / std::hypot(key.north[0], key.north[1]);
    const QPointF wing = 0.35 * QPointF(-way.y(), way.x());
    return {.fills = {{{outlineOf(box)}, Ink::Paper, 0.85},
                      {{{centre + way, centre - way + wing, centre - way / 2, centre - way - wing, centre + way}},
                       Ink::Strong}},
            .lines = {{{middle - half + serif, middle - half, middle + half, middle + half + serif}, {.width = 0.7}}},
            .labels = {{centredBox(metrics.sizeOf(length), middle - QPointF(0, 0.9 * em)), length},
                       {centredBox(metrics.sizeOf(north), centre + QPointF(1.1 * em, 0)), north}}};
}

} // namespace pursuit::figure
