#pragma once

#include "core/solve/reference.h"
#include "core/study/amplification.h"

namespace pursuit {

/// Eigenvalues are found only for systems up to this size.
inline constexpr std::size_t mostSpectrumVariables = 200;

/// h times the Jacobian's eigenvalues at the start of a step.
struct Spectrum {
    double t = 0;
    double h = 0;
    std::vector<Complex> z;
    double growth = 1; ///< The most that the scheme amplifies in a step a mode that should not grow.
};

Spectrum spectrumAt(const std::vector<PhaseStart>& phases, double t, sdk::Values y, double h, Amplifier& amplifier);
Spectrum spectrumAt(const Reference& reference, double t, double h, Amplifier& amplifier);

/// Spectrum::growth for these values of hλ. An oscillation that truly grows is judged as if it kept its size, and so is
/// one that is damped if `dampingIsUndone`, as it is later in each cycle of a predator and its prey.
double growthOf(std::span<const Complex> z, bool dampingIsUndone, Amplifier& amplifier);

/// By how many powers of ten equal steps along the reference would multiply an error that should not grow.
double decadesOfGrowth(const Reference& reference, const Scheme& scheme, double steps);

/// Whether, halfway along the reference, some mode decays in less time than a step of `h`.
bool isStiffAt(const Reference& reference, const Scheme& scheme, double h);

} // namespace pursuit
