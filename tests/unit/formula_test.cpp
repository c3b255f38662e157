#include "core/formula/formula.h"
#include "core/formula/tape.h"
#include "core/lab/expression.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <numbers>

namespace pursuit::test {
namespace {

/// A formula in t and x as text, beside the same formula in C++.
struct RandomFormula {
    enum Binding { Sum, Product, Signed, Power, Atom };

    QString text;
    Binding binding = Atom;
    std::function<double(double, double)> value;

    QString within(Binding loosest) const { return binding < loosest ? '(' + text + ')' : text; }
};

/// It has only the brackets that it needs, and one of each sign's spellings. `smooth` leaves out jumps and kinks.
// NOLINTNEXTLINE(misc-no-recursion): down to `depth`
RandomFormula randomFormula(QRandomGenerator& random, int depth, bool smooth)
{
    using F = RandomFormula;
    const auto oneOf = [&](const QStringList& choices) { return choices[random.bounded(choices.size())]; };
    if (depth == 0) {
        const double number = random.bounded(1, 40) / 8.0;
        return std::array{
            F{"t", F::Atom, [](double t, double) { return t; }}, F{"x", F::Atom, [](double, double x) { return x; }},
            F{QString::number(number), F::Atom, [=](double, double) { return number; }}}[random.bounded(3)];
    }
    const F a = randomFormula(random, depth - 1, smooth);
    const F b = randomFormula(random, random.bounded(depth), smooth);
    const auto of = [&](const QString& text, F::Binding binding, double (*work)(double, double)) {
        return F{text, binding, [=](double t, double x) { return work(a.value(t, x), b.value(t, x)); }};
    };
    const auto call = [&](const QString& name, double (*work)(double, double)) {
        return of(name + '(' + a.text + ')', F::Atom, work);
    };
    const auto callWithTwo = [&](const QString& name, double (*work)(double, double)) {
        return of(name + '(' + a.text + ", " + b.text + ')', F::Atom, work);
    };
    const std::vector<F> kinds{
        of(a.text + " + " + b.within(F::Product), F::Sum, [](double u, double v) { return u + v; }),
        of(a.text + oneOf({"-", " − "}) + b.within(F::Product), F::Sum, [](double u, double v) { return u - v; }),
        of(a.within(F::Product) + oneOf({"*", " · ", "×"}) + b.within(F::Signed), F::Product,
           [](double u, double v) { return u * v; }),
        of(a.within(F::Product) + " (" + b.text + ')', F::Product, [](double u, double v) { return u * v; }),
        of(a.within(F::Product) + oneOf({"/", " ÷ "}) + b.within(F::Signed), F::Product,
           [](double u, double v) { return u / v; }),
        of('-' + a.within(F::Signed), F::Signed, [](double u, double) { return -u; }),
        of(a.within(F::Atom) + oneOf({"^2", "²", "**2"}), F::Power, [](double u, double) { return u * u; }),
        of(a.within(F::Atom) + '^' + b.within(F::Signed), F::Power, [](double u, double v) { return std::pow(u, v); }),
        call(oneOf({"sin", "sen"}), [](double u, double) { return std::sin(u); }),
        call("cos", [](double u, double) { return std::cos(u); }),
        call(oneOf({"tan", "tg"}), [](double u, double) { return std::tan(u); }),
        call("cot", [](double u, double) { return 1 / std::tan(u); }),
        call("asin", [](double u, double) { return std::asin(u); }),
        call("arccos", [](double u, double) { return std::acos(u); }),
        call("atan", [](double u, double) { return std::atan(u); }),
        call("sinh", [](double u, double) { return std::sinh(u); }),
        call("cosh", [](double u, double) { return std::cosh(u); }),
        call("tanh", [](double u, double) { return std::tanh(u); }),
        call("asinh", [](double u, double) { return std::asinh(u); }),
        call("acosh", [](double u, double) { return std::acosh(u); }),
        call("atanh", [](double u, double) { return std::atanh(u); }),
        call("exp", [](double u, double) { return std::exp(u); }),
        call(oneOf({"ln", "log"}), [](double u, double) { return std::log(u); }),
        call("log2", [](double u, double) { return std::log2(u); }),
        call("lg", [](double u, double) { return std::log10(u); }),
        call(oneOf({"sqrt", "√"}), [](double u, double) { return std::sqrt(u); }),
        callWithTwo("hypot", [](double u, double v) { return std::hypot(u, v); }),
        // The last eight are not smooth.
        callWithTwo("atan2", [](double u, double v) { return std::atan2(u, v); }),
        call("abs", [](double u, double) { return std::abs(u); }),
        call("floor", [](double u, double) { return std::floor(u); }),
        call("ceil", [](double u, double) { return std::ceil(u) + 0.0; }),
        call("heaviside", [](double u, double) { return u >= 0 ? 1.0 : 0.0; }),
        callWithTwo("min", [](double u, double v) { return std::min(u, v); }),
        callWithTwo("max", [](double u, double v) { return std::max(u, v); }),
        of('(' + a.text + " > " + b.text + " ? 2 : 3)", F::Atom, [](double u, double v) { return u > v ? 2.0 : 3.0; })};
    // Half of all picks are arithmetic, where precedence matters.
    return kinds[random.bounded(2) == 0 ? random.bounded(8)
                                        : random.bounded(static_cast<int>(kinds.size()) - (smooth ? 8 : 0))];
}

/// The formula, and its derivative by x.
formula::Tape tapeWithSlope(const QString& text)
{
    using formula::Graph;
    Graph graph;
    const Graph::Id root = graph.add(formula::parse(text, {{"t", "x"}}),
                                     [&](const QString& name) { return graph.input(name == "t" ? 0 : 1); });
    const Graph::Id slope = differentiate(graph, {&root, 1}, [](std::size_t input) {
                                return input == 1 ? Graph::one : Graph::zero;
                            }).front();
    return {graph, std::array{root, slope}, 1};
}

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void aRandomFormulaHasItsValue()
    {
        QRandomGenerator random(17);
        int compared = 0;
        for (int trial = 0; trial < 1500; ++trial) {
            const RandomFormula made = randomFormula(random, 1 + trial % 3, false);
            const std::array at{random.bounded(4.0) - 1, random.bounded(4.0) - 1};
            const double wanted = made.value(at[0], at[1]);
            const double found = compileFormula(made.text, {"t", "x"})->evaluate(at);
            if (!std::isfinite(wanted))
                continue;
            QVERIFY2(std::abs(found - wanted) <= 1e-12 * std::abs(wanted), qPrintable(made.text));
            ++compared;
        }
        QVERIFY(compared > 1000);
    }

    void aDerivativeIsTheLimitOfDifferences()
    {
        QRandomGenerator random(18);
        int compared = 0;
        for (int trial = 0; trial < 1500; ++trial) {
            const RandomFormula made = randomFormula(random, 1 + trial % 3, trial % 2 == 0);
            const double t = random.bounded(2.0);
            const double x = random.bounded(2.0);
            const auto difference = [&](double h) { return (made.value(t, x + h) - made.value(t, x - h)) / (2 * h); };
            const double scale = 1 + std::abs(difference(1e-5)) + std::abs(made.value(t, x));
            std::array<double, 2> found{};
            tapeWithSlope(made.text).run(t, {&x, 1}, found);
            // Not near a pole or a jump, nor where a rule divides 0 by 0, as for sqrt(x - x).
            if (!(std::abs(difference(1e-4) - difference(1e-5)) < 1e-6 * scale) || !std::isfinite(found[1]))
                continue;
            QVERIFY2(std::abs(found[1] - difference(1e-5)) <= 1e-6 * scale, qPrintable(made.text));
            ++compared;
        }
        QVERIFY(compared > 1000);
    }

    void boundsHoldEveryValue()
    {
        QRandomGenerator random(19);
        int bounded = 0;
        for (int trial = 0; trial < 1500; ++trial) {
            const RandomFormula made = randomFormula(random, 1 + trial % 3, false);
            const auto somewhere = [&] {
                const double low = random.bounded(6.0) - 3;
                return formula::Interval{low, low + std::pow(10, random.bounded(3.0) - 2)};
            };
            const formula::Interval t = somewhere();
            const formula::Interval x = somewhere();
            formula::Interval range;
            tapeWithSlope(made.text).enclose(t, {&x, 1}, {&range, 1}, 1e-14);
            bounded += std::isfinite(range.magnitude()) ? 1 : 0;
            for (int sample = 0; sample < 20; ++sample) {
                const double value = made.value(std::lerp(t.low, t.high, random.bounded(1.0)),
                                                std::lerp(x.low, x.high, random.bounded(1.0)));
                QVERIFY2(!std::isfinite(value) || range.meets({value, value}), qPrintable(made.text));
            }
        }
        QVERIFY(bounded > 800);
    }

    void anyTextIsReadOrRefused()
    {
        const QStringList pieces =
            QString("t x 2 .5 1e3 e pi sin max √ ( ) [ | ^ ² - + * / , < >= == ? : ° ' and not mod ½ 𝜋 =").split(' ')
            << " ";
        QRandomGenerator random(20);
        int read = 0;
        for (int trial = 0; trial < 4000; ++trial) {
            QString text = "t";
            for (int length = random.bounded(8); length > 0; --length)
                text += pieces[random.bounded(pieces.size())];
            const QString complaint = complaintOf([&] { compileFormula(text, {"t", "x"}); });
            read += complaint.isEmpty() ? 1 : 0;
            // A refusal shows the text as it was typed, with one mark in it.
            QVERIFY2(complaint.isEmpty() ||
                         (complaint.count(u'▸') == 1 && QString(complaint).remove(u'▸').endsWith(text)),
                     qPrintable(complaint));
        }
        QVERIFY(read > 500);
    }

    void valuesAtThree_data()
    {
        using std::numbers::pi;
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value");
        const QList<std::pair<QString, double>> rows{{"1 < t < 2", 0},
                                                     {"1 < t < 4", 1},
                                                     {"4 < t < 5", 0},
                                                     {"5 > t >= 3 > 1", 1},
                                                     {"(4 < t) < 5", 1},
                                                     {"t < 1 or t > 2 and not t == 4", 1},
                                                     {"t ≠ 3", 0},
                                                     {"90°/30°", 3},
                                                     {"45/2°", pi / 8},
                                                     {"t 180° / 90 deg", 6},
                                                     {"mod(-t, 2)", 1},
                                                     {"t mod 2 < 1.5", 1},
                                                     {"heaviside(t - 3)", 1},
                                                     {"heaviside(t - 4) sqrt(t - 4)", 0},
                                                     {"asinh(-1e8)", -std::log(2e8)},
                                                     {"sqrt((3 - t)/10)", 0},
                                                     {"8/3 t", 8},
                                                     {"1/2t", 1.5},
                                                     {"t^2t", 27},
                                                     {"2^-t^2", 1.0 / 512},
                                                     {"sin t (1 - t)", -2 * std::sin(3)},
                                                     {"e^-t sin t", std::exp(-3) * std::sin(3)},
                                                     {"ln|1 - t|", std::numbers::ln2},
                                                     {"t < 1 ? 1 : t < 4 ? 2 : 3", 2},
                                                     {"sign(1 - t) + max(1, 5, t)", 4}};
        for (const auto& [text, value] : rows)
            QTest::newRow(qUtf8Printable(text)) << text << value;
    }

    void valuesAtThree()
    {
        QFETCH(const QString, text);
        QFETCH(const double, value);
        VERIFY_NEAR(compileFormula(text, {"t"})->evaluate(std::array{3.0}), value, 1e-15 * std::abs(value));
    }

    void aRefusalSaysWhereAndWhy_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("mentions");
        const QList<std::pair<QString, QStringList>> rows{{"sin 2(t+1)", {"sin(2(t+1))", "sin(2)*(t+1)"}},
                                                          {"cos 2π(t - 1)", {"cos(2π(t - 1))", "cos(2π)*(t - 1)"}},
                                                          {"1 + e^-2t", {"e^(-2t)", "e^(-2)*t", "1 + ▸e"}},
                                                          {"k/2t", {"k/(2t)", "k/(2)*t"}},
                                                          {"t/30°", {"t/(30°)", "(t/30)°"}},
                                                          {"√2t", {"√(2t)", "√(2)*t"}},
                                                          {"sin 2t e^(-t)", {"sin(2t e^(-t))", "sin(2t)*e^(-t)"}},
                                                          {"cos πt/2", {"cos(πt/2)", "cos(πt)/2"}},
                                                          {"sin t/2", {"sin(t/2)", "sin(t)/2"}},
                                                          {"tan^-1 t", {"atan(t)", "1/tan(t)"}},
                                                          {"k(t)", {"k*(t)", "value of k"}},
                                                          {"t² + ½ − q", {"character 10", "t² + ½ − ▸q"}},
                                                          {"2 * * t", {"2 * ▸* t"}},
                                                          {"(t + 1", {"bracket is missing", "(t + 1▸"}},
                                                          {"t + 1)", {"no opening", "t + 1▸)"}},
                                                          {"hypot(t)", {"two arguments"}},
                                                          {"t < 1 ? 2", {"both of its values"}},
                                                          {"H(t - 1)", {"heaviside"}},
                                                          {QString(5000, '(') + 't', {"200 deep"}},
                                                          {QString(5000, '-') + 't', {"200 deep"}}};
        for (const auto& [text, mentions] : rows)
            QTest::newRow(qUtf8Printable(text.left(20))) << text << mentions;
    }

    void aRefusalSaysWhereAndWhy()
    {
        QFETCH(const QString, text);
        QFETCH(const QStringList, mentions);
        const QString complaint = complaintOf([&] { compileFormula(text, {"t", "k"}); });
        for (const QString& part : mentions)
            VERIFY_MENTIONS(complaint, part);
    }

    void aLabsConditionMayHaveBracketsAndChains()
    {
        const QMap<QString, double> values{{"run2.error.max", 0.5}, {"step", 0.1 + 0.2}, {"gone", notANumber}};
        const auto holds = [&](const QString& condition) {
            return lab::holds(condition, [&](const QString& name) { return values[name]; });
        };
        QVERIFY(holds("0 < run2.error.max < 1") && !holds("1 < run2.error.max < 2"));
        QVERIFY(holds("step > 0 or step > 1 and step > 2") && !holds("(step > 0 or step > 1) and step > 2"));
        QVERIFY(holds("step == 0.3") && !holds("step > 0.3"));
        QVERIFY(!holds("gone < 1") && !holds("not gone < 1") && !holds("max(1, gone)") && holds("gone < 1 or step"));
    }
};

PURSUIT_TEST(FormulaTest);

} // namespace
} // namespace pursuit::test

#include "formula_test.moc"
