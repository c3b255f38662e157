#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/experiment/host_services.h"
#include "core/table/number_table.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace pursuit::test {
namespace {

using NumberRows = std::vector<std::vector<double>>;

NumberRows numberRowsOf(const QString& text, const std::vector<sdk::WantedColumn>& columns)
{
    NumberRows rows;
    table::readNumberTable(text,
                           {.fileName = "out.txt", .columns = columns, .takeRow = [&](std::span<const double> row) {
                                rows.emplace_back(row.begin(), row.end());
                            }});
    return rows;
}

/// Tracks are in input_test.cpp. These tables have other columns.
class TableTest : public QObject {
    Q_OBJECT

    const std::vector<sdk::WantedColumn> mSolution{{.names = {"t"}}, {.names = {"u"}}};
    const std::vector<sdk::WantedColumn> mTides{{.names = {"t", "time"}, .unit = "s"},
                                                {.names = {"depth"}, .unit = "m"},
                                                {.names = {"swell"}, .unit = "m", .optional = true}};

private slots:
    void aNumberHasEitherDecimalMark()
    {
        for (const QString& text : QStringList{"-0.25", "−0,25", "–,25", "-25e-2", "-2,5E−1", "-00.250"})
            QCOMPARE(readNumber(text).value_or(WrittenNumber()).value, -0.25);
        QCOMPARE(readNumber(u"+7").value_or(WrittenNumber()).value, 7.0);
        QVERIFY(std::isinf(readNumber(u"1e999").value_or(WrittenNumber()).value));
        for (const QString& text :
             QStringList{"", "-", ".", "e", "1e", "nan", "inf", "0x10", " 1", "1 000", "1,2.3", "1-2", "+-1"})
            QVERIFY2(!readNumber(text), qPrintable(text));
    }

    void onlyThreeDigitsAfterAMarkMayBeThousands()
    {
        for (const QString& text : QStringList{"1,234", "−123.456", "+10,000"})
            QVERIFY2(readNumber(text).value_or(WrittenNumber()).mayBeGrouped, qPrintable(text));
        for (const QString& text : QStringList{"0,234", ",234", "1,23", "1,2345", "1234,567", "1,2e3", "1234"})
            QVERIFY2(!readNumber(text).value_or(WrittenNumber{.mayBeGrouped = true}).mayBeGrouped, qPrintable(text));
    }

    void aLongTextIsDecodedWhole()
    {
        constexpr int lines = 100'000;
        const QString text = QString("5 € – café\n").repeated(lines) + "é";
        QCOMPARE(decodeText(QByteArray("5 \x80 \x96 caf\xe9\r\n").repeated(lines) + '\xe9'), text);
        QCOMPARE(decodeText(QByteArray("5\n").repeated(lines) + '\xe9').back(), u'é');
        QCOMPARE(decodeText(text.toUtf8()), text);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(decodeText(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)), text);
    }

    void anUnknownEncodingIsRefusedWithTheCure()
    {
        const QTemporaryDir folder;
        const QString path = makeFile(folder, "t.csv", QStringEncoder(QStringEncoder::Utf16LE)(u"Время;x;y\n0;0;0\n"));
        VERIFY_MENTIONS(complaintOf([&] { readTextFile(path, 100); }), "in UTF-8");
    }

    void aProgramsOutputIsRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("bare") << "0 1\n0.5 2.5e+40\n";
        QTest::newRow("title") << "Steps,1\n0,1\n0.5,2.5e40\n";
        QTest::newRow("printf")
            << "Euler, h = 0.5\n   n       t         u\n   0  0.0000  1.00e+00\n   1  0.5000  2.50e+40\nDone\n";
        QTest::newRow("NumPy") << "# u t\n1.0e+00 0.0e+00\n2.5e+40 5.0e-01\n";
        QTest::newRow("spreadsheet") << "T (s);U (V)\n0;1\n0,5;2,5E+40\nTotal;2,5E+40\n";
    }

    void aProgramsOutputIsRead()
    {
        QFETCH(const QString, text);
        QCOMPARE(numberRowsOf(text, mSolution), (NumberRows{{0, 1}, {0.5, 2.5e40}}));
    }

    void thousandsMayBeParted()
    {
        QCOMPARE(numberRowsOf("t;u\n1;1.234,5\n2;−1 234 567\n3;1'234,5\n", mSolution),
                 (NumberRows{{1, 1234.5}, {2, -1234567}, {3, 1234.5}}));
        VERIFY_MENTIONS(complaintOf([&] { numberRowsOf("t;u\n0.5;1\n1;1,234\n", mSolution); }),
                        "line 3: 1,234 could be");
    }

    void unitsAndClocksAreConverted()
    {
        QCOMPARE(numberRowsOf("Depth in km,Time\n2,23:58:00\n100 ft,23:59:30.5\n", mTides),
                 (NumberRows{{0, 2000, 0}, {90.5, 100 * 0.3048, 0}}));
        VERIFY_MENTIONS(complaintOf([&] { numberRowsOf("t,depth (s)\n0,1\n", mTides); }), "not a known unit for depth");
        VERIFY_MENTIONS(complaintOf([&] { numberRowsOf("t,depth\n0,0:00:01\n", mTides); }), "line 2: depth is");
    }

    void theCallerLearnsWhichColumnsWereTaken()
    {
        const auto columnsOf = [&](const QString& text) {
            return table::readNumberTable(text, {.columns = mTides, .takeRow = [](std::span<const double>) {}});
        };
        QCOMPARE(columnsOf("depth,id,time\n1,a,0\n").places, (std::vector<qsizetype>{2, 0, sdk::TableColumns::absent}));
        QVERIFY(!columnsOf("0,1,2\n").hasUnknownHeader);
        QVERIFY(columnsOf("when,deep,waves\n0,1,2\n").hasUnknownHeader);
        VERIFY_MENTIONS(complaintOf([&] { columnsOf("0,1,2,3\n"); }), "4 columns. The table needs t, depth;");
    }

    void aRowThatTheCallerRefusesIsNamed()
    {
        const auto refuseNegative = [](std::span<const double> row) {
            if (row[1] < 0)
                throw sdk::InputError("it is dry.");
        };
        QCOMPARE(complaintOf([&] {
                     table::readNumberTable("t,depth\n0,1\n\n1,-1\n",
                                            {.fileName = "tides.csv", .columns = mTides, .takeRow = refuseNegative});
                 }),
                 "tides.csv, line 4: it is dry.");
    }

    void onlyAKnownVersionOfAServiceIsOffered()
    {
        QVERIFY(hostService("org.pursuitlab.TableReader/1") != nullptr);
        QVERIFY(hostService("org.pursuitlab.TextReader/1") != nullptr);
        QVERIFY(hostService("org.pursuitlab.TableReader/2") == nullptr);
    }
};

PURSUIT_TEST(TableTest);

} // namespace
} // namespace pursuit::test

#include "table_test.moc"
