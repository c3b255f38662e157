#pragma once

#include "core/scheme/state.h"

#include <pursuitlab/scheme.h>

namespace pursuit {

void roundToBits(sdk::Output values, int bits);

/// The linear algebra of implicit steps.
struct MatrixCounts {
    std::int64_t jacobians = 0;
    std::int64_t factorisations = 0;
};

/// A phase's equations as an integrator uses them: each evaluation of the rates is added to `count`, and its point and
/// its slope are rounded to `precision` bits.
class CountedSystem final : public sdk::System, public sdk::Jacobian {
public:
    CountedSystem(const sdk::Phase& phase, std::int64_t& count, MatrixCounts* matrices = nullptr,
                  int precision = fullPrecision)
        : mPhase(phase), mCount(count), mMatrices(matrices), mPrecision(precision)
    {
    }

    bool rounds() const { return mPrecision < fullPrecision; }
    /// To the nearest, and a tie to even, as a processor does.
    void round(sdk::Output values) const
    {
        if (rounds())
            roundToBits(values, mPrecision);
    }
    /// For Newton's method, which could not converge among rounded numbers. Its result is rounded like any other.
    CountedSystem unrounded() const { return {mPhase, mCount, mMatrices}; }

    /// For evaluations that are not to be counted.
    const sdk::Phase& phase() const { return mPhase; }

    void rates(double t, sdk::Values y, sdk::Output dydt) override
    {
        ++mCount;
        if (rounds())
            roundedRates(t, y, dydt);
        else
            mPhase.rates(t, y, dydt);
    }
    /// For work that did not go through this object, such as evaluations through one of the phase's extensions.
    void count(std::int64_t evaluations) { mCount += evaluations; }
    void count(const MatrixCounts& work) const;

    void jacobian(double t, sdk::Values y, sdk::Values slope, sdk::Output matrix) const override;
    const void* findService(std::string_view wanted) const override;

private:
    void roundedRates(double t, sdk::Values y, sdk::Output dydt) const;

    const sdk::Phase& mPhase;
    std::int64_t& mCount;
    MatrixCounts* mMatrices;
    int mPrecision;
};

} // namespace pursuit
