// What programs print, read as a table.

#include "core/identify/printed_column.h"
#include "tests/support/suite.h"

namespace pursuit::test {
namespace {

std::vector<std::vector<double>> lastColumnsOf(const table::Printout& printout, std::size_t count)
{
    std::vector<std::vector<double>> columns;
    for (const identify::PrintedColumn& column : identify::columnsOf(printout))
        columns.push_back(column.values);
    return {columns.end() - static_cast<std::ptrdiff_t>(std::min(count, columns.size())), columns.end()};
}

class PrintoutTest : public QObject {
    Q_OBJECT

private slots:
    void everyLanguagesOutputGivesTheSameTable_data()
    {
        QTest::addColumn<QString>("output");
        const auto row = [](const char* name, const char* output) { QTest::newRow(name) << output; };
        row("print", ">>> run(0.5, 4)\n0 2 1\n0.5 1.5 -0.25\n1.0 1.25 3.5\n1.5 0.75 4.0\n2.0 0.5 6.0\n>>> ");
        row("a time and an array", "0 [2. 1.]\n0.5 [ 1.5  -0.25]\n1.0 [1.25 3.5 ]\n1.5 [0.75 4.  ]\n2.0 [0.5 6. ]");
        row("an array", "Out[3]: \narray([[ 0.  ,  2.  ,  1.  ],\n  [ 0.5 ,  1.5 , -0.25],\n  [ 1.  ,  1.25,\n 3.5 "
                        "],\n  [ 1.5 ,  0.75,  4.  ],\n  [ 2.  ,  0.5 ,  6.  ]])");
        row("tuples", "[(0, 2, 1), (0.5, np.float64(1.5), np.float64(-0.25)), (1.0, 1.25, 3.5), (1.5, 0.75, 4.0), "
                      "(2.0, 0.5, 6.0)]");
        row("lists",
            "h = 0.5\nt = [0, 0.5, 1.0, 1.5, 2.0]\nx = [2, 1.5, 1.25, 0.75, 0.5]\ny = [1, -0.25, 3.5, 4.0, 6.0]");
        row("pandas", "     t     x     y\n0  0.0  2.00  1.00\n1  0.5  1.50 -0.25\n2  1.0  1.25  3.50\n3  1.5  0.75  "
                      "4.00\n4  2.0  0.50  6.00\n\n[5 rows x 3 columns]");
        row("tabulate", "| t | x1 | x2 |\n|---|---|---|\n| 0 | 2 | 1 |\n| 0.5 | 1.5 | -0.25 |\n| 1 | 1.25 | 3.5 |\n| "
                        "1.5 | 0.75 | 4 |\n| 2 | 0.5 | 6 |");
        row("C", "ada@lab:~$ ./a.out 0.5 4\nEuler with h = 0.5, N = 4\nt=0.00, x=2.000, y=1.000\nt=0.50, x=1.500, "
                 "y=-0.250\nt=1.00, x=1.250, y=3.500\n"
                 "t=1.50, x=0.750, y=4.000\nt=2.00, x=0.500, y=6.000\nt=2.50, x=inf, y=-nan\ndone in 5 steps, 0.1 s");
        row("Fortran", " 0.0D+00 2.0D+00 1.0D+00\n 5.0D-01 1.5D+00-2.5D-01\n 1.0D+00 1.25D+00 3.5D+00\n 1.5D+00 "
                       "7.5D-01 4.0D+00\n 2.0D+00 5.0D-01 6.0D+00");
        row("MATLAB", ">> [t y]\n\nans =\n\n   1.0e+02 *\n\n         0    0.0200    0.0100\n    0.0050    0.0150   "
                      "-0.0025\n    0.0100    0.0125    0.0350\n"
                      "    0.0150    0.0075    0.0400\n    0.0200    0.0050    0.0600\n");
        row("MATLAB, apart", "t =\n\n  Columns 1 through 3\n\n 0 0.5000 1.0000\n\n  Columns 4 through 5\n\n 1.5000 "
                             "2.0000\n\ny =\n\n 2 1\n 1.5 -0.25\n 1.25 3.5\n 0.75 4\n 0.5 6");
        row("MATLAB, wide", "Columns 1 through 2\n\n 0 2\n 0.5 1.5\n 1 1.25\n 1.5 0.75\n 2 0.5\n\nColumn 3\n\n 1\n "
                            "-0.25\n 3.5\n 4\n 6");
        row("MATLAB, echoed",
            "h =\n 0.5\nt =\n 0\ny =\n 2\n 1\nt =\n 0.5\ny =\n 1.5\n -0.25\nt =\n 1\ny =\n 1.25\n 3.5\nt =\n "
            "1.5\ny =\n 0.75\n 4\nt =\n 2\ny =\n 0.5\n 6");
        row("Julia", "julia> hcat(t, y)\n5×3 Matrix{Float64}:\n 0.0  2.0    1.0\n 0.5  1.5   -0.25\n 1.0  1.25   3.5\n "
                     "1.5  0.75   4.0\n 2.0  0.5    6.0");
        row("Julia, one line", "[0.0 2.0 1.0; 0.5 1.5 -0.25; 1.0 1.25 3.5; 1.5 0.75 4.0; 2.0 0.5 6.0]");
        row("a data frame", "5×3 DataFrame\n Row │ t        x        y\n     │ Float64  Float64  "
                            "Float64\n─────┼─────────\n   1 │ 0.0 2.0 1.0\n   2 │ 0.5 1.5 -0.25\n"
                            "   3 │ 1.0 1.25 3.5\n   4 │ 1.5 0.75 4.0\n   5 │ 2.0 0.5 6.0");
        row("R", "> out\n     [,1] [,2]  [,3]\n[1,]  0.0 2.00  1.00\n[2,]  0.5 1.50 -0.25\n[3,]  1.0 1.25  3.50\n[4,]  "
                 "1.5 0.75  4.00\n[5,]  2.0 0.50  6.00");
        row("R, row by row",
            "[1] 0 2 1\n[1]  0.50  1.50 -0.25\n[1] 1.00 1.25 3.50\n[1] 1.50 0.75 4.00\n[1] 2.0 0.5 6.0");
        row("a sheet", "h\t0,5\r\n\r\nn\tt\tx\ty\tk1\tk2\r\n0\t0\t2\t1\t7\t8\r\n1\t0,5\t1,5\t-0,25\t7\t8\r\n2\t1\t1,"
                       "25\t3,5\t7\t8\r\n3\t1,5\t0,75\t4\t7\t8\r\n4\t2\t0,5\t6\t\t\r\n");
        row("semicolons", "t;x;y\n0;2;1\n0,5;1,5;−0,25\n1;1,25;3,5\n1,5;0,75;4\n2;0,5;6\n");
        row("spaces and commas", "0 2 1\n0,5 1,5 -0,25\n1 1,25 3,5\n1,5 0,75 4\n2 0,5 6\n");
        row("across the page", "t\t0\t0.5\t1\t1.5\t2\nx\t2\t1.5\t1.25\t0.75\t0.5\ny\t1\t-0.25\t3.5\t4\t6");
        row("tabs that line up", "0\t\t2\t\t1\n0.5\t1.5\t\t-0.25\n1\t\t1.25\t3.5\n1.5\t0.75\t\t4\n2\t\t0.5\t\t6");
        QTest::newRow("quoted") << QString(
                                       "t,x,y\n0,2,1\n'0,5','1,5','-0,25'\n1,'1,25','3,5'\n'1,5','0,75',4\n2,'0,5',6")
                                       .replace('\'', '"');
    }

    void everyLanguagesOutputGivesTheSameTable()
    {
        QFETCH(const QString, output);
        const table::Printout printout = table::readPrintout(output, "out");
        const std::vector<std::vector<double>> wanted{
            {0, 0.5, 1, 1.5, 2}, {2, 1.5, 1.25, 0.75, 0.5}, {1, -0.25, 3.5, 4, 6}};
        QVERIFY2(lastColumnsOf(printout, 3) == wanted, qPrintable(printout.text()));
        QCOMPARE(table::readPrintout(printout.text(), "again").text(), printout.text());
        QVERIFY(!printout.text().contains("ada"));
    }

    void droppedZerosDoNotMakeANumberRough()
    {
        const auto doubts = [](const char* output) {
            return identify::columnsOf(table::readPrintout(output, "out")).back().doubts;
        };
        VERIFY_NEAR(doubts("0 2\n1 2.02\n2 1.99834091\n3 1.95136153\n4 1.87874402").at(1), 5e-9, 1e-20);
        VERIFY_NEAR(doubts("0 123.457\n1 12.3457\n2 1.23457\n3 0.123457").at(0), 5e-4, 1e-15);
        VERIFY_NEAR(doubts("0 1.2346\n1 0.0012\n2 0.0000\n3 12.3457").at(2), 5e-5, 1e-15);
    }

    void whatIsNoTableIsRefused()
    {
        const auto complaint = [](const QString& output) {
            return complaintOf([&] { table::readPrintout(output, "out"); });
        };
        VERIFY_MENTIONS(complaint("Segmentation fault"), "out has no rows");
        VERIFY_MENTIONS(complaint("t,x,y\n0,2,1\n0.1,2.1,1.1\n0.2,oops,1.2\n0.3,2.3,1.3\n0.4,2.4,1.4"),
                        "out, line 4: this row has 2 numbers");
        VERIFY_MENTIONS(complaint(QString("1 2\n").repeated(600'000)), "at most 2000000 characters");
    }
};

PURSUIT_TEST(PrintoutTest);

} // namespace
} // namespace pursuit::test

#include "printout_test.moc"
