#pragma once

#include "plugins/common/terrain/land.h"

namespace pursuit::terrain {

/// The land, hill-shaded, with a circle for each threat.
sdk::Scenery sceneryOf(const std::shared_ptr<const Land>& land);

} // namespace pursuit::terrain
