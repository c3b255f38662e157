#pragma once

#include "plugins/common/chase.h"

namespace pursuit::chase {

/// The closed form for a pursuer of constant speed v after a target of constant velocity u e, in any dimension.
/// docs/scenarios.md derives it, with these letters. Each object serves one thread.
class StraightChase {
public:
    StraightChase(const Vector& target, const Vector& targetVelocity, const Vector& pursuer, double speed);

    /// After a meeting, the pursuer stays with the target, or falls behind it if slower.
    Vector pursuerAt(double t);

    /// When the gap first falls to `radius`; sdk::never if it does not. A pass within `floor` counts.
    double captureTime(double radius, double floor) const;

private:
    struct Moment {
        double time;
        double ahead;  ///< A: the gap is A + B, and its part along e is A - B.
        double behind; ///< B
    };
    Moment momentAt(double s) const;
    double guessFor(double t) const;
    /// Moves the last moment to `t` with no exponential, if it is so near that this is exact.
    bool slideTo(double t);

    Vector mTarget;
    Vector mDirection;
    Vector mSideways;
    double mU;
    double mV;
    double mA = 0;
    double mB = 0;
    double mMeeting = sdk::never;
    double mLastS = 0;
    Moment mLast{};
};

} // namespace pursuit::chase
