#pragma once

#include "core/base/toml.h"
#include "core/experiment/carried_files.h"

#include <QDir>

namespace pursuit {

/// Throws an InputError that names the file and the line. Files that it carries are left to unpackFiles.
Workbook workbookFromToml(const Registry& registry, const TomlDocument& document);
/// Also unpacks them.
Workbook readWorkbook(const Registry& registry, const QString& path);

/// A text that stands alone, with no paths in it. Throws InputError if a data file cannot be read.
QString portableToml(const Registry& registry, const Workbook& workbook);

/// The file's text. Paths are made relative to `folder`.
QString workbookToml(const Registry& registry, Workbook workbook, const QDir& folder, Carry carry = Carry::Unpacked);

/// Atomic. The comments of a file that is there are carried over, and one that does not read as an experiment is kept
/// under another name, which the remark that is returned gives. Throws a Failure that names the file.
QStringList saveWorkbook(const Registry& registry, const Workbook& workbook, const QString& path);

} // namespace pursuit
