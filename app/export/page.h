#pragma once

#include "app/export/pdf.h"
#include "app/render/look.h"
#include "core/experiment/output_style.h"
#include "core/plots/composition.h"

#include <QImage>

namespace pursuit {

/// Figures laid out as panels, in page units. Every format is made from this, and so is the preview.
struct Page {
    QSizeF size;
    Look look;
    std::vector<figure::Figure> figures;   ///< With the style's labels and ranges.
    std::vector<figure::Drawing> drawings; ///< One for each figure.
    figure::Arrangement arrangement;
};

/// In page units, and whole points, since a PDF page is. Throws InputError if it is too small for its type.
QSizeF pageSize(std::size_t panels, const FigureStyle& style);

/// `footer` is a height to leave empty at the bottom. Throws InputError.
Page layOutPage(std::vector<figure::Figure> figures, const FigureStyle& style, const figure::Camera& camera = {},
                double footer = 0);

/// Throws InputError.
Page layOutPage(const Composition& composition);

/// A sentence for each inset that is empty, and each annotation that is left out or covers a curve.
QStringList placingFaults(const Page& page);

/// Long lines lose the digits and the points that no printer shows, which are most of a vector file's size.
Page compacted(Page page);

void paintPage(QPainter& painter, const Page& page);

/// Paints on an image in the units of a page that fills it.
void paintOnImage(QImage& image, const QSizeF& pageSize, const std::function<void(QPainter&)>& paint);

/// On white. Throws InputError if it would be too large.
QImage pageImage(const Page& page, const QSizeF& pixels);

inline constexpr double defaultDpi = 300;

QByteArray pagePdf(const Page& page, const FileMetadata& metadata = {});
QByteArray pageSvg(const Page& page, const FileMetadata& metadata = {}, SvgText text = SvgText::Outlines);
/// A `dpi` of 0 stands for the default. Throws InputError if the image would be too large.
QByteArray pagePng(const Page& page, const FileMetadata& metadata = {}, double dpi = 0);

/// What the figures show, in a line.
QString titlesOf(const std::vector<figure::Figure>& figures);

} // namespace pursuit
