#pragma once

#include "core/base/work.h"
#include "core/lab/sheet.h"

namespace pursuit::lab {

/// What kinds of student would get on one task, each as a mean share of its points.
struct TaskProof {
    QString id;
    QString title;
    double points = 0;
    double worked = 0;  ///< Follows the worked solution.
    double blank = 0;   ///< Changes nothing and types nothing.
    double guesser = 0; ///< Changes nothing, and gives the answer rounded to one digit, or the first choice.
    double copier = 0;  ///< Takes a neighbour's answer, and whatever settings are unlocked.
};

struct Proof {
    int students = 0;
    std::vector<TaskProof> tasks;
    QStringList faults; ///< Each names the file and the line. The lab is sound if there are none.
    QStringList doubts;
};

inline constexpr int usualStudents = 50;

/// Takes the lab as so many students. Throws Cancelled.
Proof prove(const Registry& registry, const Lab& lab, int students, const Progress& progress = {});

} // namespace pursuit::lab
