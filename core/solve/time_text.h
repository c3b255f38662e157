#pragma once

#include <pursuitlab/problem.h>

namespace pursuit {

/// "0.666667 s"
QString timeText(double elapsed, const sdk::Layout& layout);

} // namespace pursuit
