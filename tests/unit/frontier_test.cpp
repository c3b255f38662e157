#include "plugins/common/terrain/frontier.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace pursuit::test {
namespace {

class FrontierTest : public QObject {
    Q_OBJECT

private slots:
    void candidatesComeOutAsFromAHeap_data()
    {
        QTest::addColumn<double>("moveCost");
        QTest::addColumn<double>("fall");
        QTest::newRow("as in Dijkstra's search") << 1.0 << 0.0;
        QTest::newRow("totals that fall, as with a weighted estimate") << 1.0 << 1.0;
        QTest::newRow("mostly beyond the ring") << 0.02 << 0.0;
        QTest::newRow("all in one bucket") << 1e9 << 0.0;
        QTest::newRow("beyond the last bucket") << 0.0 << 0.5;
    }
    void candidatesComeOutAsFromAHeap()
    {
        QFETCH(const double, moveCost);
        QFETCH(const double, fall);
        using terrain::Candidate;
        QRandomGenerator random(5);
        terrain::Frontier frontier(moveCost);
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> heap;
        std::vector<Candidate> bucket;
        double least = 0;
        for (std::uint32_t index = 0; index < 60000 || !heap.empty(); ++index) {
            if (index < 60000 && (heap.empty() || random.bounded(100) < 51)) {
                const double rise = index % 2 == 0 ? random.bounded(12.0) : random.bounded(4); // whole ones make ties
                const Candidate candidate{std::max(least + rise - fall, 0.0), static_cast<float>(random.bounded(2)),
                                          index};
                frontier.push(candidate);
                heap.push(candidate);
            } else {
                if (frontier.isBucketEmpty()) {
                    const std::span<const Candidate> opened =
                        frontier.openBucket([](const Candidate&) { return false; });
                    frontier.sortBucket();
                    bucket.assign(opened.begin(), opened.end());
                }
                const auto [candidate, place] = frontier.pop();
                QVERIFY(candidate == heap.top());
                QVERIFY(!place || bucket.at(*place) == candidate);
                least = heap.top().total;
                heap.pop();
            }
            QCOMPARE(frontier.isEmpty(), heap.empty());
        }
    }

    void staleCandidatesAreDropped()
    {
        terrain::Frontier frontier(1);
        for (const std::uint32_t index : {3, 4, 1, 2})
            frontier.push({.total = 5, .index = index});
        QCOMPARE(
            frontier.openBucket([](const terrain::Candidate& candidate) { return candidate.index % 2 == 1; }).size(),
            2);
        frontier.sortBucket();
        QCOMPARE(frontier.pop().candidate.index, 2);
        QCOMPARE(frontier.pop().candidate.index, 4);
        QVERIFY(frontier.isEmpty());
    }
};

PURSUIT_TEST(FrontierTest);

} // namespace
} // namespace pursuit::test

#include "frontier_test.moc"
