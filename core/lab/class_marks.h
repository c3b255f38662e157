#pragma once

#include "core/lab/assessment.h"

namespace pursuit::lab {

/// One file of a class's folder.
struct MarkedFile {
    enum class Status { Marked, Broken, Duplicate, OtherLab };

    QString file; ///< Relative to the folder.
    Status status = Status::Broken;
    QString note;
    Submission submission;
    Sheet sheet;
    std::vector<Assessment> assessments; ///< One for each task, unless it could not be marked.

    double points() const;
};

struct ClassMarks {
    Sheet sample;                  ///< For the ids, titles and points of the tasks.
    std::vector<MarkedFile> files; ///< In the order of their names.
};

/// As in the table of marks: "duplicate".
QString statusId(MarkedFile::Status status);

/// Every task. One that takes longer than `timeForATask` is wrong. Throws an InputError for a fault of the lab's, and
/// Cancelled.
std::vector<Assessment> assessAll(const Registry& registry, const Sheet& sheet, const Submission& submission,
                                  Purpose purpose, const Progress& progress = {},
                                  std::chrono::seconds timeForATask = std::chrono::seconds(10));

/// Marks the files in `folder` and the folders below it, but for those in `ignored`. With no `lab`, against the bundled
/// lab that most of them name. Throws InputError or Cancelled.
ClassMarks markFolder(const Registry& registry, const QString& folder, const std::optional<Lab>& lab,
                      const QStringList& ignored = {}, const Progress& progress = {});

} // namespace pursuit::lab
