#pragma once

#include <pursuitlab/track.h>

#include <functional>

namespace pursuit::table {

bool isGpx(QStringView text);

/// The points of the file's first track. Throws an InputError that names `path` and the line.
sdk::Track readGpx(const QString& text, const QString& path, const std::function<void()>& poll);

} // namespace pursuit::table
