#pragma once

#include <QMap>
#include <QString>

#include <functional>
#include <vector>

namespace pursuit::test {

/// The numbers on one student's sheet, by their names in the lab's file.
using SheetNumbers = std::function<double(const char* name)>;

struct IndependentAnswer {
    std::vector<double> numbers; ///< One, or a point's two.
    int digits = 0;              ///< The significant digits that the task asks for.
};

/// The answers to a bundled lab's numeric tasks, by their ids. Each is worked from the task's text and the manual,
/// with none of the program's solvers or the lab's formulas. Where a task leaves a choice to the student, it is that
/// of the task's worked solution.
QMap<QString, IndependentAnswer> independentAnswers(const QString& labId, const SheetNumbers& given);

} // namespace pursuit::test
