#include "plugins/common/straight_chase.h"

namespace pursuit::chase {
namespace {

struct Decay {
    double left = 1;     ///< exp(-rate s)
    double integral = 0; ///< Of that, from 0 to s.
};

/// Each follows from the other without cancellation, so one exponential does for both.
Decay decayOf(double rate, double s)
{
    if (std::abs(rate * s) > 0.7) {
        const double left = std::exp(-rate * s);
        return {left, (1 - left) / rate};
    }
    const double lost = -std::expm1(-rate * s);
    return {1 - lost, rate == 0 ? s : lost / rate};
}

} // namespace

StraightChase::StraightChase(const Vector& target, const Vector& targetVelocity, const Vector& pursuer, double speed)
    : mTarget(target), mU(targetVelocity.norm()), mV(speed)
{
    const Vector sight = target - pursuer;
    const double gap = sight.norm();
    mDirection = (mU > 0 ? targetVelocity : sight).normalized();
    const double along = sight.dot(mDirection);
    mSideways = sight - along * mDirection;
    if (gap == 0) {
        mMeeting = 0;
        return;
    }
    // The smaller of (gap + along) / 2 and (gap - along) / 2 would cancel.
    const double larger = (gap + std::abs(along)) / 2;
    const double smaller = mSideways.squaredNorm() / (4 * larger);
    mA = along >= 0 ? larger : smaller;
    mB = along >= 0 ? smaller : larger;
    if (mA == 0)
        mMeeting = mB / (mV + mU);
    else if (mV > mU)
        mMeeting = mA / (mV - mU) + mB / (mV + mU);
}

StraightChase::Moment StraightChase::momentAt(double s) const
{
    const Decay behind = decayOf(mV + mU, s);
    const Decay ahead = mA == 0 ? Decay() : decayOf(mV - mU, s);
    return {mA * ahead.integral + mB * behind.integral, mA * ahead.left, mB * behind.left};
}

double StraightChase::guessFor(double t) const
{
    // Taylor's series from the last answer, to second order.
    const double gap = mLast.ahead + mLast.behind;
    const double move = (t - mLast.time) / gap;
    const double shrinking = ((mV - mU) * mLast.ahead + (mV + mU) * mLast.behind) / gap;
    const bool isNear = std::abs(move * (mV + mU)) < 0.5;
    return isNear ? std::max(mLastS + move * (1 + shrinking * move / 2), 0.0) : mLastS;
}

bool StraightChase::slideTo(double t)
{
    constexpr double reach = 4e-6; // its cube is below rounding
    if (!(std::abs((t - mLast.time) * (mV + mU)) < reach * (mLast.ahead + mLast.behind)))
        return false;
    const double s = guessFor(t);
    const auto decay = [shift = s - mLastS](double rate) { return 1 - rate * shift * (1 - rate * shift / 2); };
    mLast = {t, mLast.ahead * decay(mV - mU), mLast.behind * decay(mV + mU)};
    mLastS = s;
    return true;
}

Vector StraightChase::pursuerAt(double t)
{
    if (t >= mMeeting)
        return mTarget + (mU * mMeeting + std::min(mU, mV) * (t - mMeeting)) * mDirection;
    const auto time = [this](double s) {
        mLast = momentAt(s);
        return ValueAndSlope{mLast.time, mLast.ahead + mLast.behind};
    };
    mLastS = t > 0 ? guessFor(t) : 0;
    mLast = momentAt(mLastS);
    if (!slideTo(t))
        mLastS = invertIncreasing(time, t, mLastS);
    return mTarget + (mU * t - (mLast.ahead - mLast.behind)) * mDirection - std::exp(-mV * mLastS) * mSideways;
}

double StraightChase::captureTime(double radius, double floor) const
{
    if (mA + mB <= radius)
        return 0;
    if (radius == 0 && mMeeting < sdk::never)
        return mMeeting;
    const double reach = mMeeting < sdk::never ? radius : std::max(radius, floor);
    const auto gapAt = [&](double s) {
        const Moment moment = momentAt(s);
        return moment.ahead + moment.behind;
    };

    double inside = 1 / (mU + mV);
    if (mV < mU && mA > 0) {
        inside = std::max(0.0, std::log((mU + mV) * mB / ((mU - mV) * mA)) / (2 * mU)); // the closest pass
    } else {
        for (int i = 0; i < 200 && gapAt(inside) > reach; ++i)
            inside *= 2;
    }
    if (!(gapAt(inside) <= reach) || (mV == mU && reach <= mA))
        return sdk::never;
    double outside = 0;
    for (int i = 0; i < 120; ++i) {
        const double middle = (outside + inside) / 2;
        (gapAt(middle) > reach ? outside : inside) = middle;
    }
    const Moment moment = momentAt(inside);
    const double closing = ((mV - mU) * moment.ahead + (mV + mU) * moment.behind) / reach;
    return moment.time + (closing > 1e-5 * (mU + mV) ? (reach - radius) / closing : 0);
}

} // namespace pursuit::chase
