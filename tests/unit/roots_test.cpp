#include "core/base/scalar_search.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace pursuit::test {
namespace {

class RootsTest : public QObject {
    Q_OBJECT

private slots:
    void aRootIsFoundWhateverTheShape()
    {
        const std::vector<ScalarFunction> shapes{[](double x) { return -x; }, [](double x) { return -std::pow(x, 9); },
                                                 [](double x) { return -std::cbrt(x); },
                                                 [](double x) { return -std::expm1(200 * x); },
                                                 [](double x) { return x < 0 ? 1e-9 : -1e9; }};
        QRandomGenerator random(6);
        for (const ScalarFunction& shape : shapes) {
            for (int i = 0; i < 200; ++i) {
                const double root = random.generateDouble();
                const double found = fallingRoot([&](double x) { return shape(x - root); }, 0, 1);
                QVERIFY(found >= root);
                VERIFY_NEAR(found, root, 1e-14);
            }
        }
    }

    void aGentleCurveTakesFewEvaluations()
    {
        int evaluations = 0;
        const auto curve = [&](double x) {
            ++evaluations;
            return 101 - (10 + x) * (10 + x);
        };
        const double root = fallingRoot(curve, 0, 1, 1e-13);
        VERIFY_NEAR(root, std::sqrt(101) - 10, 1e-13);
        QVERIFY(evaluations <= 8); // bisection takes 46
    }
};

PURSUIT_TEST(RootsTest);

} // namespace
} // namespace pursuit::test

#include "roots_test.moc"
