#include "app/export/figure_file.h"

#include "app/export/png.h"
#include "app/export/svg.h"

#include <QPainter>

namespace pursuit {

QByteArray pagePdf(const Page& page, const FileMetadata& metadata)
{
    return makePdf(page.size, metadata,
                   [&](QPainter& painter, const NewPage&) { paintPage(painter, compacted(page)); });
}

QByteArray pageSvg(const Page& page, const FileMetadata& metadata, SvgText text)
{
    return makeSvg(page.size, metadata, text, [&](QPainter& painter) {
        painter.fillRect(QRectF({}, page.size), Qt::white); // or a dark viewer would hide it
        paintPage(painter, compacted(page));
    });
}

QByteArray pagePng(const Page& page, const FileMetadata& metadata, double dpi)
{
    const double resolution = dpi > 0 ? dpi : defaultDpi;
    return makePng(pageImage(page, page.size * resolution / unitsPerInch), resolution, metadata);
}

} // namespace pursuit
