#pragma once

#include "core/experiment/sources.h"
#include "core/lab/lab_file.h"
#include "core/lab/lock.h"

namespace pursuit::lab {

/// A formula or a condition, with the file and line that it came from.
struct Rule {
    QString text;
    QString place;
};

/// Something that the run behind an answer must show.
struct Requirement {
    Rule that;
    Rule otherwise;
    double costs = 1; ///< The share of the task's points that is lost without it.
};

struct Option {
    QString text;
    Rule when; ///< It is right for a run of which this holds. A student's copy lacks it.
};

/// A wrong answer that says what went wrong.
struct Mistake {
    Rule answer;
    Rule feedback;
};

struct WorkedSolution {
    Experiment experiment;
    std::vector<Rule> answer; ///< Worked out another way, if it is given.
    QString text;
    QString place;
    QMap<QString, Rule> then; ///< Settings that are worked out from what the experiment shows.
};

struct Task {
    enum class Kind { Number, Choice, Point, Goal, Text, Scheme, Table };

    QString id;
    QString place;
    Kind kind = Kind::Text;
    QString title;
    QString text; ///< These four are Markdown.
    QString predict;
    QString explain;
    QStringList hints;
    double points = 1; ///< For free text 0, unless the instructor is to mark it.

    Lock lock;
    ViewState view;

    std::vector<Rule> answer; ///< One formula for a number, two for a point.
    Rule tolerance;           ///< A formula, or a percentage of the answer.
    QString unit;
    std::vector<Requirement> requirements;
    std::vector<Option> options;
    std::vector<Mistake> mistakes;
    std::optional<WorkedSolution> solution;

    /// Whether nothing is typed beside the experiment, which is then the whole answer.
    bool isAnsweredByExperiment() const { return kind == Kind::Goal || kind == Kind::Table; }
};

/// A lab with one student's values put in.
struct Sheet {
    QString path; ///< Of the lab's file.
    QString labId;
    QString student;
    QString title;
    int minutes = 0;
    QString aims;
    QString notes;
    QVariantMap values;
    std::vector<Task> tasks;
    bool isForMarks = false;
    bool isWithheld = false; ///< It is from the students' copy of a lab for marks, so it can judge nothing.

    double points() const;
};

/// As in a lab file: "number".
QString kindName(Task::Kind kind);

/// Throws an InputError that names the file and the line.
Sheet sheetFor(const Registry& registry, const Lab& lab, const QString& student);
/// Anyone's, for what all sheets share: the tasks, the points and the files.
inline Sheet sampleSheet(const Registry& registry, const Lab& lab)
{
    return sheetFor(registry, lab, "sample");
}

/// Throws an InputError if it is from a students' copy that lacks what marking needs.
void checkIsInstructors(const Sheet& sheet);

/// `others`, with the lab's file and all that the sheet's tasks read.
Sources sourcesOf(const Registry& registry, const Sheet& sheet, Sources others = {});

} // namespace pursuit::lab
