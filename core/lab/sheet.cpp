#include "core/lab/sheet.h"

#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/experiment/experiment_toml.h"
#include "core/lab/expression.h"
#include "core/plots/views.h"

#include <QRegularExpression>

#include <numeric>

namespace pursuit::lab {

namespace {

using Kind = Task::Kind;

QStringList kindNames()
{
    return {"number", "choice", "point", "goal", "text"};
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
    return value.typeId() == QMetaType::QString ? value.toString() : readableNumber(value.toDouble(), 12);
}

/// A number in a sentence is written for people, and one in a formula for the parser.
QString filledText(const QString& text, const QString& path, const QVariantMap& values)
{
    static const QRegularExpression prose(
        R"(\b(aims|notes|title|text|predict|explain|hints\.\d+|otherwise|feedback)$)");
    static const QRegularExpression anyBraces(R"(\{\{|\}\}|\{[^{}]*\}|[{}])");
    static const QRegularExpression bracedName(R"(\{([A-Za-z]\w*)\})");
    const bool isProse = path.contains(prose);
    const bool isFeedback = path.endsWith("otherwise") || path.endsWith("feedback");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : (isProse ? anyBraces : bracedName).globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (isProse) {
            result += proseField(match.captured(), isFeedback, values);
            continue;
        }
        const QVariant& value = parameterNamed(match.captured(1), values);
        result += value.typeId() == QMetaType::QString ? value.toString() : tomlValue(value);
    }
    return result + text.mid(copied);
}

// NOLINTNEXTLINE(misc-no-recursion): values come from TOML, whose depth is limited
QVariant filled(const TomlDocument& document, const QVariant& value, const QString& path, const QVariantMap& values)
{
    if (value.typeId() == QMetaType::QString)
        return value.toString().contains('{') || value.toString().contains('}')
                   ? withContext(document.place(path), [&] { return filledText(value.toString(), path, values); })
                   : value;
    if (value.typeId() == QMetaType::QVariantList) {
        QVariantList items;
        for (const QVariant& item : value.toList())
            items << filled(document, item, path + '.' + QString::number(items.size()), values);
        return items;
    }
    QVariantMap table = value.toMap();
    for (auto it = table.begin(); it != table.end(); ++it)
        it.value() = filled(document, it.value(), path.isEmpty() ? it.key() : path + '.' + it.key(), values);
    return value.typeId() == QMetaType::QVariantMap ? table : value;
}

/// One table of a lab file.
struct Entry {
    const TomlDocument& document;
    QVariantMap table;
    QString path;

    QString place(const QString& key) const { return document.place(path + '.' + key); }
    InputError fault(const QString& key, const QString& message) const
    {
        return document.fault(path + '.' + key, message);
    }

    QString text(const QString& key) const
    {
        if (table.contains(key) && table[key].typeId() != QMetaType::QString &&
            table[key].typeId() != QMetaType::Double)
            throw fault(key, Tr::tr("%1 must be text, in quotes.").arg(key));
        return table[key].toString().trimmed();
    }

    Rule rule(const QString& key) const
    {
        if (table[key].typeId() == QMetaType::Bool)
            throw fault(
                key, Tr::tr("%1 is a condition on the student's run, in quotes, as in %1 = \"order > 1.5\".").arg(key));
        return {text(key), place(key)};
    }

    Rule needed(const QString& key) const
    {
        if (text(key).isEmpty())
            throw fault(key, Tr::tr("this needs an entry %1 = \"…\".").arg(key));
        return rule(key);
    }

    double number(const QString& key, double fallback, double most) const
    {
        return withContext(place(key), [&] {
            QVariant given = table.value(key, fallback);
            if (const QString written = given.toString(); written.endsWith('%'))
                given = '(' + written.chopped(1) + ")/100";
            return checkedValue({.key = key, .min = 0, .max = most}, given).toDouble();
        });
    }

    std::vector<Entry> entries(const QString& key, const QStringList& keys) const
    {
        std::vector<Entry> all;
        for (const QVariant& item : document.tables(table[key], path + '.' + key)) {
            const QString itemPath = path + '.' + key + '.' + QString::number(all.size());
            all.push_back({document, document.table(item, itemPath, keys), itemPath});
        }
        return all;
    }

    std::vector<Rule> answer(Kind kind) const
    {
        if (kind == Kind::Number)
            return {needed("answer")};
        const QStringList parts = table["answer"].toStringList();
        if (parts.size() != 2)
            throw fault("answer", Tr::tr(R"(the answer of a point is two formulas, as in answer = ["x", "y"].)"));
        return {{parts[0], place("answer")}, {parts[1], place("answer")}};
    }
};

QStringList keysOfKind(Kind kind)
{
    const QStringList marked{"points", "require", "solution"};
    switch (kind) {
    case Kind::Number:
        return marked + QStringList{"answer", "tolerance", "unit", "mistakes"};
    case Kind::Point:
        return marked + QStringList{"answer", "tolerance"};
    case Kind::Choice:
        return marked + QStringList{"choices"};
    case Kind::Goal:
        return marked + QStringList();
    case Kind::Text:
        break;
    }
    return {"solution"};
}

void readMarking(const Entry& entry, Task& task)
{
    task.points = task.kind == Kind::Text ? 0 : entry.number("points", 1, 1000);
    task.unit = entry.text("unit");
    if (task.kind == Kind::Number || task.kind == Kind::Point) {
        task.answer = entry.answer(task.kind);
        task.tolerance = entry.needed("tolerance");
    }
    for (const Entry& one : entry.entries("require", {"that", "otherwise", "costs"}))
        task.requirements.push_back({one.needed("that"), one.needed("otherwise"), one.number("costs", 1, 1)});
    for (const Entry& one : entry.entries("choices", {"text", "when"}))
        task.options.push_back({one.needed("text").text, one.rule("when")});
    for (const Entry& one : entry.entries("mistakes", {"answer", "feedback"})) {
        task.mistakes.push_back({one.needed("answer"), one.needed("feedback")});
        if (task.mistakes.back().answer.text == task.answer.front().text)
            throw one.fault("answer", Tr::tr("this mistake is the task's own answer."));
    }
    if (task.kind == Kind::Goal && task.requirements.empty())
        throw entry.fault("kind", Tr::tr("a goal needs at least one [[tasks.require]]."));
    if (task.kind == Kind::Choice && task.options.size() < 2)
        throw entry.fault("kind", Tr::tr("a choice needs at least two [[tasks.choices]]."));
}

WorkedSolution readSolution(const Registry& registry, const Entry& parent, const Task& task)
{
    const QString path = parent.path + ".solution";
    const Entry entry{
        parent.document,
        parent.document.table(parent.table["solution"], path,
                              QStringList{"text", "answer", "then", "settings", "runs", "study", "schemes"}),
        path};
    const Entry then{entry.document, entry.document.table(entry.table["then"], path + ".then"), path + ".then"};
    QMap<QString, Rule> settings;
    for (const QString& key : then.table.keys())
        settings[withContext(then.place(key), [&] {
            return findParameter(registry.scenario(task.lock.setup.scenario), key).key;
        })] = then.needed(key);
    return {readExperimentTables(registry, entry.document, entry.table, path, task.lock.setup),
            entry.table.contains("answer") ? entry.answer(task.kind == Kind::Point ? Kind::Point : Kind::Number)
                                           : std::vector<Rule>(),
            entry.text("text"), entry.document.place(path), settings};
}

Task readTask(const Registry& registry, const Entry& entry, const Experiment& base)
{
    Task task{.place = entry.document.place(entry.path)};
    const QString kind = withContext(entry.place("kind"), [&] {
        return requireName(entry.table["kind"].toString(), kindNames(), Tr::tr("There is no kind of task \"%1\"."));
    });
    task.kind = static_cast<Kind>(kindNames().indexOf(kind));
    entry.document.table(entry.table, entry.path,
                         QStringList{"id", "kind", "title", "text", "predict", "explain", "hints", "unlock"} +
                             keysOfKind(task.kind) + keysOf(viewSettings({})) + experimentKeys());
    task.id = entry.text("id");
    task.title = entry.needed("title").text;
    task.text = entry.needed("text").text;
    task.predict = entry.text("predict").isEmpty() ? Tr::tr("What do you expect to see?") : entry.text("predict");
    const bool asksWhy = task.kind != Kind::Text && !entry.table.contains("explain");
    task.explain = asksWhy ? Tr::tr("Was it as you predicted? Why does it come out so?") : entry.text("explain");
    task.hints = entry.table["hints"].toStringList();
    if (base.scenario.isEmpty() && !entry.table.contains("scenario"))
        throw entry.fault("title", Tr::tr("neither this task nor the lab names a scenario."));
    task.lock.setup = readExperimentTables(registry, entry.document, entry.table, entry.path, base);

    const ScenarioInfo& scenario = registry.scenario(task.lock.setup.scenario);
    for (const QString& key : entry.table["unlock"].toStringList())
        task.lock.unlocked << withContext(entry.place("unlock"), [&] { return requireUnlockable(scenario, key); });
    readSettings(viewSettings(scenario), entry.document, entry.table, entry.path, task.view);
    const View& view = findView(scenario, task.view.view);
    task.lock.studyIsFree = task.lock.setup.study.isEmpty() && view.study == nullptr;
    if (task.kind == Kind::Point && !view.showsPaths)
        throw entry.fault("view",
                          Tr::tr("a point is placed in one of the views side-by-side, trajectory, time and phase."));
    readMarking(entry, task);
    if (entry.table.contains("solution"))
        task.solution = readSolution(registry, entry, task);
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
                .values = studentValues(lab, student)};
    QVariantMap root = document.root;
    root.remove("parameters");
    root = filled(document, root, {}, sheet.values).toMap();
    sheet.aims = root["aims"].toString().trimmed();
    sheet.notes = root["notes"].toString().trimmed();
    for (const QString& key : experimentKeys()) {
        if (root.contains(key) && !root.contains("scenario"))
            throw document.fault(key, Tr::tr("%1 needs a scenario, named above it.").arg(key));
    }
    const Experiment base =
        root.contains("scenario") ? readExperimentTables(registry, document, root, {}, {}) : Experiment();
    for (const QVariant& table : root["tasks"].toList()) {
        const Entry entry{document, table.toMap(), "tasks." + QString::number(sheet.tasks.size())};
        Task task = readTask(registry, entry, base);
        if (task.id.isEmpty())
            task.id = QString::number(sheet.tasks.size() + 1);
        if (idsOf(sheet.tasks).contains(task.id))
            throw entry.fault("id", Tr::tr("another task has the id \"%1\".").arg(task.id));
        sheet.tasks.push_back(std::move(task));
    }
    return sheet;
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
