#pragma once

#include "app/export/output.h"
#include "app/export/page.h"

namespace pursuit {

/// A LaTeX document of the page's size. Each panel is a pgfplots axis with its data in the data's own units, and the
/// legend and labels are TikZ nodes where the layout put them. Pictures go into `output`.
QByteArray pagePgfplots(const Page& page, const FileMetadata& metadata, Output& output);

/// The experiment in the comments at the end of such a file; empty if there is none.
QByteArray experimentInTex(const QByteArray& tex);

} // namespace pursuit
