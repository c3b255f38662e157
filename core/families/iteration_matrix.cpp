#include "core/families/iteration_matrix.h"

namespace pursuit {
namespace {

// The standard library's complex operations take care of infinities, which costs more than the arithmetic.

template <typename Value>
Value product(double a, const Value& b)
{
    return a * b;
}

Complex product(Complex a, Complex b)
{
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

double reciprocalOf(double a)
{
    return 1 / a;
}

Complex reciprocalOf(Complex a)
{
    return std::conj(a) / (a.real() * a.real() + a.imag() * a.imag());
}

double roughSize(double a)
{
    return std::abs(a);
}

double roughSize(Complex a)
{
    return std::abs(a.real()) + std::abs(a.imag());
}

} // namespace

template <typename Number>
void IterationMatrix<Number>::factorise(sdk::Values jacobian, std::size_t size, Number gamma)
{
    mMatrix.resize(jacobian.size());
    std::ranges::transform(jacobian, mMatrix.begin(), [gamma](double entry) { return -gamma * entry; });
    const auto at = [matrix = mMatrix.data(), size](std::size_t row, std::size_t column) -> Number& {
        return matrix[column * size + row];
    };
    mSolution.resize(size);
    mPivots.resize(size);
    for (std::uint32_t i = 0; i < size; ++i) {
        at(i, i) += 1;
        mPivots[i].row = i;
    }
    mLower.clear();
    mUpper.clear();
    for (std::uint32_t k = 0; k < size; ++k) {
        const std::span left = std::span(mPivots).subspan(k);
        std::swap(left.front(),
                  *std::ranges::max_element(left, {}, [&](const Pivot& pivot) { return roughSize(at(pivot.row, k)); }));
        const std::uint32_t top = left.front().row;
        const Number reciprocal = left.front().reciprocal = reciprocalOf(at(top, k));
        const std::size_t firstNew = mLower.size();
        for (const Pivot& other : left.subspan(1)) {
            if (at(other.row, k) != Number{})
                mLower.push_back({other.row, top, product(at(other.row, k), reciprocal)});
        }
        for (std::uint32_t column = k + 1; column < size; ++column) {
            const Number above = at(top, column);
            if (above == Number{})
                continue;
            mUpper.push_back({k, column, product(above, reciprocal)});
            for (const Entry& entry : std::span(mLower).subspan(firstNew))
                at(entry.to, column) -= product(entry.weight, above);
        }
    }
    if (isInverted())
        invert();
}

template <typename Number>
template <typename Value>
void IterationMatrix<Number>::substitute(std::span<Value> side, std::span<Value> solution) const
{
    for (const auto& [to, from, weight] : mLower)
        side[to] -= product(weight, side[from]);
    for (std::size_t k = 0; k < mPivots.size(); ++k)
        solution[k] = product(mPivots[k].reciprocal, side[mPivots[k].row]);
    for (auto entry = mUpper.rbegin(); entry != mUpper.rend(); ++entry)
        solution[entry->to] -= product(entry->weight, solution[entry->from]);
}

template <typename Number>
void IterationMatrix<Number>::invert()
{
    if constexpr (std::is_same_v<Number, double>) {
        std::array<Column, mostInverted> identity;
        std::array<Column, mostInverted> rows;
        for (int i = 0; i < mostInverted; ++i)
            identity[i] = Eigen::Vector<double, mostInverted>::Unit(i);
        substitute<Column>(identity, rows);
        for (int i = 0; i < std::ssize(mPivots); ++i)
            mInverse.row(i) = rows[i];
    }
}

template <typename Number>
void IterationMatrix<Number>::solve(std::vector<Number>& values)
{
    if (!isInverted()) {
        substitute<Number>(values, mSolution);
        values.swap(mSolution);
        return;
    }
    Column sum = Column::Zero();
    for (int i = 0; i < std::ssize(values); ++i)
        sum += std::real(values[i]) * mInverse.col(i);
    std::ranges::copy_n(sum.data(), std::ssize(values), values.begin());
}

template class IterationMatrix<double>;
template class IterationMatrix<Complex>;

} // namespace pursuit
