#pragma once

#include "core/scheme/scheme.h"
#include "core/scheme/state.h"

#include <pursuitlab/clock.h>

#include <memory>

namespace pursuit {

enum class CaptureMode {
    Located,
    StepEnd,
    Off,
    Meeting, ///< The reference of a run with capture off: it ends where two agents meet and the rates lose meaning.
};

/// How to solve a problem.
struct Method {
    std::shared_ptr<const Scheme> scheme;
    std::shared_ptr<const Scheme> starter;
    std::shared_ptr<const Scheme> accurate; ///< An adaptive scheme, for look-aheads and numerical references.
    std::shared_ptr<const Scheme> checker;  ///< Another, of other coefficients, to check such a reference.
    std::shared_ptr<const Scheme> stiff;    ///< It takes the place of both on a stiff problem.
    sdk::Clock clock;
    double endTime = 1;    ///< Elapsed, as every time in a run is.
    bool adaptive = false; ///< An adaptive scheme may be made to take fixed steps.
    double step = 1e-3;
    double tolerance = 1e-9;
    double absoluteTolerance = 0; ///< 0 if it is the same as `tolerance`.
    CaptureMode capture = CaptureMode::Located;
    int precision = fullPrecision; ///< The bits to which each state, stage and slope is rounded.

    /// From 1 to the next number.
    double roundingUnit() const { return std::ldexp(1.0, 1 - precision); }
    /// No step can meet a tolerance below its own rounding.
    double usedTolerance() const
    {
        return precision < fullPrecision ? std::max(tolerance, 4 * roundingUnit()) : tolerance;
    }
    double absoluteOrDefault() const { return absoluteTolerance > 0 ? absoluteTolerance : tolerance; }
};

} // namespace pursuit
