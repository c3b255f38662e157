#include "app/lab/task_page.h"

#include "app/export/lab_documents.h"
#include "app/forms/runs_panel.h"
#include "app/forms/settings_form.h"
#include "app/forms/step_editor.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/lab/program_tasks.h"
#include "core/lab/typed_answer.h"
#include "core/tex/passages.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QRegularExpression>
#include <QToolButton>

namespace pursuit::lab {

namespace {

using Kind = Task::Kind;

/// A label that chooses its radio button when it is clicked; a button's own text cannot wrap.
class OptionLabel final : public MathLabel {
public:
    OptionLabel(const QString& text, QRadioButton& button) : MathLabel(text), mButton(button) {}

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { mButton.click(); }

private:
    QRadioButton& mButton;
};

} // namespace

MathLabel* makeMarkdownLabel(const QString& markdown, const char* role)
{
    auto* label = new MathLabel(markdown, role, MathLabel::Markup::Markdown);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

TaskPage::TaskPage(LabWork& work, Editor& editor, const Results& results)
    : mWork(work),
      mEditor(editor),
      mResults(results),
      mTask(*work.task()),
      mColumn(makeColumn({makeMarkdownLabel(mTask.text)}, Gap{4}))
{
    setLayout(mColumn);
    mColumn->setContentsMargins(0, 0, 4, 0);
    addPrediction();
    if (!mWork.awaitsPrediction()) {
        mColumn->addWidget(makeLabel(mTask.kind == Kind::Text ? tr("ANSWER") : tr("RUN"), "section"));
        addControls();
        addAnswer();
        addHints();
        addExplanation();
    }
    mColumn->addStretch();
}

QPlainTextEdit* TaskPage::makeWriting(const QString& name, const QString& text, int lines,
                                      const std::function<void(const QString&)>& keep)
{
    auto* editor = withName(new QPlainTextEdit(text), name);
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(lines * fontMetrics().lineSpacing() + 18);
    connect(editor, &QPlainTextEdit::textChanged, this, [editor, keep] { keep(editor->toPlainText()); });
    mColumn->addWidget(editor);
    if (focusProxy() == nullptr)
        setFocusProxy(editor);
    return editor;
}

void TaskPage::addPrediction()
{
    const Answer answer = mWork.answer();
    if (!mWork.awaitsPrediction()) {
        if (!answer.prediction.trimmed().isEmpty())
            mColumn->addWidget(new MathLabel(plainParagraphs(mTask.predict).join(' ') + ' ' +
                                                 tr("You predicted: %1").arg(answer.prediction.trimmed()),
                                             "muted"));
        return;
    }
    addParts(mColumn, {makeLabel(tr("PREDICT"), "section"), makeMarkdownLabel(mTask.predict)});
    QLabel* reminder = makeLabel(tr("Write what you expect first. A rough guess is enough."), "remark", true);
    QPlainTextEdit* editor = makeWriting(tr("Prediction"), answer.prediction, 3, [this](const QString& text) {
        mWork.change([&](Answer& work) { work.prediction = text; });
    });
    editor->setPlaceholderText(tr("A prediction is recorded, and never costs marks."));
    const auto run = [this, editor, reminder] {
        if (editor->toPlainText().trimmed().isEmpty()) {
            reminder->show();
            editor->setFocus();
        } else {
            mWork.begin();
        }
    };
    addParts(mColumn, {{makeButton(tr("Run it"), run, "primary"), Qt::AlignLeft}, reminder});
    reminder->hide();
}

void TaskPage::addControls()
{
    const Lock& lock = mTask.lock;
    const auto isRunsOwn = [&](const QString& key) {
        return std::ranges::any_of(lock.setup.runs, [&](const Run& run) { return run.settings.contains(key); });
    };
    QStringList keys = lock.unlocked;
    keys.removeIf([](const QString& key) { return key.startsWith("study.") || key.startsWith("schemes"); });
    const bool showsRuns = keys.removeIf([&](const QString& key) {
        return key == "runs" || key == mEditor.scenario().methodKey() || isRunsOwn(key);
    }) > 0;
    mColumn->addWidget(
        new SettingsForm(mEditor, mResults, [this, keys, scenario = lock.setup.scenario](const QVariantMap& settings) {
            // This page is still here while the next one's experiment is loaded.
            QStringList shown = mEditor.experiment().scenario == scenario ? keys : QStringList();
            shown.replaceInStrings(QRegularExpression("^steps?$"), settings.contains("step") ? "step" : "steps")
                .removeDuplicates();
            return shown;
        }));
    if (showsRuns || lock.allows("schemes"))
        mColumn->addWidget(new RunsPanel(mEditor, mResults));

    if (lock.allows("schemes"))
        mColumn->addWidget(makeButton(tr("Scheme editor…"), [this] { emit wantsSchemeEditor(); }), 0, Qt::AlignLeft);
    if (!lock.unlocked.isEmpty())
        mColumn->addWidget(
            makeButton(tr("Restore the task's settings"), [this] { mWork.restoreSetup(); }, "link"), 0, Qt::AlignLeft);
}

void TaskPage::addAnswer()
{
    if (mTask.kind == Kind::Text) {
        makeWriting(tr("Answer"), mWork.answer().value, 7, [this](const QString& text) {
            mWork.give(text);
        })->setPlaceholderText(tr("Your instructor will read this."));
        return;
    }
    if (mTask.kind == Kind::Choice)
        addChoices();
    else if (mTask.kind == Kind::Scheme)
        addWrittenScheme();
    else if (!mTask.isAnsweredByExperiment())
        addTypedAnswer();
    mFeedback = withName(new MathLabel, tr("Feedback"));
    mStale = makeLabel({}, "muted", true);
    connect(&mWork, &LabWork::assessed, this, &TaskPage::showAssessment);
    connect(&mEditor, &Editor::workbookChanged, this, &TaskPage::showAssessment, Qt::QueuedConnection);
}

void TaskPage::addTypedAnswer()
{
    mTyped = withName(new QLineEdit(mWork.answer().value), tr("Answer"));
    mTyped->setPlaceholderText(mTask.kind == Kind::Point ? tr("Click on the chart, or type x; y") : tr("A number"));
    connect(mTyped, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.trimmed() != mWork.answer().value.trimmed()) // a stray space must not tie it to other settings
            mWork.give(text);
        showPoint();
    });
    connect(mTyped, &QLineEdit::returnPressed, this, [this] {
        mWasEntered = true;
        mWork.enter();
    });
    mColumn->addLayout(makeRow({makeLabel(tr("Answer")), mTyped, makeLabel(mTask.unit)}));
    setFocusProxy(mTyped);
    if (mTask.kind != Kind::Point)
        return;
    showPoint();
    connect(&mWork, &LabWork::pointChosen, this, [this](const figure::Point& place) {
        mTyped->selectAll(); // unlike setText, this counts as typing, and can be undone
        mTyped->insert(QString::number(place[0], 'g', 5) + "; " + QString::number(place[1], 'g', 5));
    });
    connect(&mWork, &LabWork::pointWithdrawn, mTyped, &QLineEdit::undo);
}

void TaskPage::addWrittenScheme()
{
    auto* writing = new StepEditor;
    writing->setText(mWork.answer().given ? mWork.answer().value : writtenStepOf(mEditor.experiment()));
    writing->standAlone();
    // The run follows the text whenever that is a scheme, and the text follows Undo.
    connect(writing, &StepEditor::edited, this, [this, writing] {
        if (writing->fault().isEmpty())
            mEditor.edit(tr("Change the scheme"),
                         [&](Experiment& experiment) { experiment = withWrittenStep(experiment, writing->text()); });
        mWork.give(writing->text());
    });
    connect(&mEditor, &Editor::experimentChanged, writing,
            [this, writing, shown = writtenStepOf(mEditor.experiment())]() mutable {
                const QString step = writtenStepOf(mEditor.experiment());
                if (mWork.task() == nullptr || mWork.task()->id != mTask.id || std::exchange(shown, step) == step ||
                    step == writing->text())
                    return;
                writing->setText(step);
                mWork.give(step);
            });
    mColumn->addWidget(writing);
    setFocusProxy(writing);
}

void TaskPage::showPoint()
{
    try {
        const std::vector<double> point = typedPoint(mTyped->text());
        mWork.showPoint(figure::Point{point[0], point[1], 0});
    } catch (const InputError&) {
        mWork.showPoint({});
    }
}

void TaskPage::addChoices()
{
    auto* group = new QButtonGroup(this);
    for (const Option& option : mTask.options) {
        const QString number = QString::number(group->buttons().size() + 1);
        const QString text = plainParagraphs(option.text).join(' ');
        auto* button = withName(new QRadioButton, tex::readable(text));
        button->setChecked(mWork.answer().value == number);
        group->addButton(button);
        connect(button, &QRadioButton::toggled, this, [this, number](bool chosen) {
            if (chosen)
                mWork.give(number);
        });
        mColumn->addLayout(makeRow({button, {new OptionLabel(text, *button), 1}}));
    }
    setFocusProxy(group->checkedButton() != nullptr ? group->checkedButton() : group->buttons().first());
}

void TaskPage::addHints()
{
    QBoxLayout* row = makeRow();
    if (mFeedback != nullptr) {
        QToolButton* check = makeButton(tr("Check"), [this] { mWork.check(); }, "primary");
        row->addWidget(check);
        if (focusProxy() == nullptr)
            setFocusProxy(check);
    }
    mHint = makeButton({}, tr("Show a hint"), [this] {
        mWork.change([](Answer& work) { ++work.hints; });
        showHints();
    });
    mColumn->addLayout(addParts(row, {mHint, spacer}));
    if (mFeedback != nullptr) {
        mColumn->addWidget(widgetOf(makeColumn({mFeedback, mStale, spacer}, Gap{4})));
        showAssessment();
    }
    mHints = makeMarkdownLabel({}, "remark");
    mColumn->addWidget(mHints);
    showHints();
}

void TaskPage::showHints()
{
    const int shown = mWork.answer().hints;
    mHint->setText(tr("Hint %1 of %2").arg(std::min<qsizetype>(shown + 1, mTask.hints.size())).arg(mTask.hints.size()));
    mHint->setEnabled(shown < mTask.hints.size());
    mHint->setVisible(!mTask.hints.isEmpty());
    mHints->setWritten(mTask.hints.mid(0, shown).join("\n\n"));
    mHints->setVisible(shown > 0);
}

void TaskPage::addExplanation()
{
    if (mTask.kind != Kind::Text && !mTask.explain.isEmpty()) {
        const int first = mColumn->count();
        addParts(mColumn, {makeLabel(tr("EXPLAIN"), "section"), makeMarkdownLabel(mTask.explain)});
        mExplanation = makeWriting(tr("Explanation"), mWork.answer().explanation, 3, [this](const QString& text) {
            mWork.change([&](Answer& work) { work.explanation = text; });
        });
        // The question often points at the answer, so it waits for one.
        const auto reveal = [this, first, end = mColumn->count()] {
            const Answer answer = mWork.submission().answers[mTask.id];
            for (int i = first; i < end; ++i)
                mColumn->itemAt(i)->widget()->setVisible(answer.given || !answer.explanation.isEmpty());
        };
        reveal();
        connect(&mWork, &LabWork::assessed, this, reveal);
    }
    mColumn->addWidget(makeButton(tr("Go on ›"), tr("Go on"), [this] { mWork.goTo(mWork.page() + 1); }), 0,
                       Qt::AlignRight);
}

void TaskPage::showAssessment()
{
    if (mWork.task() == nullptr || mWork.task()->id != mTask.id)
        return;
    using Verdict = Assessment::Verdict;
    const std::optional<Assessment> assessment = mWork.assessment(mTask);
    const Assessment shown = assessment.value_or(Assessment());
    const bool isStale = mWork.isAnswerStale();
    const bool isRight = shown.verdict == Verdict::Right;
    mStale->setVisible(isStale);
    setRole(*mStale, mWork.sheet().isForMarks ? "warning" : "muted");
    if (isStale) {
        mStale->setText((isRight ? tr("Your right answer is kept with the settings that you had then.")
                                 : tr("Your answer is stored with the settings that you had then. If these are your "
                                      "answer, check again.")) +
                        recordedSettings());
    }

    // Feedback that no longer applies leaves its room, or the box below would jump from under the pointer.
    QWidget& room = *mFeedback->parentWidget();
    if (!assessment || (isStale && !isRight)) {
        room.setMinimumHeight(mFeedback->text().isEmpty() ? room.minimumHeight() : room.height());
        mFeedback->hide();
        mFeedback->setWritten({});
        return;
    }
    room.setMinimumHeight(0);
    mFeedback->show();
    mFeedback->setWritten((QStringList{verdictText(shown.verdict) + '.'} + shown.feedback).join('\n'));
    const char* notRight = shown.verdict == Verdict::Recorded ? "remark" : "warning";
    setRole(*mFeedback, isRight ? "success" : notRight);
    scrollIntoView(*mFeedback);
    // What is typed next is the explanation, and must not spoil a right or recorded answer.
    const bool isDone = isRight || shown.verdict == Verdict::Recorded;
    if (std::exchange(mWasEntered, false) && isDone && mTyped->hasFocus() && mExplanation != nullptr) {
        mExplanation->show();
        mExplanation->setFocus();
    }
}

QString TaskPage::recordedSettings() const
{
    try {
        const QString changes = changesText(mEditor.registry(), mEditor.experiment(), mWork.answer().experiment);
        return changes.isEmpty() ? QString() : '\n' + tr("Recorded: %1").arg(changes);
    } catch (const InputError&) {
        return {}; // the fault in the settings is shown beside them
    }
}

} // namespace pursuit::lab
