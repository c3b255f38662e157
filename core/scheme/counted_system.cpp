#include "core/scheme/counted_system.h"

#include <pursuitlab/extensions.h>

#include <QVarLengthArray>

#include <bit>

namespace pursuit {
namespace {

/// A variable that is tiny beside the others may matter on its own scale, as a short-lived chemical does, and a
/// borrowed step is then far too long. So its column is taken again with a step of its own, wherever rounding allows.
void refineTinyColumns(CountedSystem system, double t, sdk::Values y, sdk::Values slope, sdk::Output matrix)
{
    constexpr double ownShare = 1e-6;
    const std::size_t size = y.size();
    const double tiny = 1e-6 * largestMagnitude(y);
    const auto isTiny = [&](double value) { return std::isnormal(ownShare * value) && std::abs(value) < tiny; };
    const auto isGap = [](const sdk::Guard& guard) { return guard.kind == sdk::Guard::Kind::Gap; };
    if (std::ranges::none_of(y, isTiny) || std::ranges::any_of(system.phase().guards(), isGap))
        return; // a coordinate in a chase has no scale of its own
    State noise(size);
    for (std::size_t i = 0; i < size; ++i) {
        double terms = std::abs(slope[i]);
        for (std::size_t k = 0; k < size; ++k)
            terms += std::abs(matrix[k * size + i] * y[k]);
        noise[i] = 4 * epsilon * terms;
    }
    State moved = toState(y);
    State rates(size);
    for (std::size_t k = 0; k < size; ++k) {
        if (!isTiny(y[k]))
            continue;
        moved[k] += ownShare * y[k];
        system.rates(t, moved, rates);
        const double step = std::exchange(moved[k], y[k]) - y[k];
        for (std::size_t i = 0; i < size; ++i) {
            const double change = rates[i] - slope[i];
            if (change != 0 && std::abs(change - matrix[k * size + i] * step) > noise[i])
                matrix[k * size + i] = change / step;
        }
    }
}

} // namespace

void roundToBits(sdk::Output values, int bits)
{
    const int dropped = fullPrecision - bits;
    if (dropped == 0)
        return;
    const std::uint64_t unit = std::uint64_t{1} << dropped;
    for (double& value : values) {
        // A carry out of the mantissa raises the exponent, as it should.
        const auto whole = std::bit_cast<std::uint64_t>(value);
        if (std::isfinite(value))
            value = std::bit_cast<double>((whole + unit / 2 - 1 + (whole >> dropped & 1U)) & ~(unit - 1));
    }
}

void CountedSystem::roundedRates(double t, sdk::Values y, sdk::Output dydt) const
{
    QVarLengthArray<double, 16> point(y.begin(), y.end());
    round(point);
    mPhase.rates(t, point, dydt);
    round(dydt);
}

void CountedSystem::count(const MatrixCounts& work) const
{
    if (mMatrices == nullptr)
        return;
    mMatrices->jacobians += work.jacobians;
    mMatrices->factorisations += work.factorisations;
}

void CountedSystem::jacobian(double t, sdk::Values y, sdk::Values slope, sdk::Output matrix) const
{
    count({.jacobians = 1});
    if (const auto* exact = sdk::extensionOf<sdk::ExactJacobian>(mPhase)) {
        exact->jacobian(t, y, matrix);
        if (isBounded(matrix)) // a square root's is not, at zero
            return;
    }
    // A forward difference is most accurate with a step of √ε times the variable. One that is passing through zero has
    // no size of its own, and borrows this share of the largest.
    constexpr double leastShare = 1e-2;
    constexpr double nearUnderflow = 1e-280;
    const std::size_t size = y.size();
    const double largest = largestMagnitude(y);
    State moved(y.begin(), y.end());
    for (std::size_t k = 0; k < size; ++k) {
        moved[k] += std::sqrt(epsilon) * (largest > nearUnderflow ? std::max(std::abs(y[k]), leastShare * largest) : 1);
        const sdk::Output column = matrix.subspan(k * size, size);
        ++mCount;
        mPhase.rates(t, moved, column);
        for (std::size_t i = 0; i < size; ++i)
            column[i] = (column[i] - slope[i]) / (moved[k] - y[k]);
        moved[k] = y[k];
    }
    refineTinyColumns(unrounded(), t, y, slope, matrix);
}

const void* CountedSystem::findService(std::string_view wanted) const
{
    return sdk::offer<sdk::Jacobian>(this, wanted);
}

} // namespace pursuit
