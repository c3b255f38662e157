#pragma once

#include "app/export/document.h"
#include "core/lab/class_marks.h"
#include "core/lab/proof.h"

namespace pursuit::lab {

/// The tasks with this student's values, and no hints. With `forInstructor`, also the notes and worked solutions.
Document sheetDocument(const Registry& registry, const Sheet& sheet, bool forInstructor, const Progress& progress = {});

/// A student's own report: each task with their words, their answer, and the figure that it rests on. Throws Cancelled.
Document labReport(const Registry& registry, const Sheet& sheet, const Submission& submission,
                   const Progress& progress = {});

Document feedbackPage(const Registry& registry, const MarkedFile& file);

/// A row for each task: how the class did, and what went wrong most often.
Table classTable(const ClassMarks& marks);
/// A row for each student whose file counts.
Table studentsTable(const ClassMarks& marks);
/// A line for each file that was not marked, or that needs a second look.
QStringList markingRemarks(const ClassMarks& marks);
/// Empty unless some file is Unmarked, and has no total by hand either.
QString unmarkedSentence(const ClassMarks& marks);
/// The tables and the remarks, and the students' own words, task by task.
Document classSummary(const Registry& registry, const ClassMarks& marks);

/// Of a proof with no faults.
Table proofTable(const Proof& proof);
QString proofSentence(const Proof& proof);

/// Markdown as plain paragraphs.
QStringList plainParagraphs(const QString& markdown);

} // namespace pursuit::lab
