#pragma once

#include "app/cli/arguments.h"
#include "core/experiment/carried_files.h"
#include "core/experiment/sources.h"

namespace pursuit {

struct Target {
    Workbook workbook;
    ViewState view;
    QString path;                   ///< Of the file that it came from, if any.
    QHash<QString, QString> places; ///< The file and line of each of its settings that the command line left alone.

    std::vector<WantedFile> missing; ///< Only the window gets any, since it can ask for them.
    Sources sources;
};

/// A scenario's id or a file, with the command line's options laid over it. Throws InputError.
Target loadTarget(const Registry& registry, const QString& name, const Arguments& arguments);

} // namespace pursuit
