#pragma once

#include "core/scheme/state.h"

#include <pursuitlab/scheme.h>

namespace pursuit {

/// A phase's equations as an integrator uses them: each evaluation of the rates is added to `count`.
class CountedSystem final : public sdk::System, public sdk::Jacobian {
public:
    CountedSystem(const sdk::Phase& phase, std::int64_t& count) : mPhase(phase), mCount(count) {}

    void rates(double t, sdk::Values y, sdk::Output dydt) override
    {
        ++mCount;
        mPhase.rates(t, y, dydt);
    }
    /// For evaluations that were made through one of the phase's extensions.
    void count(std::int64_t evaluations) { mCount += evaluations; }

    void jacobian(double t, sdk::Values y, sdk::Values slope, sdk::Output matrix) const override;
    const void* findService(std::string_view wanted) const override;

private:
    const sdk::Phase& mPhase;
    std::int64_t& mCount;
};

} // namespace pursuit
