#include "core/study/spectrum.h"

#include <optional>

namespace pursuit {

Spectrum spectrumAt(const std::vector<PhaseStart>& phases, double t, sdk::Values y, double h, Amplifier& amplifier)
{
    std::int64_t uncounted = 0;
    CountedSystem system(*phases[phaseIndexAt(phases, t)].phase, uncounted);
    State slope(y.size());
    system.rates(t, y, slope);
    std::vector<double> entries(y.size() * y.size());
    system.jacobian(t, y, slope, entries);

    Spectrum spectrum{t, h};
    if (!isBounded(entries))
        return spectrum;
    for (const Complex eigenvalue : eigenvalues(std::vector<Complex>(entries.begin(), entries.end()), y.size()))
        spectrum.z.push_back(h * eigenvalue);
    spectrum.growth = growthOf(spectrum.z, false, amplifier);
    return spectrum;
}

Spectrum spectrumAt(const Reference& reference, double t, double h, Amplifier& amplifier)
{
    return spectrumAt(reference.phases, t, ReferenceReader(reference).stateAt(t), h, amplifier);
}

double growthOf(std::span<const Complex> z, bool dampingIsUndone, Amplifier& amplifier)
{
    // A difference Jacobian leaves a zero eigenvalue on either side of the axis, by chance.
    constexpr double zeroShare = 1e-4;
    constexpr double turningShare = 1e-3; // of the real part; rounding gives a double eigenvalue less than this
    double largest = 0;
    for (const Complex mode : z)
        largest = std::max(largest, std::abs(mode));
    std::optional<double> growth;
    const auto include = [&](Complex mode) { growth = std::max(growth.value_or(0), amplifier.growth(mode)); };
    for (const Complex mode : z) {
        const double turning = std::abs(mode.imag());
        if (std::abs(mode) <= zeroShare * std::min(largest, 1.0)) {
            include(0);
            continue;
        }
        if (mode.real() <= 0)
            include(mode);
        if (dampingIsUndone ? turning > turningShare * std::abs(mode.real()) : mode.real() > 0 && turning > mode.real())
            include({0, turning});
    }
    return growth.value_or(1);
}

double decadesOfGrowth(const Reference& reference, const Scheme& scheme, double steps)
{
    constexpr int samples = 12;
    if (reference.problem->initial.size() > mostSpectrumVariables / 4)
        return 0;
    Amplifier amplifier(scheme);
    double decades = 0;
    for (int i = 0; i < samples; ++i) {
        const double t = reference.end * (i + 0.5) / samples;
        const double growth = spectrumAt(reference, t, reference.end / steps, amplifier).growth;
        decades += steps / samples * std::log10(std::max(growth, 1.0));
    }
    return decades;
}

bool isStiffAt(const Reference& reference, const Scheme& scheme, double h)
{
    if (reference.problem->initial.size() > mostSpectrumVariables)
        return false;
    Amplifier amplifier(scheme);
    return std::ranges::any_of(spectrumAt(reference, reference.end / 2, h, amplifier).z,
                               [](Complex z) { return z.real() < -1; });
}

} // namespace pursuit
