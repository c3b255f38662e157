#pragma once

#include "core/base/work.h"
#include "core/registry/registry.h"

namespace pursuit {

struct SiteRequest {
    QStringList documents; ///< Experiments, lectures and labs, as files or as the ids of bundled ones.
    QString title;
    bool keepsSpeakerNotes = false;
    QString program;                          ///< The folder of the program for the browser.
    std::function<void(const QString&)> warn; ///< Hears of TeX that the pages cannot set.
};

/// Makes a course's folder for any static host, or brings one up to date. With no documents, its index is the
/// workbench itself. Returns the names of all but the program's files. It replaces and removes only what it wrote
/// before. Throws InputError, Failure or Cancelled.
QStringList writeSite(const Registry& registry, const SiteRequest& request, const QString& folder,
                      const Progress& progress);

} // namespace pursuit
