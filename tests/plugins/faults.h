#pragma once

#include <QTest>

namespace pursuit::test {

inline constexpr auto faultyPlugins = BROKEN_PLUGIN_DIR "/faulty";

/// One row for each way in which the faulty plugins fail. Its tag is the value for PURSUITLAB_SABOTAGE, and `reason`
/// is what the user must be told.
inline void addFaultRows()
{
    QTest::addColumn<QString>("plugin");
    QTest::addColumn<QString>("reason");
    const auto add = [](const QString& plugin, const QString& how, const QString& says, const QString& functions) {
        for (const QString& function : functions.split(' '))
            QTest::newRow(qPrintable(function + '=' + how))
                << plugin << "The plugin " + plugin + " failed in " + function + ": " + says;
    };
    const QString ofChase = "Scenario::build Phase::rates Phase::prescribed Phase::guards Phase::gaps "
                            "Phase::closingSpeeds Phase::endTime Phase::nextCorner Exact::stateAt Exact::horizon "
                            "Exact::captures";
    const QString foreign = "It threw something that is not a standard exception.";
    add("faulty-chase", "throw", "out of cheese", ofChase + " Phase::after Phase::metric Problem::exact");
    add("faulty-chase", "throw-int", foreign, "Scenario::build Phase::rates Phase::metric");
    add("faulty-chase", "nan", "A guard's radius is not a number.", "Phase::guards");
    add("faulty-chase", "nan", "It gave a time that is not a number", "Phase::endTime Exact::horizon Exact::captures");
    add("faulty-chase", "nan", "At t = ",
        "Scenario::build Phase::rates Phase::prescribed Phase::gaps Phase::closingSpeeds Phase::nextCorner "
        "Exact::stateAt");
    add("faulty-chase", "wrong", "It names agent 7", "Phase::guards Phase::after");
    add("faulty-chase", "wrong", "It returned a null pointer.", "Problem::exact");
    add("faulty-search", "throw", "out of cheese",
        "Search::journey Search::steps Search::markOf Search::step Backdrop::colour Backdrop::describe Plot::field");
    add("faulty-search", "throw-int", foreign, "Backdrop::colour");
    add("faulty-search", "nan", "At t = ", "Search::journey");
    add("faulty-search", "wrong", "A journey needs at least its start.", "Search::journey");
    add("faulty-scheme", "throw", "out of cheese", "StepperFactory::makeStepper Stepper::step");
    add("faulty-scheme", "throw-int", foreign, "Stepper::step");
    add("faulty-scheme", "nan", "At t = ", "Stepper::step");
    add("faulty-scheme", "wrong", "It returned a null pointer.", "StepperFactory::makeStepper");
}

/// One row for each plugin that must be refused, tagged with its file's base name.
inline void addRefusalRows()
{
    QTest::addColumn<QString>("reason");
    QTest::newRow("bad-tableau") << "runge_kutta.a";
    QTest::newRow("from-the-future") << "SDK version 99";
    QTest::newRow("no-interface") << "does not implement the interface";
    QTest::newRow("taken-id") << "Its id, euler, is already taken";
    QTest::newRow("unsound-preset") << "preset fast: speed";
    QTest::newRow("wrong-iid") << "org.example.Spreadsheet/1";
    QTest::newRow("old-sdk") << "rebuild it";
    QTest::newRow("no-code") << "must be built";
#ifdef __ELF__
    QTest::newRow("missing-symbol") << "undefined symbol: pursuitlabMissing";
#endif
}

} // namespace pursuit::test
