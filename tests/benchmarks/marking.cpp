#include "core/base/files.h"
#include "core/lab/assessment.h"
#include "tests/benchmarks/harness.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pursuit::bench {
namespace {

/// The folder of a class in which everyone has followed the worked solutions.
QString handIn(const lab::Lab& taken, std::size_t students)
{
    const QString folder = scratchPath(taken.id + QString::number(students));
    require(QDir().mkpath(folder), "cannot make " + folder);
    parallelFor(students, [&](std::size_t i) {
        lab::Submission submission{.labId = taken.id, .student = "student-" + QString::number(i + 1)};
        const lab::Sheet sheet = lab::sheetFor(registry(), taken, submission.student);
        for (const lab::Task& task : sheet.tasks) {
            if (task.kind != lab::Task::Kind::Text)
                submission.answers[task.id] = lab::workedAnswer(registry(), sheet, task);
        }
        writeFile(folder + '/' + submission.student + ".toml",
                  lab::submissionToml(registry(), submission, sheet).toUtf8());
    });
    return folder;
}

double secondsToMark(const lab::Lab& taken, int students)
{
    const QString folder = handIn(taken, students);
    QByteArray output;
    const double seconds = secondsOf([&] {
        output = outputOf(PROGRAM, {"lab", "mark", folder, "-o", folder + ".csv", "--threads", "2", "--json"});
    });
    const QJsonObject marks = QJsonDocument::fromJson(output).object();
    std::vector<double> totals;
    for (const auto& submission : marks["submissions"].toArray())
        totals.push_back(submission.toObject()["total"].toDouble());
    requireAgreement(totals, std::vector<double>(students, marks["out_of"].toDouble()), 1e-9);
    return seconds;
}

void marking()
{
    const std::vector<lab::Lab> labs = lab::bundledLabs();
    std::vector<double> trials(labs.size());
    std::ranges::transform(labs, trials.begin(), [](const lab::Lab& taken) { return secondsToMark(taken, 10); });
    const lab::Lab& slowest = labs[std::ranges::max_element(trials) - trials.begin()];
    report("Marking 500 submissions on two threads", secondsToMark(slowest, 500), "s", atMost(60),
           slowest.id + ", the slowest bundled lab");
}

const bool hasMarkingGroups = addGroup("marking", marking);

} // namespace
} // namespace pursuit::bench
