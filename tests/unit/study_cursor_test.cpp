#include "core/plots/views.h"
#include "tests/support/suite.h"

namespace pursuit::test {
namespace {

class StudyCursorTest : public QObject {
    Q_OBJECT

private slots:
    /// The eigenvalue of y' = -t y is -t, so with h = 0.1 the cursor at t = 3 marks hλ = -0.3.
    void theStabilityFigureMarksTheEigenvalueAtItsTime()
    {
        const Experiment experiment =
            experimentOf("equations equations=y'=-t*y initial=[1] t_start=2 t_end=4 step=0.1 scheme=euler");
        const auto figuresAt = [&](std::optional<double> time) {
            return viewContent(registry(), experiment, {.view = "stability", .time = time}).figures;
        };
        const std::vector<figure::Figure> plain = figuresAt({});
        const std::vector<figure::Figure> timed = figuresAt(3);
        QCOMPARE(timed[0].content.marks.size(), plain[0].content.marks.size() + 1);
        VERIFY_NEAR(timed[0].content.marks.back().at[0], -0.3, 1e-6);
        QCOMPARE(timed[1].content.rules.size(), plain[1].content.rules.size() + 1);
    }
};

PURSUIT_TEST(StudyCursorTest);

} // namespace
} // namespace pursuit::test

#include "study_cursor_test.moc"
