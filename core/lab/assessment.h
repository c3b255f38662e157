#pragma once

#include "core/base/work.h"
#include "core/lab/submission.h"

namespace pursuit::lab {

struct Assessment {
    enum class Verdict {
        Unanswered,
        Right,
        Partly, ///< A true reading of a run that is not all that was asked for.
        Wrong,
        Recorded, ///< Free text; or in a self-check, a choice or any answer to a lab for marks.
        /// The lab or the machine is at fault. In a self-check, also an answer that cannot be read, or a choice that
        /// its run cannot settle.
        Unjudged,
        ByHand, ///< The instructor has set the points.
    };

    Verdict verdict = Verdict::Unanswered;
    double points = 0;
    QStringList feedback;      ///< It speaks of the student's own run, and never holds the answer.
    QString reason;            ///< The first thing wrong, in words that are the same for every student.
    QString reading;           ///< In marking: the answer that the run behind it really gives.
    bool isForeign = false;    ///< The experiment is not the one that the lab sets.
    bool isUnreadable = false; ///< What was typed is not a number, a point or a step, as the task needs.

    /// Sets the instructor's points. What the program found wrong stays, unless they are all that there are.
    void overrule(double given, double most)
    {
        verdict = Verdict::ByHand;
        points = given;
        if (given >= most || reason.isEmpty())
            feedback.clear();
    }
};

enum class Purpose {
    SelfCheck, ///< It does not say whether a choice is right, since trying each would then find it.
    Marking,
};

/// Replays the answer's experiment. A fault of the student's is part of the result. Throws an InputError that names the
/// line for a fault of the lab's, and Cancelled.
Assessment assess(const Registry& registry, const Sheet& sheet, const Task& task, const Answer& answer, Purpose purpose,
                  const Progress& progress = {});

/// The time for each try at a task. There are two, since the machine may have slept or been busy during the first.
using Tries = std::array<std::chrono::seconds, 2>;
inline constexpr Tries usualTries{std::chrono::seconds(10), std::chrono::seconds(10)};

/// Every task. One is Unjudged if the lab is at fault or the time runs out. Throws Cancelled.
std::vector<Assessment> assessAll(const Registry& registry, const Sheet& sheet, const Submission& submission,
                                  Purpose purpose, const Progress& progress = {}, const Tries& tries = usualTries);

/// False if a number or a point is asked for, and what was typed is none. It solves nothing.
bool isReadable(const Task& task, const Answer& answer);

/// Throws an InputError that names the line unless the task's own experiment can be set up, with the files that it
/// reads. Also throws Failure or Cancelled.
void checkSetup(const Registry& registry, const Task& task, const Progress& progress = {});

/// The answer of a student who follows the worked solution. Throws InputError, also if there is none.
Answer workedAnswer(const Registry& registry, const Sheet& sheet, const Task& task, const Progress& progress = {});

/// "Right", "Not answered".
QString verdictText(Assessment::Verdict verdict);
/// As a person reads it: a choice by its text.
QString answerText(const Task& task, const Answer& answer);

} // namespace pursuit::lab
