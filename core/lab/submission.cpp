#include "core/lab/submission.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/carried_files.h"
#include "core/experiment/experiment_toml.h"
#include "core/experiment/scheme_file.h"

#include <QRegularExpression>

namespace pursuit::lab {

namespace {

/// Reading a setting that names a scheme file would open that file.
void refuseSchemeFiles(const TomlTable& answer)
{
    std::vector<TomlTable> layers = answer.tables("runs");
    layers.push_back(answer.table("settings"));
    for (const TomlTable& layer : layers) {
        for (const auto& [key, value] : layer.values.asKeyValueRange()) {
            if (!matchName(key, {"scheme", "starter"}).isEmpty() && namesSchemeFile(value.toString()))
                throw answer.fault({}, Tr::tr("a submission may not name a scheme file."));
        }
    }
}

/// Each file is put back to the scenario's default, so that no path of the student's is handed in.
Experiment withoutFiles(const Registry& registry, const Experiment& experiment)
{
    const Experiment plain{.scenario = experiment.scenario,
                           .settings = registry.scenario(experiment.scenario).defaults};
    return withFilesOfSetup(registry, {plain}, experiment);
}

std::vector<TomlTable> answerTables(const TomlDocument& document)
{
    const TomlTable top(document, document.root);
    top.allowOnly({"format", "lab", "student", "name", "handed_in", "data", "task", "answers"});
    const QStringList answerKeys{"task", "prediction", "begun", "value", "explanation", "hints"};
    return top.tables("answers", answerKeys + experimentKeys());
}

void addAnswer(const Registry& registry, const TomlTable& table, const Sheet& sheet, Submission& submission)
{
    const QString id = table["task"].toString();
    const auto task = std::ranges::find(sheet.tasks, id, &Task::id);
    if (task == sheet.tasks.end())
        throw table.fault({}, Tr::tr("the lab has no task \"%1\".").arg(id));
    if (submission.answers.contains(id))
        throw table.fault({}, Tr::tr("task \"%1\" is answered twice.").arg(id));
    refuseSchemeFiles(table);
    const Answer answer{
        table["prediction"].toString(),
        table["begun"].toBool(),
        table.contains("value"),
        table["value"].toString(),
        table["explanation"].toString(),
        std::clamp(table["hints"].toInt(), 0, static_cast<int>(task->hints.size())),
        withFilesOfSetup(registry, task->lock, readExperimentTables(registry, table, task->lock.setup))};
    submission.answers[id] = answer;
}

} // namespace

bool isSubmission(const TomlDocument& document)
{
    return document.root.contains("lab") && document.root.contains("student");
}

Submission submissionHeader(const TomlDocument& document)
{
    if (!isSubmission(document))
        throw document.fault({}, isLab(document) ? Tr::tr("it is a lab, not a submission.")
                                                 : Tr::tr("it is not a submission: it names no lab and student."));
    document.checkFormat();
    const QVariantMap& root = document.root;
    if (normalisedStudent(root["student"].toString()).isEmpty())
        throw document.fault("student", Tr::tr("the student's id is empty."));
    return {root["lab"].toString(),
            root["student"].toString().simplified(),
            root["name"].toString().simplified(),
            root["task"].toString(),
            {},
            QDateTime::fromString(root["handed_in"].toString(), Qt::ISODate)};
}

Submission readSubmission(const Registry& registry, const TomlDocument& document, const Sheet& sheet)
{
    Submission submission = submissionHeader(document);
    for (const TomlTable& table : answerTables(document))
        addAnswer(registry, table, sheet, submission);
    return submission;
}

FittingWork readFittingWork(const Registry& registry, const TomlDocument& document, const Sheet& sheet)
{
    FittingWork work{submissionHeader(document)};
    for (const TomlTable& table : answerTables(document)) {
        try {
            addAnswer(registry, table, sheet, work.submission);
        } catch (const InputError& error) {
            if (work.misfit.isEmpty())
                work.misfit = error.message();
        }
    }
    return work;
}

QString submissionToml(const Registry& registry, const Submission& submission, const Sheet& sheet)
{
    QVariantMap header{{"format", fileFormat},
                       {"lab", submission.labId},
                       {"student", submission.student},
                       {"name", submission.name},
                       {"task", submission.task}};
    if (submission.handedIn.isValid())
        header["handed_in"] = handInTime(submission);
    if (const QString data = submission.handedIn.isValid() ? dataChecksum(registry, sheet) : QString(); !data.isEmpty())
        header["data"] = data;
    QString text = tomlEntries(header, {"format", "lab", "student", "name"});
    for (const Task& task : sheet.tasks) {
        if (!submission.answers.contains(task.id))
            continue;
        const Answer answer = submission.answers[task.id];
        QVariantMap entries{{"task", task.id},
                            {"prediction", answer.prediction},
                            {"begun", answer.begun},
                            {"explanation", answer.explanation},
                            {"hints", answer.hints}};
        if (answer.given)
            entries["value"] = answer.value;
        text += "\n[[answers]]\n" + tomlEntries(entries, {"task", "prediction", "begun", "value"}) +
                experimentToml(registry, withoutFiles(registry, answer.experiment), {}, "answers.");
    }
    return text;
}

QString dataChecksum(const Registry& registry, const Sheet& sheet)
{
    QStringList paths;
    for (const Task& task : sheet.tasks) {
        Experiment setup = task.lock.setup;
        visitFiles(registry.scenario(setup.scenario), setup,
                   [&](const Parameter& /*parameter*/, QString& path) { paths << path; });
    }
    paths.removeDuplicates();
    QStringList checksums;
    std::ranges::transform(paths, std::back_inserter(checksums), fileChecksum);
    return checksums.join(' ');
}

Submission dated(Submission submission)
{
    const QDateTime now = QDateTime::currentDateTime();
    submission.handedIn = now.toOffsetFromUtc(now.offsetFromUtc());
    return submission;
}

QString handInTime(const Submission& submission)
{
    return submission.handedIn.toString(Qt::ISODate).replace('T', ' ');
}

QString fileNameFor(const QString& student)
{
    static const QRegularExpression unfit(R"([^\p{L}\p{N}_-]+)");
    static const QRegularExpression reservedByWindows(R"(^(con|prn|aux|nul|com\d|lpt\d)$)");
    const QString id = normalisedStudent(student);
    const QString name = QString(id).replace(unfit, "-").left(50);
    return name == id && !name.contains(reservedByWindows) ? name : name + '.' + sha256Of(id.toUtf8()).left(8);
}

QString whoIs(const Submission& submission)
{
    return submission.name.isEmpty() ? submission.student : submission.name + " (" + submission.student + ')';
}

} // namespace pursuit::lab
