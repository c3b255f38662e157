#include "core/lab/assessment.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/lab/evidence.h"
#include "core/lab/expression.h"
#include "core/lab/program_tasks.h"
#include "core/lab/typed_answer.h"

#include <QRegularExpression>

namespace pursuit::lab {

namespace {

using Kind = Task::Kind;
using Verdict = Assessment::Verdict;

/// A lab's rules, applied to one experiment.
class Judge {
public:
    Judge(const Registry& registry, const Sheet& sheet, const Experiment& experiment, const Progress& progress)
        : mEvidence(registry, experiment, sheet.values, progress)
    {
    }

    double value(const Rule& rule)
    {
        return withContext(rule.place, [&] { return evaluate(rule.text, std::ref(mEvidence)); });
    }
    bool passes(const Rule& rule)
    {
        return withContext(rule.place, [&] { return holds(rule.text, std::ref(mEvidence)); });
    }
    QString words(const Rule& rule)
    {
        return withContext(rule.place, [&] { return withValues(rule.text, std::ref(mEvidence)); });
    }
    QStringList diagnoses() const { return mEvidence.diagnoses(); }
    QStringList tableFaults() { return faultsOfTable(mEvidence.program()); }

    std::vector<double> values(const std::vector<Rule>& rules)
    {
        std::vector<double> all(rules.size());
        std::ranges::transform(rules, all.begin(), [&](const Rule& rule) { return value(rule); });
        return all;
    }

    /// What a student gets who takes each error as the window prints it, with two digits.
    double valueAsShown(const Rule& rule)
    {
        static const QRegularExpression error(R"((error\.max|error\.final|_error)$)");
        return evaluate(rule.text, [&](const QString& name) {
            return name.contains(error) ? roundedTo(mEvidence(name), 2) : mEvidence(name);
        });
    }

    bool isNear(const std::vector<double>& given, const std::vector<double>& expected, Rule tolerance)
    {
        const bool relative = tolerance.text.endsWith('%');
        tolerance.text.chop(relative ? 1 : 0);
        const double scale = relative ? distance(expected, std::vector<double>(expected.size())) / 100 : 1;
        return distance(given, expected) <= value(tolerance) * scale * (1 + 1e-9);
    }

    /// Counted from 1.
    QStringList rightOptions(const Task& task)
    {
        QStringList numbers;
        for (std::size_t i = 0; i < task.options.size(); ++i) {
            if (!task.options[i].when.text.isEmpty() && passes(task.options[i].when))
                numbers << QString::number(i + 1);
        }
        return numbers;
    }

private:
    Evidence mEvidence;
};

Assessment wrong(const QString& why)
{
    return {Verdict::Wrong, 0, {why}, why};
}

/// What is wrong with the answer as a reading of its run; empty if nothing is.
QString misreading(const Task& task, const Answer& answer, const std::vector<double>& given, Judge& judge)
{
    if (task.kind == Kind::Table)
        return judge.tableFaults().join(' ');
    if (task.kind == Kind::Goal || task.kind == Kind::Scheme)
        return {};
    if (task.kind == Kind::Choice)
        return judge.rightOptions(task).contains(answer.value) ? QString() : Tr::tr("That is not what your run shows.");
    const std::vector<double> expected = judge.values(task.answer);
    if (judge.isNear(given, expected, task.tolerance))
        return {};
    if (!isBounded(expected))
        return Tr::tr("Your run does not give this quantity at all.");
    if (task.kind == Kind::Number && judge.isNear(given, {judge.valueAsShown(task.answer.front())}, task.tolerance))
        return {};
    for (const Mistake& mistake : task.mistakes) {
        if (judge.isNear(given, {judge.value(mistake.answer)}, task.tolerance))
            return judge.words(mistake.feedback);
    }
    if (task.kind == Kind::Point)
        return Tr::tr("That is not the place, for your run. Zoom in or type the coordinates to be more exact.");
    if (judge.isNear({-given.front()}, expected, task.tolerance))
        return Tr::tr("Look at the sign.");
    for (const int digits : {1, 2, 3}) {
        if (roundedTo(expected.front(), digits) == roundedTo(given.front(), 12))
            return Tr::tr("That is rounded too far. Give all the digits that are asked for.");
    }
    constexpr double close = 4; // times the tolerance
    if (judge.isNear({std::lerp(expected.front(), given.front(), 1 / close)}, expected, task.tolerance))
        return Tr::tr("That is close. Read the value again.");
    return Tr::tr("That is not the value for your run. It is read as %1.")
        .arg(withUnit(readableNumber(given.front()), task.unit));
}

QString readingOf(const Task& task, Judge& judge)
{
    QStringList parts;
    for (const QString& number : judge.rightOptions(task))
        parts << answerText(task, {.value = number});
    for (const double value : judge.values(task.answer))
        parts << withUnit(readableNumber(value), task.unit);
    return parts.join("; ");
}

Assessment judged(const Task& task, const Answer& answer, const std::vector<double>& given, Purpose purpose,
                  Judge& judge)
{
    // The numbers in a sentence, and the fields that become numbers. Without them it is the same for every student.
    static const QRegularExpression field(R"(\{=[^{}]*\}|(?<![\w^{])−?\d[\d.e×⁻⁰¹²³⁴-⁹-]*(?<![.e-]))");
    static const QRegularExpression ownReading(R"((?<=\.) [^.]*…[^.]*\.$)"); // a last sentence that had such a number
    Assessment result;
    double share = 1;
    for (const Requirement& requirement : task.requirements) {
        if (judge.passes(requirement.that))
            continue;
        constexpr double rounding = 1e-9; // as of 1 - 0.7 - 0.3
        share = share - requirement.costs < rounding ? 0 : share - requirement.costs;
        result.feedback << judge.words(requirement.otherwise);
        if (result.reason.isEmpty())
            result.reason = QString(requirement.otherwise.text).replace(field, "…");
    }
    if (task.kind == Kind::Choice && purpose == Purpose::SelfCheck) {
        if (share < 1)
            return {Verdict::Unjudged, 0, result.feedback + judge.diagnoses(), result.reason};
        const QString note =
            Tr::tr("Your run can settle this question. Which choice is right is told only in marking.");
        return {Verdict::Recorded, 0, {note}};
    }
    const QString fault = share == 0 && task.kind != Kind::Table ? QString() : misreading(task, answer, given, judge);
    if (!result.feedback.isEmpty())
        result.feedback << judge.diagnoses();
    if (!fault.isEmpty()) {
        share = 0;
        result.feedback.prepend(fault);
        result.reason = result.reason.isEmpty() ? QString(fault).replace(field, "…").remove(ownReading) : result.reason;
    } else if (share > 0 && share < 1 && !task.isAnsweredByExperiment() && task.kind != Kind::Scheme) {
        result.feedback.prepend(
            Tr::tr("You read your run correctly, but it is not yet the run that the task asks for."));
    }
    result.points = share * task.points;
    result.verdict = share == 1 ? Verdict::Right : Verdict::Partly;
    if (share == 0)
        result.verdict = Verdict::Wrong;
    return result;
}

/// As assess, but it throws where points are lost that nobody could have won, with this lab on this machine.
Assessment assessFairly(const Registry& registry, const Sheet& sheet, const Task& task, const Answer& answer,
                        Purpose purpose, const Progress& progress, std::chrono::seconds limit)
{
    Assessment result = assess(registry, sheet, task, answer, purpose, progress.within(limit));
    if (result.verdict != Verdict::Wrong && result.verdict != Verdict::Partly)
        return result;
    checkSetup(registry, task, progress.within(limit));
    if (purpose == Purpose::Marking && task.solution) {
        const Answer worked = workedAnswer(registry, sheet, task, progress.within(limit));
        if (assess(registry, sheet, task, worked, purpose, progress.within(limit)).verdict != Verdict::Right)
            throw InputError(task.solution->place + ": " + Tr::tr("the worked solution does not get full marks."));
    }
    return result;
}

/// All that a lab for marks tells a student.
Assessment recorded(const Registry& registry, const Task& task, const Experiment& experiment, const Progress& progress)
{
    try {
        if (task.kind == Kind::Table)
            Evidence(registry, withFilesOfSetup(registry, task.lock, experiment), {}, progress).program();
    } catch (const Unmarkable& fault) {
        return {Verdict::Unjudged, 0, {fault.message()}, Tr::tr("The answer cannot be read.")};
    }
    return {Verdict::Recorded, 0, {Tr::tr("This lab is for marks, so whether it is right is told only in marking.")}};
}

/// None, unless the task asks for a number or a point. Throws InputError.
std::vector<double> typedNumbers(const Task& task, const Answer& answer)
{
    if (task.kind == Kind::Number)
        return {typedNumber(answer.value, task.unit)};
    return task.kind == Kind::Point ? typedPoint(answer.value) : std::vector<double>();
}

} // namespace

Assessment assess(const Registry& registry, const Sheet& sheet, const Task& task, const Answer& answer, Purpose purpose,
                  const Progress& progress)
{
    if (task.kind == Kind::Text)
        return answer.value.trimmed().isEmpty() ? Assessment{.reason = verdictText(Verdict::Unanswered)}
                                                : Assessment{Verdict::Recorded};
    const bool isBlank = task.kind == Kind::Table ? !answer.experiment.study.contains(identify::tableKey)
                                                  : task.kind != Kind::Goal && answer.value.trimmed().isEmpty();
    if (!answer.given || isBlank)
        return {.reason = verdictText(Verdict::Unanswered)};

    std::vector<double> given;
    Experiment experiment = answer.experiment;
    try {
        if (const QString locked = lockedDifference(registry, task.lock, answer.experiment); !locked.isEmpty()) {
            Assessment result = wrong(
                Tr::tr("The experiment behind this answer is not the one set for this student. It differs in: %1.")
                    .arg(locked));
            result.isForeign = true;
            return result;
        }
        given = typedNumbers(task, answer);
        if (task.kind == Kind::Scheme)
            experiment = withWrittenStep(experiment, answer.value);
    } catch (const InputError& error) {
        return {.verdict = purpose == Purpose::SelfCheck ? Verdict::Unjudged : Verdict::Wrong,
                .feedback = {error.message()},
                .reason = Tr::tr("The answer cannot be read."),
                .isUnreadable = true};
    }
    if (sheet.isWithheld)
        return recorded(registry, task, experiment, progress);
    try {
        experiment = withFilesOfSetup(registry, task.lock, experiment);
        Judge judge(registry, sheet, experiment, progress);
        Assessment result = judged(task, answer, given, purpose, judge);
        if (task.kind == Kind::Scheme && result.verdict != Verdict::Right)
            result.feedback += hintsOnScheme(registry, experiment, progress.part(0));
        if (purpose == Purpose::Marking)
            result.reading = readingOf(task, judge);
        return result;
    } catch (const Unmarkable& fault) {
        return wrong(fault.message());
    }
}

std::vector<Assessment> assessAll(const Registry& registry, const Sheet& sheet, const Submission& submission,
                                  Purpose purpose, const Progress& progress, const Tries& tries)
{
    std::vector<Assessment> all(sheet.tasks.size());
    std::ranges::transform(sheet.tasks, all.begin(), [&](const Task& task) -> Assessment {
        for (const std::chrono::seconds limit : tries) {
            try {
                // Its share is 0, since the callers count progress in whole submissions.
                return assessFairly(registry, sheet, task, submission.answers[task.id], purpose, progress.part(0),
                                    limit);
            } catch (const OutOfTime&) {
                progress.check(); // the deadline may have been the caller's
            } catch (const sdk::Error& fault) {
                return {Verdict::Unjudged, 0, {fault.message()}};
            }
        }
        return {Verdict::Unjudged, 0, {Tr::tr("The experiment takes too long on this computer.")}};
    });
    return all;
}

bool isReadable(const Task& task, const Answer& answer)
{
    try {
        typedNumbers(task, answer);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void checkSetup(const Registry& registry, const Task& task, const Progress& progress)
{
    withContext(task.place, [&] {
        for (const RunSpec& spec : resolveRuns(registry, task.lock.setup))
            buildProblem(spec, progress);
    });
}

Answer workedAnswer(const Registry& registry, const Sheet& sheet, const Task& task, const Progress& progress)
{
    if (!task.solution && task.kind != Kind::Text)
        throw InputError(
            task.place + ": " +
            Tr::tr("this task has no [tasks.solution]. An empty one will do if nothing has to be changed."));
    const WorkedSolution solution = task.solution.value_or(WorkedSolution{task.lock.setup});
    Answer answer{.begun = true, .given = true, .experiment = solution.experiment};
    try {
        Judge before(registry, sheet, solution.experiment, progress);
        for (auto it = solution.then.cbegin(); it != solution.then.cend(); ++it)
            assignToAll(answer.experiment, it.key(), before.value(it.value()));
        if (task.kind == Kind::Table && !answer.experiment.study.contains(identify::tableKey))
            answer.experiment.study[identify::tableKey] = tableOfRun(registry, answer.experiment, 0, progress.part(0));
        Judge judge(registry, sheet, answer.experiment, progress);
        // Words that only a wrong answer would get are tried here, where a mistake in them can still be mended.
        for (const Requirement& requirement : task.requirements)
            judge.words(requirement.otherwise);
        for (const Mistake& mistake : task.mistakes) {
            judge.words(mistake.feedback);
            judge.value(mistake.answer);
        }
        QStringList parts = task.kind == Kind::Choice ? judge.rightOptions(task) : QStringList();
        if (task.kind == Kind::Choice && parts.size() != 1)
            throw InputError(
                task.place + ": " +
                Tr::tr("%1 of the choices hold for the worked solution, and exactly one must.").arg(parts.size()));
        for (const double value : judge.values(solution.answer.empty() ? task.answer : solution.answer))
            parts << QString::number(value, 'g', 7);
        if (task.kind == Kind::Scheme)
            parts << writtenStepOf(answer.experiment);
        answer.value = task.kind == Kind::Text ? solution.text : parts.join("; ");
    } catch (const Unmarkable& fault) {
        throw InputError(solution.place + ": " + fault.message());
    }
    return answer;
}

QString verdictText(Assessment::Verdict verdict)
{
    return QStringList{Tr::tr("Not answered"),
                       Tr::tr("Right"),
                       Tr::tr("Partly right"),
                       Tr::tr("Not right"),
                       Tr::tr("Recorded"),
                       Tr::tr("Cannot be judged yet"),
                       Tr::tr("Marked by your instructor")}
        .at(static_cast<qsizetype>(verdict));
}

QString answerText(const Task& task, const Answer& answer)
{
    if (task.kind == Kind::Scheme)
        return answer.value.split('\n', Qt::SkipEmptyParts).join("; ");
    if (task.kind == Kind::Table) {
        const QStringList rows =
            answer.experiment.study.value(identify::tableKey).toString().split('\n', Qt::SkipEmptyParts);
        return rows.isEmpty() ? QString() : Tr::tr("a table that ends with the row %1").arg(rows.last());
    }
    const qsizetype option = answer.value.toInt() - 1;
    return option >= 0 && option < std::ssize(task.options) ? task.options[option].text : answer.value;
}

} // namespace pursuit::lab
