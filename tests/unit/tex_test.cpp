#include "core/figure/math_box.h"
#include "core/tex/parser.h"
#include "core/tex/passages.h"
#include "core/tex/symbols.h"
#include "core/tex/writer.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace pursuit::test {
namespace {

using figure::MathBox;

MathBox setInMonospace(const QString& source)
{
    return figure::typeset(source,
                           [](const figure::Span& span) { return 0.5 * static_cast<double>(span.text.size()); });
}

MathBox::Glyphs glyphOf(const MathBox& box, const QString& text)
{
    const auto found = std::ranges::find(box.glyphs, text, [](const MathBox::Glyphs& one) { return one.span.text; });
    if (found == box.glyphs.end())
        throw Failure("nothing is set as " + text);
    return *found;
}

class TexTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyboardsSignsStandForThoseOfPrint()
    {
        for (const auto& [typed, printed] : {std::pair("*", "∗"), std::pair("⋅", "·"), std::pair("–", "−")})
            QCOMPARE(tex::symbolOf(typed).text, printed);
    }

    void scriptsNestAndShrink()
    {
        const MathBox box = setInMonospace("a^{b^c}_d");
        QVERIFY(glyphOf(box, "c").at.y() < glyphOf(box, "b").at.y());
        QVERIFY(glyphOf(box, "b").at.y() < glyphOf(box, "a").at.y());
        QVERIFY(glyphOf(box, "d").at.y() > glyphOf(box, "a").at.y());
        QVERIFY(glyphOf(box, "c").size < glyphOf(box, "b").size);
        QVERIFY(glyphOf(box, "b").size < 1);
    }

    void aFractionIsStackedAboutItsRule()
    {
        const MathBox box = setInMonospace("\\frac{a}{b}");
        QCOMPARE(box.strokes.size(), 1U);
        QVERIFY(glyphOf(box, "a").at.y() < box.strokes.front().first().y());
        QVERIFY(glyphOf(box, "b").at.y() > box.strokes.front().first().y());
        VERIFY_NEAR(glyphOf(box, "a").at.x(), glyphOf(box, "b").at.x(), 1e-9);
        QVERIFY(!setInMonospace("\\sqrt{x}").strokes.empty());
        QVERIFY(setInMonospace("\\hat{A}").ascent > setInMonospace("A").ascent);
    }

    void facesAreThoseOfTex()
    {
        const MathBox box = setInMonospace(R"(x \mathrm{d} \mathbf{y} \text{if so} 2 \lambda)");
        QVERIFY(glyphOf(box, "x").span.italic);
        QVERIFY(!glyphOf(box, "d").span.italic);
        QVERIFY(glyphOf(box, "y").span.bold);
        QVERIFY(!glyphOf(box, "if so").span.italic);
        QVERIFY(!glyphOf(box, "2").span.italic);
        QVERIFY(glyphOf(box, "λ").span.italic);
    }

    void aRelationHasMoreRoomThanASum()
    {
        QVERIFY(setInMonospace("a=b").width > setInMonospace("a+b").width);
        QVERIFY(setInMonospace("a+b").width > setInMonospace("a/b").width);
    }

    void pricesAreNoFormulas()
    {
        QCOMPARE(tex::readable("$\\ddot x$"), QString("x") + QChar(0x308));
        QCOMPARE(tex::readable("It costs $5 or $6."), "It costs $5 or $6.");
        QCOMPARE(tex::readable("Stable if $|1 + h\\lambda| \\le 1$."), "Stable if |1 + hλ| ≤ 1.");
        QCOMPARE(tex::faultsIn("Stable if $|1 + h\\lambda| \\le 1$, for $5."), QStringList());
    }

    void whatIsUnknownIsNamed()
    {
        VERIFY_MENTIONS(tex::faultsIn("$\\lamda$").join(' '), "\\lamda");
        VERIFY_MENTIONS(tex::faultsIn("$\\lamda$").join(' '), "\\lambda");
        for (const char* text : {"$\\frac{a}{b$", "$x^$", "$\\left( x$", "a lone $\\alpha", "\\alpha with no dollars"})
            QVERIFY2(!tex::faultsIn(text).isEmpty(), text);
    }

    void anyTextBecomesSoundTex()
    {
        const QStringList pieces =
            QString("x 2 { } ^ _ ' + = ( ) | & # % ~ \\\\ \\frac \\sqrt [ ] \\left \\right \\hat "
                    "\\text \\mathbf \\alpha \\sum \\begin{matrix} \\end{matrix} \\input \\def λ")
                .split(' ');
        static const QRegularExpression command(R"(\\[a-zA-Z]+|\\.)");
        QRandomGenerator random(23);
        for (int trial = 0; trial < 3000; ++trial) {
            QString source;
            for (int count = random.bounded(14); count > 0; --count)
                source += pieces[random.bounded(static_cast<int>(pieces.size()))] + ' ';
            const QString written = tex::toTex(tex::parse(source).root);
            QVERIFY2(!written.contains("\\input") && !written.contains("\\def"), qPrintable(source));
            const QString bare = QString(written).remove(command);
            QVERIFY2(bare.count('{') == bare.count('}') && !bare.contains('%') && !bare.contains('#'),
                     qPrintable(source));
            const MathBox box = setInMonospace(source);
            QVERIFY2(std::isfinite(box.width + box.ascent + box.descent), qPrintable(source));
        }
    }

    void deepNestingEndsWithAWord() { QVERIFY(!tex::parse(QString("\\sqrt{").repeated(100000)).faults.isEmpty()); }

    void starsEmphasiseButNotInArithmetic()
    {
        const auto tagged = [](const QString& text) { return tex::withEmphasis(text, {"<", ">"}, {"{", "}"}); };
        QCOMPARE(tagged("on **every** lap, *just* once, **and so**."), "on <every> lap, {just} once, <and so>.");
        QCOMPARE(tagged("***both***, and **one *in* another**"), "<{both}>, and <one {in} another>");
        QCOMPARE(tagged("*h*λ, **it is *late***"), "{h}λ, <it is {late}>");
        for (const QString& text : QStringList{"x**2 + y**2", "(a)**2 (b)** 3", "a ** b ** c", "h*k + h*y", "2 * a * b",
                                               "(a)*b*(c)", "y'*h* 2", "y* and x*"})
            QCOMPARE(tagged(text), text);
    }
};

PURSUIT_TEST(TexTest);

} // namespace
} // namespace pursuit::test

#include "tex_test.moc"
