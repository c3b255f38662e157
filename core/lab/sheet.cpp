#include "core/lab/sheet.h"

#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/experiment/experiment_toml.h"
#include "core/lab/expression.h"
#include "core/lab/program_tasks.h"
#include "core/plots/views.h"
#include "core/tex/parser.h"
#include "core/tex/passages.h"

#include <QRegularExpression>

#include <numeric>

namespace pursuit::lab {

namespace {

using Kind = Task::Kind;

QStringList kindNames()
{
    return {"number", "choice", "point", "goal", "text", "scheme", "table"};
}

const QVariant& parameterNamed(const QString& name, const QVariantMap& values)
{
    const auto found = values.constFind(name);
    if (found == values.cend())
        throw InputError(Tr::tr("There is no parameter \"%1\".").arg(name) + ' ' + suggestion(name, values.keys()));
    return *found;
}

/// In a sentence every brace must mean something, or a student would read the slip.
QString proseField(const QString& field, bool isFeedback, const QVariantMap& values)
{
    if (field == "{{" || field == "}}")
        return field.left(1);
    const QString inner = field.mid(1).chopped(field.size() > 1 ? 1 : 0);
    if (inner.startsWith('=') && isFeedback)
        return field; // it may quote the student's run
    if (inner.startsWith('='))
        return readableNumber(
            evaluate(inner.mid(1), [&](const QString& name) { return parameterNamed(name, values).toDouble(); }));
    if (!values.contains(inner))
        throw InputError(Tr::tr("%1 names no parameter. Write {=formula} for a value, and {{ or }} for a brace.")
                             .arg(field.left(60)) +
                         ' ' + suggestion(inner, values.keys()));
    const QVariant value = values[inner];
    return isText(value) ? value.toString() : readableNumber(value.toDouble(), 12);
}

/// Replaces each match of `pattern` with what `field` makes of it.
QString withFields(const QString& text, const QRegularExpression& pattern,
                   const std::function<QString(const QRegularExpressionMatch&)>& field)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + field(match);
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

/// Here braces are TeX's own, but for {=formula} and for a parameter's {name} that is no command's argument.
QString filledTex(const QString& written, bool isFeedback, const QVariantMap& values)
{
    static const QRegularExpression field(R"((\\[A-Za-z]+\s*|[\^_{}\]]\s*)?(\{(=[^{}]*|[A-Za-z]\w*)\}))");
    return withFields(written, field, [&](const QRegularExpressionMatch& match) {
        const QString before = match.captured(1).trimmed();
        const bool isArgument = !before.isEmpty() && (before[0] != '\\' || tex::takesArgument(before));
        const bool followsField = match.capturedStart() > 0 && written[match.capturedStart() - 1] == '}';
        if (!match.captured(3).startsWith('=') && (isArgument || followsField || !values.contains(match.captured(3))))
            return match.captured();
        return match.captured(1) + '{' + proseField(match.captured(2), isFeedback, values) + '}';
    });
}

/// A number in a sentence is written for people, and one in a formula for the parser.
QString filledText(const QString& text, const QString& path, const QVariantMap& values)
{
    static const QRegularExpression prose(
        R"(\b((aims|notes)(\.\d+)?|title|text|predict|explain|hints\.\d+|otherwise|feedback)$)");
    static const QRegularExpression anyBraces(R"(\{\{|\}\}|\{[^{}]*\}|[{}])");
    static const QRegularExpression bracedName(R"(\{([A-Za-z]\w*)\})");
    const bool isProse = path.contains(prose);
    const bool isFeedback = path.endsWith("otherwise") || path.endsWith("feedback");
    const auto field = [&](const QRegularExpressionMatch& match) {
        if (isProse)
            return proseField(match.captured(), isFeedback, values);
        const QVariant& value = parameterNamed(match.captured(1), values);
        return isText(value) ? value.toString() : tomlValue(value);
    };
    QString result;
    for (const tex::Passage& passage : tex::passagesOf(text)) {
        const bool isTex = passage.kind != tex::Passage::Kind::Prose && (isProse || path.endsWith("label"));
        result += isTex ? filledTex(passage.written, isFeedback, values)
                        : withFields(passage.written, isProse ? anyBraces : bracedName, field);
    }
    return result;
}

// NOLINTNEXTLINE(misc-no-recursion): values come from TOML, whose depth is limited
QVariant filled(const TomlDocument& document, const QVariant& value, const QString& path, const QVariantMap& values)
{
    if (isText(value))
        return value.toString().contains('{') || value.toString().contains('}')
                   ? withContext(document.place(path), [&] { return filledText(value.toString(), path, values); })
                   : value;
    if (isList(value)) {
        QVariantList items;
        for (const QVariant& item : value.toList())
            items << filled(document, item, path + '.' + QString::number(items.size()), values);
        return items;
    }
    QVariantMap table = value.toMap();
    for (auto it = table.begin(); it != table.end(); ++it)
        it.value() = filled(document, it.value(), path.isEmpty() ? it.key() : path + '.' + it.key(), values);
    return isTable(value) ? table : value;
}

/// Stricter than TomlTable::text, since true and false are no text in a lab.
QString labText(const TomlTable& table, const QString& key)
{
    if (table.contains(key) && !isText(table[key]) && !isNumber(table[key]))
        throw table.fault(key, Tr::tr("%1 must be text, in quotes.").arg(key));
    return table[key].toString().trimmed();
}

Rule optionalRule(const TomlTable& table, const QString& key)
{
    if (table[key].typeId() == QMetaType::Bool)
        throw table.fault(
            key, Tr::tr("%1 is a condition on the student's run, in quotes, as in %1 = \"order > 1.5\".").arg(key));
    return {labText(table, key), table.place(key)};
}

Rule neededRule(const TomlTable& table, const QString& key)
{
    if (labText(table, key).isEmpty())
        throw table.fault(key, Tr::tr("this needs an entry %1 = \"…\".").arg(key));
    return optionalRule(table, key);
}

/// A number or a percentage, from 0 to `most`. It is 1 if it is absent.
double readWeight(const TomlTable& table, const QString& key, double most)
{
    QVariant given = table.values.value(key, 1.0);
    if (const QString written = given.toString(); written.endsWith('%'))
        given = '(' + written.chopped(1) + ")/100";
    const Parameter weight{.key = key, .min = 0, .max = most};
    return withContext(table.place(key), [&] { return checkedValue(weight, given).toDouble(); });
}

std::vector<Rule> readAnswerRules(const TomlTable& table, Kind kind)
{
    if (kind != Kind::Point)
        return {neededRule(table, "answer")};
    const QStringList parts = table["answer"].toStringList();
    if (parts.size() != 2)
        throw table.fault("answer", Tr::tr(R"(the answer of a point is two formulas, as in answer = ["x", "y"].)"));
    return {{parts[0], table.place("answer")}, {parts[1], table.place("answer")}};
}

QStringList keysOfKind(Kind kind)
{
    QStringList keys =
        kind == Kind::Text ? QStringList{"points", "solution"} : QStringList{"points", "require", "solution"};
    if (kind == Kind::Number || kind == Kind::Point)
        keys << "answer" << "tolerance";
    if (kind == Kind::Number)
        keys << "unit" << "mistakes";
    if (kind == Kind::Choice)
        keys << "choices";
    if (kind == Kind::Scheme)
        keys << "start";
    return keys;
}

void readMarking(const TomlTable& entry, Task& task)
{
    const bool isWithheld = entry.document.root["withheld"].toBool();
    task.points = task.kind == Kind::Text && !entry.contains("points") ? 0 : readWeight(entry, "points", 1000);
    task.unit = labText(entry, "unit");
    if ((task.kind == Kind::Number || task.kind == Kind::Point) && !isWithheld) {
        task.answer = readAnswerRules(entry, task.kind);
        task.tolerance = neededRule(entry, "tolerance");
    }
    for (const TomlTable& one : entry.tables("require", QStringList{"that", "otherwise", "costs"}))
        task.requirements.push_back(
            {neededRule(one, "that"), neededRule(one, "otherwise"), readWeight(one, "costs", 1)});
    for (const TomlTable& one : entry.tables("choices", QStringList{"text", "when"}))
        task.options.push_back({neededRule(one, "text").text, optionalRule(one, "when")});
    for (const TomlTable& one : entry.tables("mistakes", QStringList{"answer", "feedback"})) {
        task.mistakes.push_back({neededRule(one, "answer"), neededRule(one, "feedback")});
        if (!isWithheld && task.mistakes.back().answer.text == task.answer.front().text)
            throw one.fault("answer", Tr::tr("this mistake is the task's own answer."));
    }
    if ((task.kind == Kind::Goal || task.kind == Kind::Scheme) && task.requirements.empty() && !isWithheld)
        throw entry.fault("kind", Tr::tr("a goal needs at least one [[tasks.require]]."));
    if (task.kind == Kind::Choice && task.options.size() < 2)
        throw entry.fault("kind", Tr::tr("a choice needs at least two [[tasks.choices]]."));
}

WorkedSolution readSolution(const Registry& registry, const TomlTable& entry, const Task& task)
{
    const QStringList keys{"text", "answer", "then", "settings", "runs", "study", "schemes"};
    entry.allowOnly(task.kind == Kind::Scheme ? keys + QStringList{"step"} : keys);
    Experiment experiment = readExperimentTables(registry, entry, task.lock.setup);
    if (task.kind == Kind::Scheme)
        experiment =
            withContext(entry.place("step"), [&] { return withWrittenStep(experiment, labText(entry, "step")); });
    const ScenarioInfo& scenario = registry.scenario(task.lock.setup.scenario);
    const TomlTable then = entry.table("then");
    QMap<QString, Rule> settings;
    for (const QString& key : then.values.keys())
        settings[withContext(then.place(key), [&] { return findParameter(scenario, key).key; })] =
            neededRule(then, key);
    return {experiment, entry.contains("answer") ? readAnswerRules(entry, task.kind) : std::vector<Rule>(),
            labText(entry, "text"), entry.place(), settings};
}

/// Makes room in the task's experiment for the student's scheme or table.
void addOwnWork(const TomlTable& entry, Task& task)
{
    Experiment& setup = task.lock.setup;
    if (task.kind == Kind::Scheme) {
        const QString start = entry.contains("start") ? labText(entry, "start") : "k1 = f(t, y)\ny_next = y + h*k1";
        setup = withContext(entry.place("start"), [&] { return withWrittenStep(setup, start); });
        std::erase(setup.runs, Run()); // which stands for none
        setup.runs.push_back({{{"scheme", QString(writtenSchemeId)}}});
        task.lock.unlocked << QString("schemes.") + writtenSchemeId;
    } else if (task.kind == Kind::Table) {
        task.view.view = identifyStudy().id;
        task.lock.unlocked << QString("study.") + identify::tableKey;
    }
}

Task readTask(const Registry& registry, const TomlTable& entry, const Experiment& base)
{
    Task task{.place = entry.place()};
    const QString kind = withContext(entry.place("kind"), [&] {
        return requireName(entry["kind"].toString(), kindNames(), Tr::tr("There is no kind of task \"%1\"."));
    });
    task.kind = static_cast<Kind>(kindNames().indexOf(kind));
    entry.allowOnly(QStringList{"id", "kind", "title", "text", "predict", "explain", "hints", "unlock"} +
                    keysOfKind(task.kind) + keysOf(viewSettings({})) + experimentKeys());
    task.id = labText(entry, "id");
    task.title = neededRule(entry, "title").text;
    task.text = neededRule(entry, "text").text;
    task.predict = labText(entry, "predict");
    if (task.predict.isEmpty() && task.kind != Kind::Text) // or its box would be taken for the answer's
        task.predict = Tr::tr("What do you expect to see?");
    const bool asksWhy = task.kind != Kind::Text && !entry.contains("explain");
    task.explain = asksWhy ? Tr::tr("Was it as you predicted? Why does it come out so?") : labText(entry, "explain");
    task.hints = entry["hints"].toStringList();
    if (base.scenario.isEmpty() && !entry.contains("scenario"))
        throw entry.fault("title", Tr::tr("neither this task nor the lab names a scenario."));
    task.lock.setup = readExperimentTables(registry, entry, base);

    const ScenarioInfo& scenario = registry.scenario(task.lock.setup.scenario);
    for (const QString& key : entry["unlock"].toStringList())
        task.lock.unlocked << withContext(entry.place("unlock"), [&] { return requireUnlockable(scenario, key); });
    if (scenario.searches() && (task.kind == Kind::Scheme || task.kind == Kind::Table))
        throw entry.fault("kind", Tr::tr("this kind of task needs equations, and the scenario is a search."));
    addOwnWork(entry, task);
    readSettings(viewSettings(scenario), entry, task.view);
    const View& view = findView(scenario, task.view.view);
    task.lock.studyIsFree = task.lock.setup.study.isEmpty() && view.study == nullptr;
    if (task.kind == Kind::Point && !view.showsPaths)
        throw entry.fault("view",
                          Tr::tr("a point is placed in one of the views side-by-side, trajectory, time and phase."));
    readMarking(entry, task);
    if (entry.contains("solution"))
        task.solution = readSolution(registry, entry.table("solution"), task);
    return task;
}

} // namespace

double Sheet::points() const
{
    return std::accumulate(tasks.begin(), tasks.end(), 0.0,
                           [](double sum, const Task& task) { return sum + task.points; });
}

QString kindName(Task::Kind kind)
{
    return kindNames().at(static_cast<qsizetype>(kind));
}

Sheet sheetFor(const Registry& registry, const Lab& lab, const QString& student)
{
    const TomlDocument& document = lab.document;
    Sheet sheet{.path = document.path,
                .labId = lab.id,
                .student = student.simplified(),
                .title = lab.title,
                .minutes = lab.minutes,
                .values = studentValues(lab, student),
                .isForMarks = lab.isForMarks,
                .isWithheld = document.root["withheld"].toBool()};
    QVariantMap written = document.root;
    written.remove("parameters");
    const TomlTable root(document, filled(document, written, {}, sheet.values));
    sheet.aims = root.texts("aims").join("\n\n").trimmed();
    sheet.notes = root.texts("notes").join("\n\n").trimmed();
    for (const QString& key : experimentKeys()) {
        if (root.contains(key) && !root.contains("scenario"))
            throw document.fault(key, Tr::tr("%1 needs a scenario, named above it.").arg(key));
    }
    const Experiment base = root.contains("scenario") ? readExperimentTables(registry, root) : Experiment();
    for (const TomlTable& entry : root.tables("tasks")) {
        Task task = readTask(registry, entry, base);
        if (task.id.isEmpty())
            task.id = QString::number(sheet.tasks.size() + 1);
        if (idsOf(sheet.tasks).contains(task.id))
            throw entry.fault("id", Tr::tr("another task has the id \"%1\".").arg(task.id));
        sheet.tasks.push_back(std::move(task));
    }
    return sheet;
}

void checkIsInstructors(const Sheet& sheet)
{
    if (sheet.isWithheld)
        throw InputError(Tr::tr("%1 is the students' copy, which has no answers. Use your own copy.").arg(sheet.path));
    for (const Task& task : sheet.tasks) {
        if (task.kind == Task::Kind::Choice &&
            std::ranges::all_of(task.options, [](const Option& option) { return option.when.text.isEmpty(); }))
            throw InputError(
                task.place + ": " +
                Tr::tr("no choice here says when it is right. Mark with the instructor's copy of the lab."));
    }
}

Sources sourcesOf(const Registry& registry, const Sheet& sheet, Sources others)
{
    if (!others.files.contains(sheet.path))
        others.files << sheet.path;
    for (const Task& task : sheet.tasks) {
        others.add(registry, task.lock.setup);
        if (task.solution)
            others.add(registry, task.solution->experiment);
    }
    return others;
}

} // namespace pursuit::lab
