#include "app/export/lab_documents.h"

#include "core/base/numbers.h"
#include "core/base/toml.h"
#include "core/base/tr.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/values.h"
#include "core/lab/program_tasks.h"
#include "core/plots/views.h"
#include "core/study/summary.h"
#include "core/tex/passages.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

#include <ranges>

namespace pursuit::lab {

namespace {

using Heading = Document::Heading;
using Paragraph = Document::Paragraph;

constexpr double figureHeight = 66;   // millimetres
constexpr double roomForAnswer = 120; ///< So that a task's text, figure and table usually share a page.

/// Its text, with a switch wherever bold or italic type starts or ends.
QString withFaces(const QTextBlock& block)
{
    QString text = block.text();
    for (const QTextLayout::FormatRange& range : block.textFormats() | std::views::reverse) {
        // Markdown, which some documents are, allows no space inside its stars.
        const QString part = text.mid(range.start, range.length);
        const QString words = part.trimmed();
        QString marked = words;
        if (range.format.fontItalic())
            marked = figure::italicSwitch + marked + figure::italicSwitch;
        if (range.format.fontWeight() > QFont::Normal)
            marked = figure::boldSwitch + marked + figure::boldSwitch;
        if (!words.isEmpty())
            text.replace(range.start + part.indexOf(words), words.size(), marked);
    }
    return text;
}

QStringList paragraphsOf(const QString& markdown)
{
    tex::MaskedText masked(markdown);
    QTextDocument parsed;
    // An escaped dollar sign must still be one afterwards.
    parsed.setMarkdown(masked.text.replace(R"(\$)", R"(\\\$)"),
                       QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                           QTextDocument::MarkdownNoHTML);
    QStringList paragraphs;
    for (QTextBlock block = parsed.begin(); block.isValid(); block = block.next()) {
        const QTextList* list = block.textList();
        const QString number = list != nullptr ? list->itemText(block) : QString();
        const QString bullet = number.size() > 1 ? number + ' ' : "• ";
        const QString lead =
            list != nullptr ? QString(4LL * (list->format().indent() - 1), QChar::Nbsp) + bullet : QString();
        if (!block.text().trimmed().isEmpty())
            paragraphs << lead + masked.restored(withFaces(block), &tex::Passage::written);
    }
    return paragraphs;
}

void addSolution(const Registry& registry, const Sheet& sheet, const Task& task, Document& document,
                 const Progress& progress)
{
    const std::optional<WorkedSolution>& solution = task.solution;
    if (!solution)
        return;
    document.blocks.emplace_back(Heading{Tr::tr("Worked solution"), 2});
    addMarkdown(solution->text, document);
    if (task.kind == Task::Kind::Text)
        return;
    const Answer worked = workedAnswer(registry, sheet, task, progress);
    addLabelled(Tr::tr("Changed: %1"), changesText(registry, task.lock.setup, worked.experiment), document);
    addLabelled(Tr::tr("Answer: %1"), shownAnswer(task, worked), document);
    addLabelled(Tr::tr("Tolerance: %1"), task.tolerance.text, document);
    for (const Requirement& requirement : task.requirements)
        addLabelled(Tr::tr("Required: %1"), requirement.that.text, document);
    for (const QString& hint : task.hints)
        addLabelled(Tr::tr("Hint: %1"), plainParagraphs(hint).join(' '), document);
}

/// Only the answer says which step was to be read, and a lab for marks withholds it. Another step would mislead.
bool isStepUnknown(const Task& task)
{
    return task.kind == Task::Kind::Number && task.answer.empty() && findView(task.view.view).isStep();
}

} // namespace

void addMarkdown(const QString& markdown, Document& document, bool aside)
{
    for (const QString& paragraph : paragraphsOf(markdown))
        document.blocks.emplace_back(Paragraph{paragraph, aside});
}

void addLabelled(const QString& label, const QString& text, Document& document)
{
    if (!text.trimmed().isEmpty())
        document.blocks.emplace_back(Paragraph{label.arg(text.trimmed())});
}

QString pointsText(double points)
{
    return readableNumber(std::round(100 * points) / 100); // as in a gradebook
}

Document titled(const QString& title, const QString& subtitle)
{
    return {{title}, {Heading{title, 0}, Paragraph{subtitle, true}}};
}

void addTaskHeading(const Sheet& sheet, const Task& task, Document& document, double roomBelow)
{
    document.blocks.emplace_back(
        Heading{QString::number(&task - sheet.tasks.data() + 1) + ". " + task.title, 1, roomBelow});
}

void addReply(const QString& question, const QString& label, const QString& words, Document& document)
{
    if (!words.trimmed().isEmpty())
        addMarkdown(question, document, true);
    addLabelled(label, words, document);
}

QString shownAnswer(const Task& task, const Answer& answer)
{
    const QString typed = answerText(task, answer).trimmed();
    if (task.kind == Task::Kind::Choice)
        return plainParagraphs(typed).join(' ');
    return !typed.isEmpty() && typed.back().isDigit() ? withUnit(typed, task.unit) : typed;
}

void addAnswer(const Task& task, const Answer& answer, const Assessment& assessment, Document& document)
{
    addLabelled(Tr::tr("Answer: %1"), shownAnswer(task, answer), document);
    addLabelled(Tr::tr("Feedback: %1"), assessment.feedback.join(' '), document);
    if (assessment.verdict != Assessment::Verdict::Right)
        addLabelled(Tr::tr("The run shows: %1"), plainParagraphs(assessment.reading).join(' '), document);
}

QString changesText(const Registry& registry, const Experiment& setup, const Experiment& changed)
{
    const ScenarioInfo& scenario = registry.scenario(setup.scenario);
    const QVariantMap before = layeredSettings(scenario, setup, setup.runs.back());
    const QVariantMap after = layeredSettings(scenario, changed, changed.runs.back());
    QStringList changes;
    for (const Parameter& parameter : allParameters(scenario)) {
        const QVariant value = after[parameter.key];
        if (!value.isValid() || value == before[parameter.key])
            continue;
        const bool isScheme = parameter.type == Parameter::Type::Scheme;
        const QString text =
            isScheme ? findScheme(registry, changed, value.toString())->title : readableValue(parameter, value);
        changes << parameter.title + (text.contains('=') ? ": " : " = ") + text;
    }
    const auto add = [&](const QString& name, const QVariantMap& old, const QVariantMap& table) {
        for (const auto& [key, value] : table.asKeyValueRange()) {
            if (old[key] != value)
                changes << name.arg(key) + " = " + tomlValue(value);
        }
    };
    // A program's table and a written step are shown as the answer.
    QVariantMap study = changed.study;
    study.remove(identify::tableKey);
    add(Tr::tr("Study: %1"), setup.study, study);
    for (const auto& [id, scheme] : changed.schemes.asKeyValueRange()) {
        if (id != writtenSchemeId || writtenStepOf(setup).isEmpty())
            add("%1", setup.schemes[id], scheme);
    }
    return changes.join("; ");
}

QStringList plainParagraphs(const QString& markdown)
{
    QStringList paragraphs = paragraphsOf(markdown);
    std::ranges::transform(paragraphs, paragraphs.begin(), figure::withoutSwitches);
    return paragraphs;
}

Document sheetDocument(const Registry& registry, const Sheet& sheet, bool forInstructor, const Progress& progress)
{
    const QString whose = Tr::tr("Student: %1. Points: %2.").arg(sheet.student, pointsText(sheet.points()));
    Document document = titled(sheet.title, (whose + ' ' + durationSentence(sheet)).trimmed());
    document.blocks.emplace_back(Paragraph{purposeSentence(sheet), true});
    addMarkdown(sheet.aims, document);
    if (forInstructor)
        addLabelled(Tr::tr("Parameters: %1"), tomlEntries(sheet.values).trimmed().replace('\n', ", "), document);
    if (forInstructor && !sheet.notes.isEmpty()) {
        document.blocks.emplace_back(Heading{Tr::tr("Notes for the instructor")});
        addMarkdown(sheet.notes, document);
    }
    for (const Task& task : sheet.tasks) {
        addTaskHeading(sheet, task, document);
        addMarkdown(task.text, document);
        if (task.kind == Task::Kind::Scheme)
            document.blocks.emplace_back(
                Document::Formula{writtenStepOf(task.lock.setup).split('\n', Qt::SkipEmptyParts)});
        document.blocks.emplace_back(Paragraph{settingsLine(registry, task.lock.setup), true});
        for (const Option& option : task.options)
            document.blocks.emplace_back(Paragraph{QString("(%1) ").arg(&option - task.options.data() + 1) +
                                                   plainParagraphs(option.text).join(' ')});
        addLabelled(Tr::tr("Predict: %1"), plainParagraphs(task.predict).join(' '), document);
        addLabelled(Tr::tr("Explain: %1"), plainParagraphs(task.explain).join(' '), document);
        if (task.points > 0)
            document.blocks.emplace_back(Paragraph{Tr::tr("Points: %1").arg(pointsText(task.points)), true});
        if (forInstructor)
            addSolution(registry, sheet, task, document, progress);
    }
    return document;
}

ViewState answeredView(const Task& task)
{
    ViewState view = task.view;
    view.stage = wholeStep;
    static const QRegularExpression namedStep(R"(\bstep(\d+)\.)"); // which the student was to go to
    if (const auto match = namedStep.match(task.answer.empty() ? QString() : task.answer.front().text);
        match.hasMatch())
        view.step = match.captured(1).toInt();
    return view;
}

Document labReport(const Registry& registry, const Sheet& sheet, const Submission& submission, const Progress& progress)
{
    const QString time = submission.handedIn.toString("yyyy-MM-dd hh:mm");
    Document document = titled(sheet.title, whoIs(submission) + (time.isEmpty() ? time : ", " + time));
    document.metadata.experiment = submissionToml(registry, submission, sheet); // so that it can be marked too
    addMarkdown(sheet.aims, document);
    const std::vector<Assessment> assessments = assessAll(registry, sheet, submission, Purpose::SelfCheck, progress);
    for (const Task& task : sheet.tasks) {
        const Answer answer = submission.answers[task.id];
        const Assessment& assessment = assessments[&task - sheet.tasks.data()];
        addTaskHeading(sheet, task, document, answer.given ? roomForAnswer : 0);
        addMarkdown(task.text, document, true);
        addReply(task.predict, Tr::tr("Prediction: %1"), answer.prediction, document);
        try {
            if (answer.given)
                addLabelled(Tr::tr("Changed: %1"), changesText(registry, task.lock.setup, answer.experiment), document);
            if (answer.given && !isStepUnknown(task)) {
                const ViewContent shown = viewContent(registry, answer.experiment, answeredView(task),
                                                      progress.part(1 / static_cast<double>(sheet.tasks.size())));
                document.blocks.emplace_back(Document::Figures{shown.figures, task.view.camera, figureHeight});
                if (!shown.table.header.isEmpty())
                    document.blocks.emplace_back(shown.table);
            }
        } catch (const sdk::Error& error) {
            document.blocks.emplace_back(Paragraph{error.message(), true});
        }
        addAnswer(task, answer, assessment, document);
        addLabelled(Tr::tr("Self-check: %1"), verdictText(assessment.verdict), document);
        addReply(task.explain, Tr::tr("Explanation: %1"), answer.explanation, document);
    }
    return document;
}

QString durationSentence(const Sheet& sheet)
{
    return sheet.minutes > 0 ? Tr::tr("About %1 minutes.").arg(sheet.minutes) : QString();
}

QString purposeSentence(const Sheet& sheet)
{
    return sheet.isForMarks ? Tr::tr("This lab is for marks. Your answers are recorded, and judged only in marking.")
                            : Tr::tr("This is a practice lab: you can check your answers as you go.");
}

Table proofTable(const Proof& proof)
{
    const auto percent = [](double share) { return QString::number(qRound(100 * share)) + '%'; };
    Table table{{Tr::tr("Task"), Tr::tr("Points"), Tr::tr("Worked solution"), Tr::tr("Blank"), Tr::tr("Guesser"),
                 Tr::tr("Copier")}};
    for (const TaskProof& task : proof.tasks) {
        if (task.points > 0)
            table.rows.push_back(
                {{QString::number(&task - proof.tasks.data() + 1) + ". " + task.title, readableNumber(task.points),
                  percent(task.worked), percent(task.blank), percent(task.guesser), percent(task.copier)}});
    }
    return table;
}

QString proofSentence(const Proof& proof)
{
    QString sentence =
        Tr::tr("Student ids tried: %1. For each, the worked solution gets full marks, and a blank one none.")
            .arg(proof.students);
    if (std::ranges::count(proof.tasks, 0.0, &TaskProof::points) > 0)
        sentence += ' ' + Tr::tr("Tasks that you mark by hand, or that carry no points, are not in the table.");
    return sentence;
}

} // namespace pursuit::lab
