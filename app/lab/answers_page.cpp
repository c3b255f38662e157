#include "app/lab/answers_page.h"

#include "app/export/lab_documents.h"
#include "app/lab/judgement_form.h"
#include "app/lab/marking_work.h"
#include "app/marking/class_tables.h"
#include "app/views/chart_view.h"
#include "app/views/math_label.h"
#include "app/views/table_view.h"
#include "app/views/widgets.h"
#include "core/lab/program_tasks.h"
#include "core/lab/typed_answer.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace pursuit::lab {
namespace {

constexpr std::chrono::seconds patience(20);

/// A combo box keeps −1 for the whole lab.
int itemFor(std::size_t index)
{
    return index == Review::wholeLab ? -1 : static_cast<int>(index);
}

ViewContent replayed(const Registry& registry, const Task& task, const Answer& answer, const Progress& progress)
{
    Experiment experiment = answer.experiment.scenario.isEmpty() ? task.lock.setup : answer.experiment;
    if (task.kind == Task::Kind::Scheme && answer.given)
        experiment = withWrittenStep(experiment, answer.value);
    try {
        return viewContent(registry, experiment, answeredView(task), progress.within(patience));
    } catch (const OutOfTime&) {
        throw Failure(AnswersPage::tr("The experiment takes too long to show."));
    }
}

/// What the worked solution answers, with this student's numbers. Empty if there is nothing short to say.
QString workedText(const Registry& registry, const Sheet& sheet, const Task& task, const Progress& progress)
{
    if (!task.solution ||
        (task.kind != Task::Kind::Number && task.kind != Task::Kind::Point && task.kind != Task::Kind::Choice))
        return {};
    return AnswersPage::tr("Your worked solution answers: %1")
        .arg(shownAnswer(task, workedAnswer(registry, sheet, task, progress.within(patience))));
}

figure::Marks answerMarks(const Task& task, const Answer& answer)
{
    figure::Marks marks;
    try {
        if (task.kind == Task::Kind::Point) {
            const std::vector<double> point = typedPoint(answer.value);
            marks.marks.push_back({{point[0], point[1], 0},
                                   figure::Shape::Circle,
                                   figure::Ink::Alert,
                                   1.6,
                                   false,
                                   figure::plain(AnswersPage::tr("Their answer"))});
        }
    } catch (const InputError&) {
        return {}; // the feedback says why it cannot be read
    }
    return marks;
}

} // namespace

AnswersPage::AnswersPage(MarkingWork& work)
    : mWork(work),
      mTasks(makeComboBox(tr("Task"))),
      mStudents(makeComboBox(tr("Student"))),
      mCount(makeLabel({}, "muted")),
      mWords(makeColumn()),
      mWorked(new MathLabel({}, "remark")),
      mForm(new JudgementForm(work)),
      mChartTitle(makeLabel({}, "heading", true)),
      mChart(new ChartView),
      mTable(new TableView(tr("Results of the student's experiment")))
{
    QBoxLayout* choosers = makeRow({{mTasks, 1},
                                    makeButton(tr("‹"), tr("Previous student"), [this] { goBy(-1); }),
                                    {mStudents, 1},
                                    makeButton(tr("›"), tr("Next student"), [this] { goBy(1); }),
                                    mCount});
    QWidget* words = widgetOf(makeColumn({mWords, mWorked, spacer}));
    QBoxLayout* sides = makeRow({{makeCard(makeColumn({{makeScrollArea(words), 1}, mForm})), 4},
                                 {makeCard(makeColumn({mChartTitle, {mChart, 1}, mTable})), 5}});
    setLayout(makeColumn({choosers, {sides, 1}}));
    stackWhenTall(*this, *sides);
    setFocusProxy(mForm);

    connect(mTasks, &QComboBox::activated, this,
            [this] { goTo(mFile, static_cast<std::size_t>(mTasks->currentData().toInt())); });
    connect(mStudents, &QComboBox::activated, this, [this] { goTo(mStudents->currentData().toUInt(), mTask); });
    connect(mForm, &JudgementForm::finished, this, [this] { goBy(1); });
    connect(&work, &MarkingWork::fileChanged, this, &AnswersPage::showWords);
    connect(&work, &MarkingWork::classChanged, this, &AnswersPage::showWords);
    connect(&mReplay, &Job::failed, mChartTitle, &QLabel::setText);

    // Free text is what only a person can mark, so the page opens on it.
    const ClassMarks& marks = work.marks();
    const auto text = std::ranges::find(marks.sample.tasks, Task::Kind::Text, &Task::kind);
    const auto first = std::ranges::min_element(marks.files, [](const MarkedFile& a, const MarkedFile& b) {
        return a.counts() != b.counts() ? a.counts() : a.who() < b.who();
    });
    goTo(first - marks.files.begin(), text == marks.sample.tasks.end() ? 0 : text - marks.sample.tasks.begin());
}

bool AnswersPage::save()
{
    return mForm->save();
}

void AnswersPage::goTo(std::size_t file, std::size_t task)
{
    if (save()) {
        const std::vector<MarkedFile>& files = mWork.marks().files;
        const auto counting = std::ranges::find_if(
            files, [&](const MarkedFile& other) { return other.counts() && other.owner() == files[file].owner(); });
        mFile = files[file].isSetAside() && counting != files.end() ? counting - files.begin() : file;
        mTask = files[mFile].assessments.empty() ? Review::wholeLab : task;
        mForm->showFor(mFile, mTask);
        showWords();
        replay();
    }
    fillChoosers();
}

void AnswersPage::goBy(int students)
{
    const int next = std::clamp(mStudents->currentIndex() + students, 0, mStudents->count() - 1);
    goTo(mStudents->itemData(next).toUInt(), mTask);
    mForm->setFocus();
}

void AnswersPage::fillChoosers()
{
    const ClassMarks& marks = mWork.marks();
    ComboItems tasks;
    for (const Task& task : marks.sample.tasks)
        tasks.append({QString::number(tasks.size() + 1) + ". " + task.title, static_cast<int>(tasks.size())});
    tasks.append({tr("The whole lab"), itemFor(Review::wholeLab)});
    fillComboBox(*mTasks, tasks, itemFor(mTask));
    mTasks->setEnabled(!marks.files[mFile].assessments.empty());

    ComboItems students;
    for (std::size_t i = 0; i < marks.files.size(); ++i) {
        const MarkedFile& file = marks.files[i];
        if (!file.isSetAside() && (mTask == Review::wholeLab || !file.assessments.empty()))
            students.append({file.who(), itemFor(i)});
    }
    std::ranges::stable_sort(students, {}, &ComboItems::value_type::first);
    fillComboBox(*mStudents, students, itemFor(mFile));
    mCount->setText(tr("%1 of %2").arg(mStudents->currentIndex() + 1).arg(students.size()));
}

void AnswersPage::showWords()
{
    const ClassMarks& marks = mWork.marks();
    const MarkedFile& file = marks.files[mFile];
    const auto add = [this](const QString& text, const char* role) {
        if (text.isEmpty())
            return;
        auto* label = new MathLabel(text, role);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setMinimumWidth(1); // a long word must not widen the page
        mWords->addWidget(label);
    };
    clearLayout(*mWords);
    if (mTask == Review::wholeLab) {
        add(file.mark() ? tr("Marks: %1 of %2").arg(pointsText(file.points()), pointsText(marks.sample.points()))
                        : tr("No mark yet"),
            "heading");
        add(noteOn(file), "warning");
        add(file.file, "muted");
        for (std::size_t i = 0; i < file.assessments.size(); ++i)
            add(QString("%1. %2 · %3")
                    .arg(QString::number(i + 1), marks.sample.tasks[i].title,
                         verdictLine(marks.sample.tasks[i], file.assessments[i])),
                nullptr);
        return;
    }
    const Task& task = marks.sample.tasks[mTask];
    const Assessment& automatic = mWork.automatic().marks.files[mFile].assessments[mTask];
    const Assessment& given = file.assessments[mTask];
    add(given.verdict == Assessment::Verdict::ByHand
            ? tr("You gave %1 of %2").arg(pointsText(given.points), pointsText(task.points))
            : verdictLine(task, given),
        "heading");
    if (given.verdict != automatic.verdict && task.kind != Task::Kind::Text)
        add(tr("The program gives: %1").arg(verdictLine(task, automatic)), "muted");
    add(noteOn(file), "warning");
    const MarkedFile& unjudged = mWork.automatic().marks.files[mFile];
    const OpenedWork opened = reopen(mWork.registry(), marks.lab, file);
    for (const Document::Block& block : markedTask(mWork.registry(), unjudged, opened, mTask).blocks) {
        const auto& paragraph = std::get<Document::Paragraph>(block);
        add(paragraph.plainText(), paragraph.aside ? "muted" : nullptr);
    }
    if (const std::optional<WorkedSolution>& model = opened.sheet.tasks[mTask].solution;
        model && !model->text.isEmpty())
        add(tr("Your model answer: %1").arg(plainParagraphs(model->text).join(' ')), "remark");
}

void AnswersPage::replay()
{
    mReplay.cancel();
    mSolving.cancel();
    mWorked->showOrHide({});
    mChart->setFigure({});
    mChart->setOverlay({});
    mTable->setTable({});
    if (mTask == Review::wholeLab) {
        mChartTitle->setText(
            mWork.marks().files[mFile].assessments.empty() ? QString() : tr("Choose a task to see its experiment."));
        return;
    }
    mChartTitle->setText("…");
    const OpenedWork opened = reopen(mWork.registry(), mWork.marks().lab, mWork.marks().files[mFile]);
    const Task& task = opened.sheet.tasks[mTask];
    const Answer answer = opened.submission.answers[task.id];
    mSolving.start([&registry = mWork.registry(), sheet = opened.sheet, index = mTask](
                       const Progress& progress) { return workedText(registry, sheet, sheet.tasks[index], progress); },
                   [this](const QString& text) { mWorked->showOrHide(text); });
    mReplay.start([&registry = mWork.registry(), task,
                   answer](const Progress& progress) { return replayed(registry, task, answer, progress); },
                  [this, marks = answerMarks(task, answer), camera = task.view.camera](const ViewContent& content) {
                      mChartTitle->setText(content.figures.front().title);
                      mChart->setViewport({.camera = camera});
                      mChart->setFigure(content.figures.front());
                      mChart->setOverlay(marks);
                      mTable->setTable(content.table);
                  });
}

} // namespace pursuit::lab
