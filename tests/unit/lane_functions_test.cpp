#include "plugins/common/terrain/walker.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace pursuit::test {
namespace {

using namespace terrain;

std::shared_ptr<const Land> oneCell()
{
    Land land{.map = std::make_shared<const Map>(finished({.grid = checkedGrid(1, 1), .heights = {0}}))};
    land.cover = land.map->cover;
    land.factors.values.fill(1);
    return std::make_shared<const Land>(land);
}

std::vector<double> costsOf(const Walker& walker, const std::vector<double>& rises, std::size_t width)
{
    std::vector<double> costs(rises.size());
    lanes::withWidth(width, [&]<typename Real>(std::type_identity<Real> /*type*/) {
        for (std::size_t i = 0; i < rises.size(); i += lanes::widthOf<Real>) {
            const auto moves = moveOver<Real>(Real{} + 10, lanes::load<Real>(&rises[i]), Real{} + 0.3, Real{} + 0.7);
            lanes::store(walker.cost(moves), &costs[i]);
        }
    });
    return costs;
}

class LaneFunctionsTest : public QObject {
    Q_OBJECT

private slots:
    void theExponentialAgreesWithTheLibrarys()
    {
        QRandomGenerator random(3);
        for (const double reach : {1e-9, 0.4, 3.0, 700.0}) {
            for (int i = 0; i < 20000; ++i) {
                const double x = random.bounded(2 * reach) - reach;
                VERIFY_NEAR(lanes::exponential(x) / std::exp(x), 1, 2 * std::numeric_limits<double>::epsilon());
            }
        }
        QVERIFY(lanes::exponential(0.0) == 1);
        QCOMPARE(lanes::exponential(1e300), std::exp(700));
    }

    void aMoveCostsTheSameBitsAtEveryWidth()
    {
        QRandomGenerator random(4);
        std::vector<double> rises(4000);
        std::ranges::generate(rises, [&] { return random.bounded(16.0) - 8; });
        for (const auto& [mover, criterion] : {std::pair("trex", Criterion::Shortest),
                                               {"trex", Criterion::Fastest},
                                               {"trex", Criterion::Energy},
                                               {"tank", Criterion::Fastest}}) {
            const Walker walker(oneCell(), {moverNamed(mover), criterion});
            for (std::size_t width = 2; width <= lanes::widestWidth(); width *= 2)
                QVERIFY(costsOf(walker, rises, width) == costsOf(walker, rises, 1));
        }
    }
};

PURSUIT_TEST(LaneFunctionsTest);

} // namespace
} // namespace pursuit::test

#include "lane_functions_test.moc"
