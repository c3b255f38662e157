#pragma once

#include "core/experiment/workbook.h"

namespace pursuit {

/// What kind of document a file with an experiment in it is.
struct DocumentForm {
    QString format; ///< As a file's ending. Empty for a file that does not hold all of the work.
    QString view;   ///< That of a figure. An experiment file or a report has none.

    /// Whether it is a figure or a report.
    bool isExport() const { return !format.isEmpty() && format != "toml"; }
    bool operator==(const DocumentForm&) const = default;
};

/// The files that some work was read from. Whatever writes a file that the user names asks here first.
struct Sources {
    QString document; ///< The file that was opened. It alone may be saved again, and only in the same `form`.
    DocumentForm form;
    QStringList files;
    QList<QVariantMap> schemes; ///< A scheme file's path is not kept, so it is known by its content.

    /// Adds the tracks, the maps with their side files, and the user's own schemes.
    void add(const Registry& registry, Experiment experiment);
    void add(const Registry& registry, const Workbook& workbook);

    /// Whether a document of the form `written` would replace one of them, under any name or through any link.
    bool wouldBeLost(const QString& path, const DocumentForm& written = {}) const;
    /// Throws an InputError that names the file if so.
    void protect(const QString& path, const DocumentForm& written = {}) const;
};

/// The endings of all the files that the program writes.
QStringList writtenEndings();

} // namespace pursuit
