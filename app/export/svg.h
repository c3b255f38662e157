#pragma once

#include "app/export/pdf.h"
#include "core/experiment/output_style.h"

namespace pursuit {

/// An SVG of `size` page units, painted by `paint`.
QByteArray makeSvg(const QSizeF& size, const FileMetadata& metadata, SvgText text,
                   const std::function<void(QPainter&)>& paint);

/// The experiment inside an SVG from makeSvg; empty if there is none.
QByteArray experimentInSvg(const QByteArray& svg);

} // namespace pursuit
