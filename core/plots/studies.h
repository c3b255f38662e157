#pragma once

#include "core/plots/accuracy_exhibits.h"
#include "core/plots/stability_exhibit.h"
#include "core/plots/sweep_exhibit.h"

namespace pursuit {

using Study = std::variant<Convergence, WorkStudy, Stability, Sweep>;

/// Throws InputError or Cancelled.
Study runStudy(const QString& kind, const Registry& registry, const Experiment& experiment, RegionCache& regions,
               const Progress& progress = {});

Exhibit exhibit(const Study& study);

} // namespace pursuit
