#include "plugins/common/terrain/frontier.h"

#include <bit>
#include <limits>
#include <utility>

namespace pursuit::terrain {

namespace {

constexpr double bucketsPerStride = 64;
constexpr std::uint64_t noBucket = std::numeric_limits<std::uint64_t>::max();

} // namespace

Frontier::Frontier(double stride) : mBucketsPerCost(bucketsPerStride / std::max(stride, 1e-100)), mRing(ringSize) {}

std::span<const Candidate> Frontier::upcoming() const
{
    const std::uint64_t next = nextFilledBucket();
    return next == noBucket ? std::span<const Candidate>() : mRing[next % ringSize];
}

std::uint64_t Frontier::nextFilledBucket() const
{
    for (std::uint64_t bucket = mInHand + 1; bucket < mInHand + ringSize; bucket += wordSize - bucket % wordSize) {
        if (const std::uint64_t ahead = mFilled[bucket % ringSize / wordSize] >> (bucket % wordSize); ahead != 0)
            return bucket + std::countr_zero(ahead);
    }
    return noBucket;
}

void Frontier::takeNextBucket()
{
    mInHand = std::min(nextFilledBucket(), mFar.empty() ? noBucket : bucketOf(mFar.top().total));
    const std::size_t slot = mInHand % ringSize;
    if (mSorted.capacity() > 0)
        mSpares.push_back(std::move(mSorted));
    mSorted = std::exchange(mRing[slot], {});
    mFilled[slot / wordSize] &= ~(std::uint64_t{1} << (slot % wordSize));
    for (; !mFar.empty() && bucketOf(mFar.top().total) == mInHand; mFar.pop())
        mSorted.push_back(mFar.top());
    mWaiting -= mSorted.size();
}

} // namespace pursuit::terrain
