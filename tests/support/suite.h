#pragma once

#include "core/study/comparison.h"

#include <QTemporaryDir>
#include <QTest>

namespace pursuit::test {

bool addTest(const QString& file, const std::function<std::unique_ptr<QObject>()>& make);

/// The bundled plugins.
const Registry& registry();

/// The ids of the schemes that ask no more of a problem than this, with commas between.
QString schemesUpTo(StepRule::Needs most);

/// From "bugs preset=square scheme=euler,rk4 steps=10", with words as a shell would split them.
Experiment experimentOf(const QString& words);
RunResult runOf(const QString& words, Detail detail = Detail::Picture);

/// An agent's last position.
std::vector<double> finalOf(const RunResult& run, const QString& agent);
QStringList warningCodes(const RunResult& run);

/// The message of the InputError that `action` throws; empty if it throws none.
QString complaintOf(const std::function<void()>& action);

/// Returns its path.
QString makeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes);
/// An ESRI ASCII grid under a new name, with the height that the function gives for each column and row.
QString makeGrid(const QTemporaryDir& folder, int columns, int rows, double cell,
                 const std::function<double(int, int)>& height);

} // namespace pursuit::test

/// Makes the class the test that is named after its file.
#define PURSUIT_TEST(Class)                                                                                            \
    const bool isAdded##Class = pursuit::test::addTest(__FILE__, [] { return std::make_unique<Class>(); })

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(                                                                                                          \
        std::abs((actual) - (expected)) <= (tolerance),                                                                \
        qPrintable(QString("got %1, expected %2").arg(double(actual), 0, 'g', 17).arg(double(expected), 0, 'g', 17)))

#define VERIFY_MENTIONS(text, part)                                                                                    \
    QVERIFY2(QString(text).contains(part), qPrintable('"' + QString(text) + "\" lacks \"" + (part) + '"'))
