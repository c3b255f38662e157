#pragma once

#include "core/base/toml.h"
#include "core/experiment/workbook.h"
#include "core/registry/registry.h"

#include <QDir>

namespace pursuit {

// An experiment that must stand alone lists its data files in [files] tables, each with a checksum and, if it is
// small, its content. Opening one unpacks that content into the program's own data folder, and nowhere else.

/// Calls `visit` for each setting that names a file by its path, which it may change.
using FileVisitor = std::function<void(const Parameter&, QString& path)>;
void visitFiles(const ScenarioInfo& scenario, Experiment& experiment, const FileVisitor& visit);

enum class Carry {
    Nothing,    ///< For a copy that never leaves the program's data folder.
    Unpacked,   ///< Only the files that were unpacked, and so have no place of their own.
    Everything, ///< No path is left, and nothing goes that the picture does not need. See needed_data.h.
};

/// Gives the workbook's files bare names in `folder`, and returns their tables. Throws InputError.
QString packFiles(const Registry& registry, Workbook& workbook, const QDir& folder, Carry carry);

/// A file that an experiment knows only by its name and checksum.
struct WantedFile {
    QString key;  ///< Of the setting that names it.
    QString path; ///< Where the workbook expects it.
    QString sha256;

    QString name() const { return QFileInfo(path).fileName(); }
    bool isAt(const QString& candidate) const;
    /// A sentence that says what the experiment in the file `source` lacks.
    QString request(const QString& source) const;
};

/// Unpacks what the document carries, and looks for the rest beside it, in the current folder and in the store.
/// Returns those that are not found. Throws InputError or Failure.
std::vector<WantedFile> unpackFiles(const Registry& registry, const TomlDocument& document, Workbook& workbook);

/// Points every setting that names the file `from` at `to`.
void relocateFile(const Registry& registry, Workbook& workbook, const QString& from, const QString& to);

} // namespace pursuit
