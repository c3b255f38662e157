#pragma once

#include <pursuitlab/problem.h>

namespace pursuit {

/// "0.666667 s"
QString timeText(double t, const sdk::Layout& layout);

} // namespace pursuit
