#pragma once

#include "app/export/page.h"

namespace pursuit {

inline constexpr double defaultDpi = 300;

QByteArray pagePdf(const Page& page, const FileMetadata& metadata = {});
QByteArray pageSvg(const Page& page, const FileMetadata& metadata = {}, SvgText text = SvgText::Outlines);
/// A `dpi` of 0 stands for the default. Throws InputError if the image would be too large.
QByteArray pagePng(const Page& page, const FileMetadata& metadata = {}, double dpi = 0);

} // namespace pursuit
