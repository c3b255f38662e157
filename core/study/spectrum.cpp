#include "core/study/spectrum.h"

#include <optional>

namespace pursuit {

Spectrum spectrumAt(const sdk::Phase& phase, double t, sdk::Values y, double h, Amplifier& amplifier)
{
    std::int64_t uncounted = 0;
    CountedSystem system(phase, uncounted);
    State slope(y.size());
    system.rates(t, y, slope);
    std::vector<double> entries(y.size() * y.size());
    system.jacobian(t, y, slope, entries);

    Spectrum spectrum{t};
    if (!isBounded(entries))
        return spectrum;
    double largest = 0;
    for (const Complex eigenvalue : eigenvalues(std::vector<Complex>(entries.begin(), entries.end()), y.size()))
        largest = std::max(largest, std::abs(spectrum.z.emplace_back(h * eigenvalue)));

    std::optional<double> growth;
    for (const Complex z : spectrum.z) {
        // A difference Jacobian leaves a zero eigenvalue on either side of the axis, by chance.
        const bool isZero = std::abs(z) <= 1e-4 * std::min(largest, 1.0);
        if (isZero || z.real() <= 1e-6 * std::abs(z))
            growth = std::max(growth.value_or(0), amplifier.growth(isZero ? 0 : z));
    }
    spectrum.growth = growth.value_or(1);
    return spectrum;
}

double decadesOfGrowth(const Reference& reference, const Scheme& scheme, double steps)
{
    constexpr int samples = 12;
    if (reference.problem->initial.size() > mostSpectrumVariables / 4)
        return 0;
    ReferenceReader reader(reference);
    Amplifier amplifier(scheme);
    double decades = 0;
    for (int i = 0; i < samples; ++i) {
        const double t = reference.end * (i + 0.5) / samples;
        const sdk::Phase& phase = *reference.phases[phaseIndexAt(reference.phases, t)].phase;
        decades +=
            steps / samples *
            std::log10(std::max(spectrumAt(phase, t, reader.stateAt(t), reference.end / steps, amplifier).growth, 1.0));
    }
    return decades;
}

} // namespace pursuit
