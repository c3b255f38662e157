#include "core/lab/proof.h"

#include "core/base/tr.h"
#include "core/lab/assessment.h"
#include "core/lab/program_tasks.h"
#include "core/tex/passages.h"

#include <QSet>

namespace pursuit::lab {

namespace {

/// A guess or a copy that gets more than this share of the points, on average, is worth a warning.
constexpr double tooEasy = 0.5;

QString studentId(std::size_t index)
{
    return "student-" + QString::number(index + 1);
}

/// One student's pass through the lab.
struct Trial {
    Sheet sheet;
    std::vector<std::optional<Answer>> worked;
    std::vector<TaskProof> shares;
    std::vector<std::pair<QString, QString>> faults; ///< Each after its place, by which a class reports it once.
};

Answer unchanged(const Task& task)
{
    return {.given = true,
            .value = task.kind == Task::Kind::Scheme ? writtenStepOf(task.lock.setup) : QString(),
            .experiment = task.lock.setup};
}

Answer guessed(const Task& task, const Answer& worked)
{
    if (task.kind == Task::Kind::Scheme)
        return unchanged(task);
    QStringList parts;
    for (const QString& part : worked.value.split("; "))
        parts << QString::number(part.toDouble(), 'g', 1);
    return {.given = true,
            .value = task.kind == Task::Kind::Choice ? "1" : parts.join("; "),
            .experiment = task.lock.setup};
}

Answer copied(const Task& task, Answer neighbours)
{
    const auto takeUnlocked = [&](const SettingValues& theirs, SettingValues& mine) {
        for (auto it = theirs.cbegin(); it != theirs.cend(); ++it) {
            if (task.lock.allows(it.key()))
                assign(mine, it.key(), it.value());
        }
    };
    const Experiment theirs = std::exchange(neighbours.experiment, task.lock.setup);
    Experiment& mine = neighbours.experiment;
    takeUnlocked(theirs.settings, mine.settings);
    mine.runs.resize(theirs.runs.size(), Run(mine.runs.back()));
    for (std::size_t i = 0; i < mine.runs.size(); ++i) {
        mine.runs[i].settings.removeIf([&](SettingValues::iterator entry) { return task.lock.allows(entry.key()); });
        takeUnlocked(theirs.runs[i].settings, mine.runs[i].settings);
    }
    if (task.lock.allows("schemes"))
        mine.schemes = theirs.schemes;
    mine.study.removeIf([&](QVariantMap::iterator entry) { return task.lock.allows("study." + entry.key()); });
    for (const auto& [key, value] : theirs.study.asKeyValueRange()) {
        if (task.lock.allows("study." + key))
            mine.study[key] = value;
    }
    return neighbours;
}

double shareOf(const Assessment& assessment, const Task& task)
{
    return task.points > 0 ? assessment.points / task.points : 0;
}

QString shortfallOf(const Task& task, const Answer& answer, const Assessment& assessment)
{
    QStringList sentences = assessment.feedback;
    if (!task.answer.empty() && !assessment.reading.isEmpty())
        sentences.prepend(
            Tr::tr("It answers %1, the task's formula gives %2, and the tolerance is %3. A student would read:")
                .arg(answer.value, assessment.reading, task.tolerance.text));
    return sentences.join(' ');
}

void solveTask(const Registry& registry, const Task& task, Trial& trial, const Progress& progress)
{
    const auto marked = [&](const Answer& answer) {
        return assess(registry, trial.sheet, task, answer, Purpose::Marking, progress);
    };
    checkSetup(registry, task, progress);
    const Answer answer = workedAnswer(registry, trial.sheet, task, progress);
    if (task.kind == Task::Kind::Text)
        return;
    const Assessment worked = marked(answer);
    const Assessment blank = marked(unchanged(task));
    trial.shares.back() = {.worked = shareOf(worked, task),
                           .blank = shareOf(blank, task),
                           .guesser = shareOf(marked(guessed(task, answer)), task)};
    trial.worked.back() = answer;
    if (worked.verdict != Assessment::Verdict::Right)
        throw InputError(task.solution.value_or(WorkedSolution()).place + ": " +
                         Tr::tr("the worked solution does not get full marks.") + ' ' +
                         shortfallOf(task, answer, worked));
    if (blank.points > 0)
        throw InputError(task.place + ": " + Tr::tr("a student who changes nothing gets marks for this task."));
}

Trial take(const Registry& registry, const Lab& lab, const QString& student, const Progress& progress)
{
    Trial trial;
    const auto noting = [&](const QString& place, const std::function<void()>& work) {
        try {
            work();
        } catch (const sdk::Error& error) {
            const QString values = tomlEntries(trial.sheet.values).trimmed().replace('\n', ", ");
            QString message = error.message();
            if (!values.isEmpty())
                message += ' ' + Tr::tr("(For the student id %1, who has %2.)").arg(student, values);
            else if (student != studentId(0))
                message += ' ' + Tr::tr("(For the student id %1.)").arg(student);
            trial.faults.emplace_back(place, message);
        }
    };
    noting({}, [&] { trial.sheet = sheetFor(registry, lab, student); });
    for (const Task& task : trial.sheet.tasks) {
        trial.worked.emplace_back();
        trial.shares.emplace_back();
        noting(task.place, [&] { solveTask(registry, task, trial, progress); });
    }
    return trial;
}

void addTexDoubts(const Lab& lab, const Sheet& sheet, Proof& proof)
{
    const auto add = [&](const QString& place, const QStringList& texts) {
        for (const QString& fault : tex::faultsIn(texts.join("\n\n")))
            proof.doubts << place + ": " + fault;
    };
    add(lab.document.path, {sheet.title, sheet.aims, sheet.notes});
    for (const Task& task : sheet.tasks) {
        QStringList texts = QStringList{task.title, task.text, task.predict, task.explain} + task.hints;
        std::ranges::transform(task.options, std::back_inserter(texts), &Option::text);
        std::ranges::transform(task.lock.setup.runs, std::back_inserter(texts), &Run::label);
        for (const Requirement& requirement : task.requirements)
            texts << requirement.otherwise.text;
        for (const Mistake& mistake : task.mistakes)
            texts << mistake.feedback.text;
        add(task.place, texts << task.solution.value_or(WorkedSolution()).text);
    }
}

void addDoubts(const Lab& lab, const Sheet& sheet, Proof& proof)
{
    if (sheet.values.isEmpty())
        proof.doubts << lab.document.path + ": " +
                            Tr::tr("it has no [parameters], so every student gets the same sheet.");
    for (std::size_t i = 0; i < proof.tasks.size(); ++i) {
        if (proof.tasks[i].guesser > tooEasy)
            proof.doubts << sheet.tasks[i].place + ": " +
                                Tr::tr("a guess is usually enough here. Tighten the tolerance, or require a change.");
        else if (proof.tasks[i].copier > tooEasy)
            proof.doubts
                << sheet.tasks[i].place + ": " +
                       Tr::tr("a neighbour's answer is usually enough here. Let it depend more on the parameters.");
    }
}

} // namespace

Proof prove(const Registry& registry, const Lab& lab, int students, const Progress& progress)
{
    const QVariantList tasks = lab.document.root["tasks"].toList();
    if ((tasks.size() > 1 || lab.document.root["withheld"].toBool()) &&
        std::ranges::none_of(tasks, [](const QVariant& task) { return task.toMap().contains("solution"); }))
        return {.faults = {lab.document.path + ": " +
                           Tr::tr("no task has a [tasks.solution]. If this is the students' copy, check your own.")}};

    std::vector<Trial> trials(students);
    parallelFor(trials.size(), [&](std::size_t i) {
        trials[i] = take(registry, lab, studentId(i), progress);
        progress.part(0.7 / students).reach(1);
    });
    Proof proof{students};
    QSet<QString> reported;
    for (const Trial& trial : trials) {
        for (const auto& [place, message] : trial.faults) {
            if (!reported.contains(place))
                proof.faults << message;
            reported << place;
        }
    }
    if (!proof.faults.isEmpty())
        return proof;

    parallelFor(trials.size(), [&](std::size_t i) {
        Trial& trial = trials[i];
        for (std::size_t k = 0; k < trial.shares.size(); ++k) {
            const Task& task = trial.sheet.tasks[k];
            if (const std::optional<Answer>& neighbours = trials[(i + 1) % trials.size()].worked[k])
                trial.shares[k].copier = shareOf(
                    assess(registry, trial.sheet, task, copied(task, *neighbours), Purpose::Marking, progress), task);
        }
        progress.part(0.3 / students).reach(1);
    });
    for (const Task& task : trials.front().sheet.tasks) {
        TaskProof mean{task.id, task.title, task.kind == Task::Kind::Text ? 0 : task.points};
        for (const auto share : {&TaskProof::worked, &TaskProof::blank, &TaskProof::guesser, &TaskProof::copier}) {
            for (const Trial& trial : trials)
                mean.*share += trial.shares[proof.tasks.size()].*share;
            mean.*share /= students;
        }
        proof.tasks.push_back(mean);
    }
    addTexDoubts(lab, trials.front().sheet, proof);
    addDoubts(lab, trials.front().sheet, proof);
    return proof;
}

} // namespace pursuit::lab
