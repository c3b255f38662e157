#include "core/study/amplification.h"

#include "core/base/numbers.h"
#include "core/base/scalar_search.h"
#include "core/base/tr.h"

#include <QStringList>

namespace pursuit {

Amplifier::Amplifier(const Scheme& scheme) : mRule(scheme.rule), mIntegrator(makeIntegrator(scheme, 2, 1)) {}

std::vector<Complex> Amplifier::roots(Complex z)
{
    const std::vector<Complex> matrix = mIntegrator->amplification(z);
    if (matrix.empty())
        return {sdk::never};
    return matrix.size() == 1 ? matrix : eigenvalues(matrix, std::lround(std::sqrt(matrix.size())));
}

double Amplifier::growth(Complex z)
{
    double largest = 0;
    for (const Complex root : roots(z))
        largest = std::max(largest, std::abs(root));
    return largest;
}

bool isZeroStable(const Scheme& scheme)
{
    // Rounding splits a double root by about 1e-8, and a triple one by 1e-5.
    constexpr double blur = 1e-4;
    const double typed = std::min(10 * scheme.rule->checkOrder().value_or(OrderCheck()).rounding, blur);
    const std::vector<Complex> roots = Amplifier(scheme).roots(0);
    return std::ranges::none_of(roots, [&](Complex root) {
        const auto copies = std::ranges::count_if(roots, [&](Complex other) { return std::abs(other - root) < blur; });
        return std::abs(root) > 1 + Amplifier::slack + typed || (std::abs(root) > 1 - blur && copies > 1);
    });
}

std::vector<figure::Range> realStabilityIntervals(const Scheme& scheme)
{
    // The axis is sampled from −10⁶ to −10⁻⁵, most finely from −100 to −0.01, and each change is found by bisection.
    constexpr int samplesPerDecade = 100;
    constexpr int bisections = 40;
    if (needsSecondOrder(scheme)) // it cannot be applied to y′ = λy
        return {};
    Amplifier amplifier(scheme);
    std::vector<figure::Range> intervals;
    double last = -1e6;
    bool stable = amplifier.isStableAt(last);
    if (stable)
        intervals.push_back({-sdk::never, 0});
    for (int k = 6 * samplesPerDecade; k >= -5 * samplesPerDecade; k -= std::abs(k) > 2 * samplesPerDecade ? 10 : 1) {
        const double z = -std::pow(10.0, static_cast<double>(k) / samplesPerDecade);
        if (amplifier.isStableAt(z) != stable) {
            double right = z;
            for (int i = 0; i < bisections; ++i)
                (amplifier.isStableAt((last + right) / 2) == stable ? last : right) = (last + right) / 2;
            stable = !stable;
            if (stable)
                intervals.push_back({right, 0});
            else
                intervals.back().high = last;
        }
        last = z;
    }
    return intervals;
}

double oscillationLimit(const Scheme& scheme)
{
    constexpr double stride = 0.01;
    constexpr double furthest = 100;
    Amplifier amplifier(scheme);
    double stable = 0;
    while (stable < furthest && amplifier.isStableAt({0, stable + stride}))
        stable += stride;
    return fallingRoot([&](double z) { return amplifier.isStableAt({0, z}) ? 1 : -1; }, stable, stable + stride);
}

QString stabilityText(const Scheme& scheme, const std::vector<figure::Range>& intervals)
{
    if (needsSecondOrder(scheme))
        return Tr::tr("stable for hω < %1 on x″ = −ω²x").arg(readableNumber(oscillationLimit(scheme), 4));
    QStringList parts;
    for (const auto& [low, high] : intervals)
        parts << (std::isinf(low) ? QString() : readableNumber(low, 4) + " < ") + "hλ < " + readableNumber(high, 4);
    if (parts.isEmpty())
        return Tr::tr("unstable for every real hλ < 0");
    return (intervals.back().high == 0 ? Tr::tr("stable for %1") : Tr::tr("stable only for %1, not for shorter steps"))
        .arg(parts.join(", "));
}

} // namespace pursuit
