#pragma once

#include <vector>

namespace pursuit::bench {

// The final state by CVODE's BDF, with dense factors and the exact Jacobian.
std::vector<double> robertsonWithCvode(double endTime, double tolerance, double absoluteTolerance);
std::vector<double> hiresWithCvode(double endTime, double tolerance, double absoluteTolerance);

} // namespace pursuit::bench
