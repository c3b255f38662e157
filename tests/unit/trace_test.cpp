#include "core/inspect/stage_figure.h"
#include "tests/support/suite.h"

namespace pursuit::test {
namespace {

StepTrace traceOf(const RunResult& run, std::int64_t step)
{
    return traceStep(run.solution, run.reference(), step);
}

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepOfEverySchemeReplaysToTheSameBits()
    {
        using enum StepRule::Needs;
        for (const auto& [problem, most] : {std::pair(QString("dog-rabbit step=0.05"), Rates),
                                            {"bugs preset=triangle steps=120 capture_radius=0.01", Rates},
                                            {"equations preset=stiff steps=200", Series},
                                            {"equations preset=bouncing-ball steps=50 precision=30", NoFriction}}) {
            const Comparison comparison =
                compare(registry(), experimentOf(problem + " tolerance=1e-5 scheme=" + schemesUpTo(most)));
            for (const RunResult& run : comparison.runs) {
                const Path& path = run.solution.path;
                for (std::size_t i = 1; i < path.size(); i += 3) {
                    if (path.samples()[i].kind == StepKind::Closing)
                        continue;
                    const StepTrace trace = traceOf(run, path.samples()[i].step);
                    QVERIFY2(std::ranges::equal(trace.after, path.values(i).first(trace.after.size())) ||
                                 path.samples()[i - 1].t == trace.t1,
                             qPrintable(problem + ' ' + run.spec.label));
                    QVERIFY(trace.t1 == path.samples()[i].t && trace.kind == path.samples()[i].kind);
                }
            }
        }
    }

    void aLateStepOfAMillionIsNearACheckpoint()
    {
        const QString words = "dog-rabbit scheme=milne t_end=0.5 steps=1000000";
        const RunResult run = runOf(words);
        const auto isNear = [](const Driver& checkpoint) {
            return checkpoint.steps() < 900000 && checkpoint.steps() > 895000;
        };
        QVERIFY(std::ranges::any_of(run.solution.checkpoints, isNear));
        const Path whole = runOf(words, Detail::EveryStep).solution.path;
        QVERIFY(std::ranges::equal(traceOf(run, 900000).after, whole.values(900000).first(2)));
        QCOMPARE(stepAt(run.solution, 0.45), 900001);
    }

    void theArrowsAddUpToTheStep()
    {
        const Comparison comparison = compare(
            registry(), experimentOf("dog-rabbit preset=helix step=0.1 scheme=" + schemesUpTo(StepRule::Needs::Rates)));
        for (const RunResult& run : comparison.runs) {
            const Inspection inspection = inspect(comparison, run.index, 5);
            QCOMPARE(inspection.frames.back().kind, Frame::Kind::Error);
            for (const Frame& frame : inspection.frames) {
                QVERIFY(!frame.caption.isEmpty());
                if (!frame.chain.empty())
                    QVERIFY2(distance(frame.chain.back().to, frame.point) < 1e-13,
                             qPrintable(run.spec.label + ": " + frame.caption));
            }
        }
    }

    void eulersFirstStepByHand()
    {
        const Comparison comparison = compare(registry(), experimentOf("dog-rabbit scheme=euler step=0.1"));
        const Inspection inspection = inspect(comparison, 0, 1);
        QStringList lines;
        std::ranges::transform(workedLines(inspection.trace, inspection.frames.at(2), inspection.subject.body),
                               std::back_inserter(lines), lineText);
        QCOMPARE(lines, (QStringList{"yₙ₊₁ = (1, 0)", "+ 0.1·(−2, 0)", "= (0.8, 0)"}));
    }

    void localAndGlobalErrorDiffer()
    {
        const StepTrace trace = traceOf(runOf("equations scheme=euler step=0.5"), 2);
        VERIFY_NEAR(trace.localError, 0.5 * std::exp(-0.5) - 0.25, 1e-14);
        VERIFY_NEAR(trace.globalError, std::exp(-1) - 0.25, 1e-14);
    }

    void specialStepsAreNamed()
    {
        const Comparison milne = compare(registry(), experimentOf("dog-rabbit scheme=milne step=0.1"));
        VERIFY_MENTIONS(inspect(milne, 0, 3).frames.front().caption, "Starter step 3");
        QCOMPARE(inspect(milne, 0, 3).trace.takenBy->id, "rk4");
        VERIFY_MENTIONS(inspect(milne, 0, 6).frames.front().caption, "Closing segment");
        VERIFY_MENTIONS(complaintOf([&] { inspect(milne, 0, 7); }), "1 to 6");

        const Comparison stiff =
            compare(registry(), experimentOf("equations preset=stiff scheme=dopri5 tolerance=1e-3 constants.k=500"));
        const Solution& solution = stiff.runs[0].solution;
        VERIFY_MENTIONS(inspect(stiff, 0, stepAt(solution, solution.rejections.at(0).t)).frames.at(1).caption,
                        "Rejected");

        const StepTrace implicit = traceOf(runOf("equations scheme=backward-euler equations=y'=-y^2 step=1"), 1);
        QVERIFY(implicit.iterates.size() > 3);
        VERIFY_NEAR(implicit.iterates[1].points[0][0], 2.0 / 3, 1e-7); // Newton's method on y + y² = 1, from 1
        VERIFY_NEAR(implicit.after[0], (std::sqrt(5) - 1) / 2, 1e-15);
    }

    void smallErrorsGetAMagnifier()
    {
        const Comparison comparison = compare(registry(), experimentOf("dog-rabbit scheme=euler,milne step=0.1"));
        const auto errorsOf = [&](std::size_t run) {
            const Inspection inspection = inspect(comparison, run, 5);
            return stageFigure(inspection, inspection.frames.size() - 1);
        };
        QVERIFY(!errorsOf(0).inset && errorsOf(1).inset);
        QCOMPARE(errorsOf(1).legend.back().text, "Euler");
    }

    /// Euler takes T′ = −8(T − 20) from 90 to −22 in a step of 0.2. Other units for T must change nothing along t.
    void aGuessIsFramedAndJudgedInTheUnitsOfEachAxis()
    {
        for (const double unit : {1.0, 1e-6, 1e6}) {
            const QString words = "equations equations=T'=-8*(T-%1) initial=%2 exact=[] step=0.2 t_end=2 scheme=euler";
            const Comparison comparison = compare(registry(), experimentOf(words.arg(20 * unit).arg(90 * unit)));
            const Inspection inspection = inspect(comparison, 0, 1);
            const figure::Figure asked = stageFigure(inspection, 0, {.guessing = true});
            QVERIFY(asked.axes[0].range.contains(0.2) && asked.axes[0].range.length() < 0.6);
            QVERIFY(asked.axes[1].range.contains(-22 * unit) && asked.axes[1].range.length() < 700 * unit);
            if (unit == 1)
                QCOMPARE(guessCaption(inspection, {0.2, -42, 0}), "The guess was −42, and the step gives −22.");
        }
    }

    void aSumThatAddsLittleToMuchKeepsItsDigits()
    {
        const Comparison comparison =
            compare(registry(),
                    experimentOf("equations equations=y'=-22 initial=4999960 exact=[] step=4 t_end=8 scheme=euler"));
        const Inspection inspection = inspect(comparison, 0, 1);
        QStringList lines;
        for (const FormulaLine& line : workedLines(inspection.trace, inspection.frames.at(2), inspection.subject.body))
            lines << line.front().text;
        QCOMPARE(lines, (QStringList{"yₙ₊₁ = 4999960", "+ 4·(−22)", "= 4999872"}));
    }

    void aPhasePlotIsMagnifiedAlikeInAnyUnits()
    {
        std::vector<double> shares;
        for (const QString unit : {"1", "1e4"}) {
            const QString words =
                R"(equations equations=["x'=y/%1","y'=-x*%1"] initial=[1,%1] exact=[] step=0.1 scheme=heun)";
            const Comparison comparison = compare(registry(), experimentOf(words.arg(unit)));
            const Inspection inspection = inspect(comparison, 0, 1, "phase");
            const figure::Figure figure = stageFigure(inspection, inspection.frames.size() - 1);
            const figure::Figure& inner = *figure.inset.value_or(figure::Inset()).content;
            shares.push_back(inner.axes[0].range.length() / figure.axes[0].range.length());
        }
        VERIFY_NEAR(shares[1], shares[0], 1e-3 * shares[0]);
    }

    /// Each stroke of the field of y' = t has the slope t at its middle.
    void theDirectionFieldIsByTheUsersTime()
    {
        for (const QString span : {"t_start=0 t_end=2", "t_start=2 t_end=4", "t_start=4 t_end=2"}) {
            const Comparison comparison =
                compare(registry(), experimentOf("equations equations=y'=t scheme=euler steps=4 " + span));
            const std::vector<figure::Point> field =
                stageFigure(inspect(comparison, 0, 1), 0).content.curves.front().points;
            const figure::Point& from = field.at(0);
            const figure::Point& to = field.at(1);
            VERIFY_NEAR((to[1] - from[1]) / (to[0] - from[0]), (from[0] + to[0]) / 2, 1e-9);
        }
    }

    void aVariableThatTheTimeChartLeavesOutCanBeFollowed()
    {
        const Comparison comparison = compare(
            registry(),
            experimentOf(
                "equations equations=a'=1;b'=1;c'=1;d'=1;f'=1;g'=1;h'=1;j'=1;k'=1 initial=[0,0,0,0,0,0,0,0,0]"));
        QCOMPARE(inspect(comparison, 0, 1, "k").subject.title, "k");
    }

    void oneBugOfAHundredIsFollowed()
    {
        const Comparison comparison = compare(registry(), experimentOf("bugs count=100 radius=1 steps=100 t_end=1"));
        const figure::Figure figure = stageFigure(inspect(comparison, 0, 1, "bug25"), 0, {.stretch = false});
        VERIFY_NEAR(figure.axes[1].range.middle(), 1, 0.01);
        QVERIFY(figure.axes[0].range.length() < 0.02);
    }
};

PURSUIT_TEST(TraceTest);

} // namespace
} // namespace pursuit::test

#include "trace_test.moc"
