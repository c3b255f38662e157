#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <queue>
#include <span>
#include <vector>

namespace pursuit::terrain {

struct Node;

struct Candidate {
    double total = 0;   ///< f = g + h.
    float estimate = 0; ///< h. Of equal totals, the one nearer the goal goes first.
    std::uint32_t index = 0;
    Node* node = nullptr; ///< Which would be slow to find from the index.

    bool operator==(const Candidate&) const = default;
    bool operator>(const Candidate& other) const
    {
        return total != other.total ? total > other.total
                                    : std::pair(estimate, index) > std::pair(other.estimate, other.index);
    }
};

/// A bucket queue: a priority queue that is quick while new totals lie a little above the least. Candidates wait
/// unsorted in a ring of narrow buckets. Only the current bucket is sorted, so they come out exactly as from a heap.
class Frontier {
public:
    /// `moveCost` is about the least cost of one move. It affects only the speed.
    explicit Frontier(double moveCost);

    struct Least {
        Candidate candidate;
        std::optional<std::size_t> place; ///< Its index in what openBucket returned; nothing if it was pushed later.
    };

    bool isEmpty() const { return mWaiting == 0 && isBucketEmpty(); }
    bool isBucketEmpty() const { return mSorted.empty() && mLate.empty(); }
    /// Whether a candidate with this total would come after the whole of the current bucket.
    bool isBeyondBucket(double total) const { return bucketOf(total) > mCurrent; }
    /// The total must not be negative.
    void push(const Candidate& candidate);
    /// The current bucket must not be empty.
    Least pop();

    /// Once the current bucket is empty, moves on to the next, less its stale candidates. They are returned unsorted,
    /// so that what they will need can be fetched during sortBucket, which must come next. Valid until the next pop.
    template <typename Predicate>
    std::span<const Candidate> openBucket(Predicate isStale);
    /// Sorts what openBucket returned, with the least last.
    void sortBucket();
    /// In place of popping each of those.
    void dropBucket() { mSorted.clear(); }
    /// Those of the bucket after the current one. Valid until the next push.
    std::span<const Candidate> upcoming() const;

private:
    using Heap = std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>>;
    static constexpr std::size_t ringSize = 1024;
    static constexpr std::size_t wordSize = 64;

    std::uint64_t bucketOf(double total) const
    {
        constexpr double lastBucket = 1e18;
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::min(lastBucket, total * mBucketsPerCost)));
    }
    std::uint64_t nextFilledBucket() const;
    void takeNextBucket();

    double mBucketsPerCost;
    std::size_t mWaiting = 0; ///< Beyond the current bucket.
    std::uint64_t mCurrent = 0;
    std::vector<Candidate> mSorted; ///< The current bucket, with the least last.
    // Room for sorting it.
    std::vector<Candidate> mBinned;
    std::vector<std::uint32_t> mBins;
    std::vector<std::uint32_t> mStarts;
    Heap mLate; ///< Those that came for it, or for an earlier one, after it was sorted.
    std::vector<std::vector<Candidate>> mRing;
    std::vector<std::vector<Candidate>> mSpares;              ///< Emptied buckets, whose memory is still in the cache.
    std::array<std::uint64_t, ringSize / wordSize> mFilled{}; ///< A bit for each bucket of the ring.
    Heap mFar;                                                ///< Those that were beyond the ring.
};

inline void Frontier::push(const Candidate& candidate)
{
    const std::uint64_t bucket = bucketOf(candidate.total);
    if (bucket <= mCurrent) {
        mLate.push(candidate);
        return;
    }
    ++mWaiting;
    if (bucket - mCurrent >= ringSize) {
        mFar.push(candidate);
        return;
    }
    const std::size_t slot = bucket % ringSize;
    if (mRing[slot].capacity() == 0 && !mSpares.empty()) {
        mRing[slot].swap(mSpares.back());
        mSpares.pop_back();
    }
    mRing[slot].push_back(candidate);
    mFilled[slot / wordSize] |= std::uint64_t{1} << (slot % wordSize);
}

inline Frontier::Least Frontier::pop()
{
    if (!mLate.empty() && (mSorted.empty() || mSorted.back() > mLate.top())) {
        const Candidate least = mLate.top();
        mLate.pop();
        return {least};
    }
    const Candidate least = mSorted.back();
    mSorted.pop_back();
    return {least, mSorted.size()};
}

template <typename Predicate>
std::span<const Candidate> Frontier::openBucket(Predicate isStale)
{
    takeNextBucket();
    std::size_t kept = 0;
    for (const Candidate candidate : mSorted) { // unlike std::erase_if, with no branch to mispredict
        mSorted[kept] = candidate;
        kept += static_cast<std::size_t>(!isStale(candidate));
    }
    mSorted.resize(kept);
    return mSorted;
}

} // namespace pursuit::terrain
