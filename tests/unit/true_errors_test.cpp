// Each error that is printed is the true one within a tenth, or a true bound, or is withheld with a reason.

#include "core/base/numbers.h"
#include "core/lab/evidence.h"
#include "core/plots/csv.h"
#include "core/plots/error_figure.h"
#include "core/plots/json.h"
#include "core/study/summary.h"
#include "core/study/sweep.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace pursuit::test {
namespace {

using Precise = long double;

/// In its equations S is the solution's size and k a number from 1 to 2. The program is not told the closed form.
struct ClosedFamily {
    const char* name;
    QString equations;
    double endTime;
    std::function<std::vector<Precise>(Precise t, Precise k)> inUnitsOfS;
    std::function<double(double k)> endsAt = [](double) { return sdk::never; };
};

std::vector<ClosedFamily> closedFamilies()
{
    using std::cos, std::exp, std::sin, std::sqrt;
    using Y = std::vector<Precise>;
    return {
        {"decay to nothing", "y'=-k*y", 60, [](Precise t, Precise k) { return Y{exp(-k * t)}; }},
        {"growth", "y'=k*y", 10, [](Precise t, Precise k) { return Y{exp(k * t)}; }},
        {"logistic", "y'=k*y*(1-y/(1e9*S))", 25,
         [](Precise t, Precise k) { return Y{1e9L / (1 + (1e9L - 1) * exp(-k * t))}; }},
        {"oscillator", "x'=k*v;v'=-k*x", 20, [](Precise t, Precise k) { return Y{cos(k * t), -sin(k * t)}; }},
        {"forced from rest", "y'=S*sin(k*t)", 9, [](Precise t, Precise k) { return Y{(1 - cos(k * t)) / k}; }},
        {"flat start", "y'=S*k*t^7", 2, [](Precise t, Precise k) { return Y{k * std::pow(t, 8) / 8}; }},
        {"dip", "y'=2*k*(t-6)*y", 12, [](Precise t, Precise k) { return Y{exp(k * t * (t - 12))}; }},
        {"dip beside a large variable", "y'=2*k*(t-6)*y;z'=-z/9", 12,
         [](Precise t, Precise k) { return Y{exp(k * t * (t - 12)), exp(-t / 9)}; }},
        {"settling", "x'=v;v'=k^2*(S-x)-2*k*v", 50,
         [](Precise t, Precise k) { return Y{1 - (1 + k * t) * exp(-k * t), k * k * t * exp(-k * t)}; }},
        {"stiff", "y'=-1e6*k*(y-S*cos(t))-S*sin(t)", 3, [](Precise t, Precise) { return Y{cos(t)}; }},
        {"pole", "y'=k*y*(y/S)", 0.6, [](Precise t, Precise k) { return Y{1 / (1 - k * t)}; },
         [](double k) { return 1 / k; }},
        {"infinite slope", "y'=-k*S*(S/y)", 0.3, [](Precise t, Precise k) { return Y{sqrt(1 - 2 * k * t)}; },
         [](double k) { return 0.5 / k; }},
    };
}

/// Empty if what is printed is honest.
QString dishonesty(double printed, double below, double truth)
{
    const bool holds = std::isnan(below) ? std::abs(printed - truth) <= 0.1 * truth : truth <= below;
    return holds ? QString() : QString("printed %1, below %2, true %3").arg(printed).arg(below).arg(truth);
}

QJsonObject firstRunJson(const Comparison& comparison)
{
    return solveJson(comparison).value("runs").toArray().first().toObject();
}

constexpr auto lorenzFarOut = "equations preset=lorenz t_end=60 ";
constexpr auto pastAPole = "equations equations=y'=y^2 t_end=2.07 steps=10 scheme=euler ";
constexpr auto asGoodAsTheReference = "equations equations=y'=cos(t)*y scheme=dop853 tolerance=1e-15 ";

class TrueErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyErrorIsTrueOrWithheld_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const ClosedFamily& family : closedFamilies())
            QTest::newRow(family.name) << index++;
    }

    void everyErrorIsTrueOrWithheld()
    {
        QFETCH(const int, index);
        const ClosedFamily family = closedFamilies()[index];
        const QStringList schemes{"euler", "heun", "rk4", "ab3", "trapezoid", "backward-euler", "dopri5", "radau5"};
        QRandomGenerator random(17 + index);
        int clear = 0;
        int measurable = 0;
        for (int decade = -15; decade <= 15; decade += 3) {
            const double size = std::pow(10.0, decade) * (1 + random.generateDouble());
            const double k = 1 + random.generateDouble();
            QStringList initial;
            for (const Precise value : family.inUnitsOfS(0, k))
                initial << exactNumber(size * static_cast<double>(value));
            const bool isStiff = family.name == QString("stiff");
            const QString scheme = isStiff ? schemes[4 + random.bounded(2)] : schemes[random.bounded(8)];
            const double tolerance = std::pow(10.0, -random.bounded(4, 10));
            const QString words =
                QString("equations equations=%1 initial=[%2] constants.S=%3 constants.k=%4 t_end=%5 scheme=%6 steps=%7 "
                        "tolerance=%8 absolute_tolerance=%9")
                    .arg(family.equations, initial.join(','), exactNumber(size), exactNumber(k),
                         exactNumber(family.endTime), scheme, QString::number(random.bounded(500, 3000)),
                         exactNumber(tolerance), exactNumber(tolerance * size));
            const RunResult run = runOf(words, Detail::EveryStep);
            const Solution& solution = run.solution;
            if (family.endsAt(k) < family.endTime) {
                QVERIFY2(std::isnan(solution.finalError) && !solution.unmeasured.isEmpty(), qPrintable(words));
                QVERIFY2(warningCodes(run).contains("solution-ends"), qPrintable(words));
                VERIFY_NEAR(run.reference().end, family.endsAt(k), 2e-3);
                continue;
            }
            double last = 0;
            double largest = 0;
            for (std::size_t i = 0; i < solution.path.size(); ++i) {
                const std::vector<Precise> truth = family.inUnitsOfS(solution.path.samples()[i].t, k);
                Precise miss = 0;
                for (std::size_t j = 0; j < truth.size(); ++j)
                    miss = std::hypot(miss, solution.path.values(i)[j] - size * truth[j]);
                last = static_cast<double>(miss);
                largest = std::max(largest, last);
            }
            const QString faults = dishonesty(solution.finalError, solution.finalBelow, last) +
                                   dishonesty(solution.maxError, solution.maxBelow, largest);
            QVERIFY2(faults.isEmpty(), qPrintable(words + ": " + faults));
            ++measurable;
            clear += std::isnan(solution.maxBelow) ? 1 : 0;
        }
        QVERIFY2(2 * clear > measurable, "Bounds are honest, but most errors should be measured");
    }

    void aTinySolutionKeepsItsDigits()
    {
        const auto relativeMiss = [](const QString& words, double truth) {
            const RunResult run = runOf("equations scheme=euler " + words, Detail::Numbers);
            return std::abs(ReferenceReader(run.reference()).stateAt(run.spec.method.endTime)[0] / truth - 1);
        };
        VERIFY_NEAR(relativeMiss("equations=y'=-y t_end=400", std::exp(-400)), 0, 1e-8);
        VERIFY_NEAR(relativeMiss("equations=y'=2*(t-12)*y t_end=24", 1), 0, 1e-8);
        VERIFY_NEAR(relativeMiss("equations=y'=y;z'=0 initial=[1e-100,1] t_end=200", 1e-100 * std::exp(200)), 0, 1e-8);
        // Near zero this rate is all rounding, and following it down must not use up the steps.
        QCOMPARE(warningCodes(runOf("equations equations=y'=1-exp(y) t_end=60")), QStringList());
    }

    void stiffReferencesAgreeWithPublishedValues_data()
    {
        // From Mazzia and Magherini's Test Set for IVP Solvers.
        QTest::addColumn<QString>("words");
        QTest::addColumn<State>("published");
        QTest::newRow("Robertson")
            << "equations=a'=-0.04*a+1e4*b*c;b'=0.04*a-1e4*b*c-3e7*b^2;c'=3e7*b^2 initial=[1,0,0] t_end=1e11"
            << State{0.2083340149701255e-7, 0.8333360770334713e-13, 0.9999999791665050};
        QTest::newRow("HIRES")
            << "equations=a'=-1.71*a+0.43*b+8.32*c+0.0007;b'=1.71*a-8.75*b;c'=-10.03*c+0.43*p+0.035*q;"
               "p'=8.32*b+1.71*c-1.12*p;q'=-1.745*q+0.43*r+0.43*u;r'=-280*r*w+0.69*p+1.71*q-0.43*r+0.69*u;"
               "u'=280*r*w-1.81*u;w'=-280*r*w+1.81*u initial=[1,0,0,0,0,0,0,0.0057] t_end=321.8122"
            << State{0.7371312573325668e-3, 0.1442485726316185e-3, 0.5888729740967575e-4, 0.1175651343283149e-2,
                     0.2386356198831331e-2, 0.6238968252742796e-2, 0.2849998395185769e-2, 0.2850001604814231e-2};
        QTest::newRow("Oregonator") << "equations=a'=77.27*(b+a*(1-8.375e-6*a-b));b'=(c-(1+a)*b)/77.27;c'=0.161*(a-c) "
                                       "initial=[1,2,3] t_end=360"
                                    << State{0.1000814870318523e1, 0.1228178521549917e4, 0.1320554942846706e3};
        QTest::newRow("Van der Pol") << "preset=van-der-pol constants.mu=1000 t_end=2000"
                                     << State{0.1706167732170469e1, -0.8928097010248125e-3};
    }

    void stiffReferencesAgreeWithPublishedValues()
    {
        QFETCH(const QString, words);
        QFETCH(const State, published);
        const RunResult run =
            runOf("equations scheme=radau5 tolerance=1e-8 absolute_tolerance=1e-18 " + words, Detail::Numbers);
        QCOMPARE(warningCodes(run), QStringList());
        const double end = run.spec.method.endTime;
        const State reference = ReferenceReader(run.reference()).stateAt(end);
        for (std::size_t i = 0; i < published.size(); ++i) {
            VERIFY_NEAR(reference[i] / published[i], 1, 1e-7);
            VERIFY_NEAR(run.solution.final[i] / published[i], 1, 1e-6);
        }
        VERIFY_NEAR(distance(reference, published), 0, run.reference().uncertaintyAt(end));
        QVERIFY(run.solution.counts.steps < 6000);
    }

    void anErrorThatWasNotMeasuredIsShownNowhere_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("code");
        QTest::newRow("pole") << pastAPole << "solution-ends";
        QTest::newRow("typed pole") << pastAPole + QString("exact=1/(1-t)") << "solution-ends";
        QTest::newRow("pole in the first step") << pastAPole + QString("steps=1") << "solution-ends";
        QTest::newRow("pole in time") << "equations equations=y'=1/(1-t) t_end=2.07 steps=10" << "solution-ends";
        QTest::newRow("backwards") << "equations equations=y'=-y^2 t_end=-2.07 steps=10 scheme=euler"
                                   << "solution-ends";
        QTest::newRow("infinite slope") << "equations equations=r'=-3/r initial=4 t_end=20 steps=10" << "solution-ends";
        QTest::newRow("chaos") << lorenzFarOut << "reference-unreliable";
    }

    void anErrorThatWasNotMeasuredIsShownNowhere()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, code);
        const Comparison comparison = compare(registry(), experimentOf(words));
        const RunResult& run = comparison.runs.front();
        QCOMPARE(warningCodes(run), QStringList{code});
        const QString reason = run.solution.warnings.front().message;
        QCOMPARE(errorFigure(comparison).note, reason);
        const QJsonObject error = firstRunJson(comparison).value("error").toObject();
        QVERIFY(error["final"].isNull() && error["max"] != QJsonValue(0));
        QCOMPARE(errorsAndCostsTable(comparison).rows.front().cells[2], "–");
        const QList<QByteArray> rows = pathsCsv(comparison).split('\n');
        QCOMPARE(rows[static_cast<qsizetype>(run.solution.path.size())].split(',')[5], "");
        QVERIFY(std::isnan(lab::Evidence(registry(), comparison.experiment, {}, {})("error.final")));

        const SweepRun swept =
            studySweep(registry(), experimentOf(words + " study.vary=steps=4001:4002:2 study.metric=error.final"))
                .runs.front();
        QVERIFY(std::isnan(swept.values[0]) && std::isnan(swept.values[1]));
        QCOMPARE(swept.findings.at(0).code, "gaps");
    }

    void underChaosTheLargestErrorIsUnknownToo()
    {
        const RunResult run = runOf(lorenzFarOut);
        QVERIFY(std::isnan(run.solution.maxError));
        // Errors grow like exp(0.9 t), from about 1e-13 to about 1, after some 12 units of time near a fixed point.
        QVERIFY(run.reference().end > 25 && run.reference().end < 50);
    }

    void exponentialGrowthIsNoEndOfTheSolution()
    {
        QCOMPARE(warningCodes(runOf("equations equations=y'=y t_end=400 steps=100 scheme=euler")),
                 QStringList{"reference-incomplete"});
    }

    void anErrorBelowTheUncertaintyIsShownAsABound()
    {
        const Comparison comparison = compare(registry(), experimentOf(asGoodAsTheReference));
        const Solution& solution = comparison.runs.front().solution;
        QVERIFY(std::abs(solution.final[0] - std::exp(std::sin(5.0))) < solution.finalBelow &&
                solution.finalBelow < 1e-11);
        QVERIFY(solution.warnings.empty());
        const QStringList cells = errorsAndCostsTable(comparison).rows.front().cells;
        QVERIFY(cells[2].startsWith("below") && cells[3].startsWith("below"));
        QCOMPARE(firstRunJson(comparison).value("error").toObject().value("final_below").toDouble(),
                 solution.finalBelow);
        QCOMPARE(lab::Evidence(registry(), comparison.experiment, {}, {})("error.max"), solution.maxBelow);

        const SweepRun swept =
            studySweep(registry(), experimentOf(asGoodAsTheReference +
                                                QString("study.vary=tolerance=1e-15:1e-4:2 study.metric=error.final")))
                .runs.front();
        QVERIFY(swept.below(0) > 0 && std::isnan(swept.below(1)));
        QCOMPARE(swept.findings.at(0).code, "reference-limited");

        QCOMPARE(warningCodes(runOf("equations preset=lorenz t_end=25 scheme=dop853 tolerance=1e-14")),
                 QStringList{"reference-unreliable"});
    }

    void aToleranceAboveTheSolutionIsQuestioned()
    {
        const QString tiny = "equations equations=y'=-y initial=1e-12 scheme=dopri5 ";
        QCOMPARE(warningCodes(runOf(tiny)), QStringList{"tolerance-exceeds-solution"});
        QCOMPARE(warningCodes(runOf(tiny + "exact=y0*exp(-t)")), QStringList{"tolerance-exceeds-solution"});
        const RunResult mended = runOf(tiny + "absolute_tolerance=1e-24");
        QCOMPARE(warningCodes(mended), QStringList());
        VERIFY_NEAR(mended.solution.final[0] / (1e-12 * std::exp(-5)), 1, 1e-8);
        QCOMPARE(warningCodes(runOf("equations equations=y'=1 initial=0 scheme=dopri5")), QStringList());
    }

    void aStopThatOnlyTheSchemeMeetsIsQuestioned()
    {
        const QString euler = "equations initial=[1,0] t_end=20 scheme=euler ";
        QCOMPARE(warningCodes(runOf(euler + "equations=x'=v;v'=-x stop=x+1.01")), QStringList{"spurious-stop"});
        QCOMPARE(warningCodes(runOf(euler + "equations=x'=v;v'=-x stop=x+0.5")), QStringList());
        // The true amplitude is exp(t / 1000), which is 1.003 at the first trough and 1.016 at the third.
        QCOMPARE(warningCodes(runOf(euler + "equations=x'=v;v'=v/500-x stop=x+1.012")), QStringList{"spurious-stop"});
    }
};

PURSUIT_TEST(TrueErrorsTest);

} // namespace
} // namespace pursuit::test

#include "true_errors_test.moc"
