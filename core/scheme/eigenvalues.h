#pragma once

#include <complex>
#include <span>
#include <vector>

namespace pursuit {

using Complex = std::complex<double>;

/// Of a square matrix of `size` rows, given column after column.
std::vector<Complex> eigenvalues(std::span<const Complex> matrix, std::size_t size);

} // namespace pursuit
