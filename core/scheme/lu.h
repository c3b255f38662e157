#pragma once

#include <Eigen/LU>

// It is slow to compile, so that is done once, in newton.cpp.
extern template void Eigen::PartialPivLU<Eigen::MatrixXd>::compute();
