#include "core/scheme/eigenvalues.h"

#include <Eigen/Eigenvalues>

namespace pursuit {

std::vector<Complex> eigenvalues(std::span<const Complex> matrix, std::size_t size)
{
    const auto rows = static_cast<Eigen::Index>(size);
    // The two halves of ComplexSchur::compute, which also has code for the Schur vectors that is very slow to compile.
    const Eigen::HessenbergDecomposition<Eigen::MatrixXcd> hessenberg(
        Eigen::MatrixXcd(Eigen::MatrixXcd::Map(matrix.data(), rows, rows)));
    Eigen::ComplexSchur<Eigen::MatrixXcd> schur(rows);
    schur.computeFromHessenberg(Eigen::MatrixXcd(hessenberg.matrixH()), Eigen::MatrixXcd(), false);
    const Eigen::VectorXcd diagonal = schur.matrixT().diagonal();
    return {diagonal.begin(), diagonal.end()};
}

} // namespace pursuit
