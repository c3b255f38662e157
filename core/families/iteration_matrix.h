#pragma once

#include "core/scheme/integrator.h"

#include <Eigen/Core>

namespace pursuit {

/// The LU factors of I − γJ, the matrix of Newton's method. A course's stiff systems are small or mostly zeros. On
/// those a general solver spends its time choosing a kernel or multiplying by zero, so this keeps only the entries that
/// are not zero, in the order in which a solution uses them. `Number` is double or Complex.
template <typename Number>
class IterationMatrix {
public:
    /// `jacobian` is as in sdk::Jacobian. If the matrix is singular, solutions are not finite.
    void factorise(sdk::Values jacobian, std::size_t size, Number gamma);
    /// Replaces the right-hand side by the solution.
    void solve(std::vector<Number>& values);
    /// In doubles.
    std::size_t memory() const
    {
        return ((mLower.size() + mUpper.size()) * sizeof(Entry) + mMatrix.size() * sizeof(Number)) / sizeof(double);
    }

private:
    /// Takes `weight` times one value from another.
    struct Entry {
        std::uint32_t to = 0;
        std::uint32_t from = 0;
        Number weight{};
    };

    struct Pivot {
        std::uint32_t row = 0;
        Number reciprocal{};
    };

    /// A product with the inverse is quicker than substitution, each line of which waits for the last. But the inverse
    /// is worth forming only for a small real matrix.
    static constexpr int mostInverted = 8;
    using Column = Eigen::Array<double, mostInverted, 1>;

    bool isInverted() const { return std::is_same_v<Number, double> && mPivots.size() <= mostInverted; }
    void invert();
    /// Spoils `side`.
    template <typename Value>
    void substitute(std::span<Value> side, std::span<Value> solution) const;

    std::vector<Entry> mLower; ///< Its places are rows, which are never moved.
    std::vector<Pivot> mPivots;
    std::vector<Entry> mUpper; ///< Its places are columns, and each of its rows is divided by its pivot.
    std::vector<Number> mMatrix;
    std::vector<Number> mSolution;
    Eigen::Array<double, mostInverted, mostInverted> mInverse = decltype(mInverse)::Zero();
};

} // namespace pursuit
