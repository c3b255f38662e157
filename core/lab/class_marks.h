#pragma once

#include "core/lab/assessment.h"

namespace pursuit::lab {

/// One file of a class's folder.
struct MarkedFile {
    enum class Status {
        Marked,
        Broken,
        Duplicate,
        OtherLab,
        Unmarked, ///< A fault of the lab or of the machine left some task without a mark.
    };

    QString file; ///< Relative to the folder.
    Status status = Status::Broken;
    QString note;
    Submission submission;
    Sheet sheet;
    std::vector<Assessment> assessments; ///< One for each task, unless it could not be marked.
    std::optional<double> totalByHand;

    double points() const;
    bool isJudgedInFull() const;
};

struct ClassMarks {
    Sheet sample;                  ///< For the ids, titles and points of the tasks.
    std::vector<MarkedFile> files; ///< In the order of their names.
    QStringList remarks;           ///< On what was changed by hand.
};

/// As in the table of marks: "duplicate".
QString statusId(MarkedFile::Status status);

/// The time for each try at a task. There are two, since the machine may have slept or been busy during the first.
using Tries = std::array<std::chrono::seconds, 2>;
inline constexpr Tries usualTries{std::chrono::seconds(10), std::chrono::seconds(10)};

/// Every task. One is Unjudged if the lab is at fault or the time runs out. Throws Cancelled.
std::vector<Assessment> assessAll(const Registry& registry, const Sheet& sheet, const Submission& submission,
                                  Purpose purpose, const Progress& progress = {}, const Tries& tries = usualTries);

/// Marks the files in `folder` and the folders below it, but for those in `ignored`. With no `lab`, against the bundled
/// lab that most of them name. Throws InputError or Cancelled.
ClassMarks markFolder(const Registry& registry, const QString& folder, const std::optional<Lab>& lab,
                      const QStringList& ignored = {}, const Progress& progress = {});

} // namespace pursuit::lab
