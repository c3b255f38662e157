#include "plugins/common/terrain/frontier.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace pursuit::terrain {

namespace {

constexpr double bucketsPerStride = 256;
constexpr double lastBucket = 1e18;
constexpr std::uint64_t noBucket = std::numeric_limits<std::uint64_t>::max();

} // namespace

Frontier::Frontier(double stride) : mBucketsPerCost(bucketsPerStride / std::max(stride, 1e-100)), mRing(ringSize) {}

std::uint64_t Frontier::bucketOf(double total) const
{
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::min(lastBucket, total * mBucketsPerCost)));
}

void Frontier::push(Candidate candidate)
{
    ++mSize;
    const std::uint64_t bucket = bucketOf(candidate.total);
    if (bucket <= mInHand) {
        mLate.push(candidate);
    } else if (bucket - mInHand < ringSize) {
        const std::size_t slot = bucket % ringSize;
        if (mRing[slot].capacity() == 0 && !mSpares.empty()) {
            mRing[slot].swap(mSpares.back());
            mSpares.pop_back();
        }
        mRing[slot].emplace_back() = candidate;
        mFilled[slot / wordSize] |= std::uint64_t{1} << (slot % wordSize);
    } else {
        mFar.push(candidate);
    }
}

Candidate Frontier::pop()
{
    if (mSorted.empty() && mLate.empty())
        openNextBucket();
    --mSize;
    const bool isLate = !mLate.empty() && (mSorted.empty() || mSorted.back() > mLate.top());
    const Candidate least = isLate ? mLate.top() : mSorted.back();
    if (isLate)
        mLate.pop();
    else
        mSorted.pop_back();
    return least;
}

std::span<const Candidate> Frontier::takeUpcoming()
{
    const std::uint64_t next = std::exchange(mForetoldIn, mInHand) == mInHand ? noBucket : nextFilledBucket();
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

void Frontier::openNextBucket()
{
    mInHand = std::min(nextFilledBucket(), mFar.empty() ? noBucket : bucketOf(mFar.top().total));
    const std::size_t slot = mInHand % ringSize;
    if (mSorted.capacity() > 0)
        mSpares.push_back(std::move(mSorted));
    mSorted = std::exchange(mRing[slot], {});
    mFilled[slot / wordSize] &= ~(std::uint64_t{1} << (slot % wordSize));
    for (; !mFar.empty() && bucketOf(mFar.top().total) == mInHand; mFar.pop())
        mSorted.push_back(mFar.top());
    std::ranges::sort(mSorted, std::greater<>());
}

} // namespace pursuit::terrain
