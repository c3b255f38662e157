#include "plugins/common/terrain/frontier.h"

#include <bit>
#include <limits>
#include <numeric>
#include <utility>

namespace pursuit::terrain {

namespace {

constexpr double bucketsPerMove = 24;
constexpr std::uint64_t noBucket = std::numeric_limits<std::uint64_t>::max();

} // namespace

Frontier::Frontier(double moveCost) : mBucketsPerCost(bucketsPerMove / std::max(moveCost, 1e-100)), mRing(ringSize) {}

std::span<const Candidate> Frontier::upcoming() const
{
    const std::uint64_t next = nextFilledBucket();
    return next == noBucket ? std::span<const Candidate>() : mRing[next % ringSize];
}

std::uint64_t Frontier::nextFilledBucket() const
{
    for (std::uint64_t bucket = mCurrent + 1; bucket < mCurrent + ringSize; bucket += wordSize - bucket % wordSize) {
        if (const std::uint64_t ahead = mFilled[bucket % ringSize / wordSize] >> (bucket % wordSize); ahead != 0)
            return bucket + std::countr_zero(ahead);
    }
    return noBucket;
}

void Frontier::takeNextBucket()
{
    mCurrent = std::min(nextFilledBucket(), mFar.empty() ? noBucket : bucketOf(mFar.top().total));
    const std::size_t slot = mCurrent % ringSize;
    if (mSorted.capacity() > 0)
        mSpares.push_back(std::move(mSorted));
    mSorted = std::exchange(mRing[slot], {});
    mFilled[slot / wordSize] &= ~(std::uint64_t{1} << (slot % wordSize));
    for (; !mFar.empty() && bucketOf(mFar.top().total) == mCurrent; mFar.pop())
        mSorted.push_back(mFar.top());
    mWaiting -= mSorted.size();
}

void Frontier::sortBucket()
{
    // A comparison of random totals is mispredicted half the time. A counting sort into narrow bins leaves few to make,
    // and an insertion sort finishes. That does not pay for a few candidates, or if they crowd into one bin.
    constexpr std::size_t binsEach = 3; // for each candidate
    constexpr std::size_t fewestToBin = 8;
    constexpr std::uint32_t mostInABin = 16;
    if (mSorted.size() < fewestToBin) {
        std::ranges::sort(mSorted, std::greater<>());
        return;
    }
    const std::size_t count = mSorted.size();
    const auto bins = static_cast<double>(binsEach * count);
    const auto end = static_cast<double>(mCurrent + 1);
    mBins.resize(count);
    mStarts.assign(binsEach * count, 0);
    std::uint32_t fullest = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double place = std::min(std::max((end - mSorted[i].total * mBucketsPerCost) * bins, 0.0), bins - 1);
        mBins[i] = static_cast<std::uint32_t>(place);
        fullest = std::max(fullest, ++mStarts[mBins[i]]);
    }
    if (fullest > mostInABin) {
        std::ranges::sort(mSorted, std::greater<>());
        return;
    }
    std::exclusive_scan(mStarts.begin(), mStarts.end(), mStarts.begin(), 0U);
    mBinned.resize(mSorted.size());
    for (std::size_t i = 0; i < count; ++i)
        mBinned[mStarts[mBins[i]]++] = mSorted[i];
    for (std::size_t i = 0; i < mBinned.size(); ++i) {
        std::size_t place = i;
        for (; place > 0 && mBinned[i] > mSorted[place - 1]; --place)
            mSorted[place] = mSorted[place - 1];
        mSorted[place] = mBinned[i];
    }
}

} // namespace pursuit::terrain
