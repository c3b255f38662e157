#pragma once

#include "core/lab/class_marks.h"

namespace pursuit::lab {

struct Grades {
    ClassMarks marks;
    QString summaryPath;
    QString feedbackFolder;
};

/// Marks a folder, and writes the table of marks to `path`, keeping what was changed there by hand. Beside it go the
/// marks without those changes, a summary, and a folder with a page for each student. Throws InputError, Failure or
/// Cancelled.
Grades writeGrades(const Registry& registry, const QString& folder, const std::optional<Lab>& lab, const QString& path,
                   const Progress& progress = {});

/// Throws an InputError if `path` is one of the lab's own files, or Failure.
void writeStudentCopy(const Registry& registry, const Lab& lab, const QString& path);

/// Safe as a file's name anywhere, and different for different students.
QString fileNameFor(const QString& student);

} // namespace pursuit::lab
