#include "core/lab/submission.h"

#include "core/base/tr.h"
#include "core/experiment/experiment_toml.h"
#include "core/experiment/scheme_file.h"

namespace pursuit::lab {

namespace {

/// Reading a setting that names a scheme file would open that file.
void refuseSchemeFiles(const TomlDocument& document, const QVariantMap& answer, const QString& path)
{
    for (const QVariant& layer : document.tables(answer["runs"], path + ".runs") + QVariantList{answer["settings"]}) {
        const QVariantMap settings = layer.toMap();
        for (auto it = settings.cbegin(); it != settings.cend(); ++it) {
            const QString key = it.key().trimmed().toLower();
            if ((key == "scheme" || key == "starter") && namesSchemeFile(it.value().toString()))
                throw document.fault(path, Tr::tr("a submission may not name a scheme file."));
        }
    }
}

Experiment withoutFiles(const Registry& registry, Experiment experiment)
{
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    experiment.settings = layeredValues(scenario, experiment);
    for (const Parameter& parameter : scenario.parameters) {
        if (parameter.type == Parameter::Type::File)
            assignToAll(experiment, parameter.key, scenario.defaults[parameter.key]);
    }
    return experiment;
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
    document.table(document.root, {}, QStringList{"format", "lab", "student", "name", "handed_in", "task", "answers"});
    const QVariantList tables = document.tables(document.root["answers"], "answers");
    for (qsizetype i = 0; i < tables.size(); ++i) {
        const QString path = "answers." + QString::number(i);
        const QVariantMap table = document.table(
            tables[i], path,
            QStringList{"task", "prediction", "begun", "value", "explanation", "hints"} + experimentKeys());
        const auto task = std::ranges::find(sheet.tasks, table["task"].toString(), &Task::id);
        if (task == sheet.tasks.end() || submission.answers.contains(task->id))
            throw document.fault(path, (task == sheet.tasks.end() ? Tr::tr("the lab has no task \"%1\".")
                                                                  : Tr::tr("task \"%1\" is answered twice."))
                                           .arg(table["task"].toString()));
        refuseSchemeFiles(document, table, path);
        submission.answers[task->id] = {
            table["prediction"].toString(),
            table["begun"].toBool(),
            table.contains("value"),
            table["value"].toString(),
            table["explanation"].toString(),
            std::clamp(table["hints"].toInt(), 0, static_cast<int>(task->hints.size())),
            withFilesOfSetup(registry, task->lock,
                             readExperimentTables(registry, document, table, path, task->lock.setup))};
    }
    return submission;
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

QString whoIs(const Submission& submission)
{
    return submission.name.isEmpty() ? submission.student : submission.name + " (" + submission.student + ')';
}

} // namespace pursuit::lab
