#include "plugins/common/terrain/frontier.h"

#include <bit>
#include <limits>
#include <numeric>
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

void Frontier::sortHand()
{
    // Comparisons of random totals are guessed wrong half the time. Dealt into narrow piles first, they need few.
    constexpr std::size_t piles = 64;
    if (mSorted.size() < 8) {
        std::ranges::sort(mSorted, std::greater<>());
        return;
    }
    const auto pileOf = [&, end = static_cast<double>(mInHand + 1)](const Candidate& candidate) {
        return static_cast<unsigned>(std::clamp((end - candidate.total * mBucketsPerCost) * piles, 0.0, piles - 1.0));
    };
    std::array<std::uint32_t, piles> starts{};
    for (const Candidate& candidate : mSorted)
        ++starts[pileOf(candidate)];
    const std::uint32_t tallest = std::ranges::max(starts);
    if (tallest > 16) {
        std::ranges::sort(mSorted, std::greater<>());
        return;
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    mDealt.resize(mSorted.size());
    for (const Candidate& candidate : mSorted)
        mDealt[starts[pileOf(candidate)]++] = candidate;
    for (std::size_t i = 0; i < mDealt.size(); ++i) {
        std::size_t place = i;
        for (; place > 0 && mDealt[i] > mSorted[place - 1]; --place)
            mSorted[place] = mSorted[place - 1];
        mSorted[place] = mDealt[i];
    }
}

} // namespace pursuit::terrain
