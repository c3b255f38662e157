#pragma once

#include "core/figure/figure.h"

namespace pursuit {

/// What a guided lab asks of the workspace.
struct Guidance {
    QString veil; ///< Shown in place of the results, unless it is empty.
    bool takesPoint = false;
    std::optional<figure::Point> point; ///< The student's, on the first chart.
};

} // namespace pursuit
