#include "app/forms/equation_preview.h"
#include "tests/gui/bench.h"

#include <QLineEdit>

namespace pursuit::test {
namespace {

class TypedEquationsTest : public QObject {
    Q_OBJECT

private slots:
    void theReadingIsTypesetAtEachKey()
    {
        Bench bench("equations");
        const auto& preview = named<EquationPreview>(bench.window(), "The equations as they are read");
        const auto glyphs = [&](const QString& text) {
            const figure::MathBox page = preview.page(preview.width());
            const auto found = std::ranges::find(page.glyphs, text, [](const auto& run) { return run.span.text; });
            return found == page.glyphs.end() ? figure::MathBox::Glyphs{.size = 0} : *found;
        };
        QWidget& field = named(bench.window(), "Equations");
        field.setFocus();
        QTest::keySequence(&field, QKeySequence::SelectAll);
        QTest::keyClicks(&field, "y' = omega/7 z^5");
        // Nothing has been solved, and two of the names mean nothing yet.
        QCOMPARE(bench.run().spec.settings["equations"].toStringList(), QStringList{"y' = -y"});
        QVERIFY(glyphs("ω").at.y() < glyphs("z").at.y() && glyphs("z").at.y() < glyphs("7").at.y());
        QVERIFY(glyphs("5").size < glyphs("z").size && glyphs("5").at.y() < glyphs("z").at.y());

        QTest::keyClicks(&field, " + (");
        QVERIFY(glyphs("ω").size > 0);
    }

    void aLongEquationIsBrokenToFit()
    {
        Bench bench("equations preset=arenstorf steps=100");
        const auto& preview = named<EquationPreview>(bench.window(), "The equations as they are read");
        QVERIFY(preview.page(200).descent > preview.page(2000).descent);
        QTRY_VERIFY(preview.height() >= preview.heightForWidth(preview.width()));
    }

    void aBallIsTypedAndBounces()
    {
        Bench bench("equations");
        bench.type("Constants", "g = 2k; k = 1");
        bench.type("Equations", "y'' = -g, y(1) = 1, y'(1) = 0");
        QCOMPARE(named<QLineEdit>(bench.window(), "Initial values").text(), "1, 0");
        QCOMPARE(named<QLineEdit>(bench.window(), "Start time").text(), "1");
        bench.type("Events", "name = bounce, when = y, set = {y' = -y'/2}");
        VERIFY_MENTIONS(bench.text(), "Events pile up at t = 4");

        bench.type("Initial values", "3, 0");
        VERIFY_MENTIONS(bench.text(), "the equations give y as 1");
        bench.type("Equations", "y'' = -g, y(1) = 0.25, y'(1) = 0");
        VERIFY_MENTIONS(bench.text(), "Events pile up at t = 2.5");
    }
};

PURSUIT_TEST(TypedEquationsTest);

} // namespace
} // namespace pursuit::test

#include "equations_test.moc"
