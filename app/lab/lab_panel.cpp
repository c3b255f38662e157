#include "app/lab/lab_panel.h"

#include "app/export/lab_documents.h"
#include "app/lab/remembered.h"
#include "app/lab/task_page.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/tex/passages.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QFile>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QToolButton>

namespace pursuit::lab {

namespace {

std::vector<Lab> knownLabs()
{
    std::vector<Lab> labs = bundledLabs();
    for (const QString& path : rememberedLabFiles()) {
        try {
            labs.push_back(labFrom(readToml(path)));
        } catch (const InputError&) {
            continue; // it has been moved since
        }
    }
    return labs;
}

} // namespace

LabPanel::LabPanel(LabWork& work, Editor& editor, const Results& results)
    : mWork(work),
      mEditor(editor),
      mResults(results),
      mPages(makeComboBox(tr("Page of the lab"))),
      mTitle(new MathLabel({}, "heading")),
      mStudent(makeLabel({}, "muted", true)),
      mFault(makeLabel({}, "banner", true)),
      mScroll(makeScrollArea(new QWidget))
{
    QBoxLayout* row =
        makeRow({makeButton("‹", tr("Previous page of the lab"), [this] { mWork.goTo(mWork.page() - 1); }),
                 {mPages, 1},
                 makeButton("›", tr("Next page of the lab"), [this] { mWork.goTo(mWork.page() + 1); })});
    mNavigation = widgetOf(makeColumn({mStudent, row}, Gap{2}));
    setLayout(makeColumn({mNavigation, mFault, mTitle, {mScroll, 1}}));
    mFault->hide();
    connect(mPages, &QComboBox::activated, &work, &LabWork::goTo);
    connect(&work, &LabWork::leavingPage, this, [] {
        if (QWidget* typedIn = QApplication::focusWidget())
            typedIn->clearFocus(); // which enters what is half typed
    });
    connect(&work, &LabWork::pageChanged, this, &LabPanel::showPage);
    connect(&work, &LabWork::assessed, this, &LabPanel::showProgress);
    connect(&work, &LabWork::answerInDoubt, this, &LabPanel::showProgress); // the list of pages has already moved on
    connect(&work, &LabWork::failed, this, [this](const QString& message) { showOrHide(*mFault, message); });
}

void LabPanel::focusPage()
{
    if (mFirstFocus != nullptr)
        mFirstFocus->setFocus();
}

void LabPanel::showEvent(QShowEvent* /*event*/)
{
    // The catalogue reads every lab, so it is not made until it is looked at.
    if (mScroll->widget()->layout() == nullptr)
        showPage();
}

void LabPanel::showPage()
{
    QWidget* old = mScroll->takeWidget();
    old->blockSignals(true);
    for (const QObject* source : std::initializer_list<const QObject*>{&mWork, &mEditor})
        source->disconnect(old);
    old->setParent(this);
    old->hide();
    old->deleteLater(); // one of its own buttons may have asked for this

    QWidget* page = nullptr;
    if (!mWork.isOpen()) {
        mTitle->setWritten(tr("Guided labs"));
        page = makeCatalogue();
    } else if (mWork.task() != nullptr) {
        mTitle->setWritten(mWork.task()->title);
        auto* task = new TaskPage(mWork, mEditor, mResults);
        connect(task, &TaskPage::wantsSchemeEditor, this, &LabPanel::wantsSchemeEditor);
        page = task;
    } else {
        mTitle->setWritten(mWork.sheet().title);
        page = mWork.page() == 0 ? makeAims() : makeHandIn();
    }
    mScroll->setWidget(page);
    page->setAutoFillBackground(false);
    page->show();
    // A page names its first control by a proxy. Left in place, that would catch Tab on its way round the window.
    mFirstFocus = page->focusProxy();
    page->setFocusProxy(nullptr);
    if (isVisible())
        focusPage();
    mStudent->setText(whoIs(mWork.submission()));
    mNavigation->setVisible(mWork.isOpen());
    mFault->hide();
    showProgress();
}

void LabPanel::showProgress()
{
    ComboItems pages{{tr("Aims"), 0}};
    for (const Task& task : mWork.sheet().tasks) {
        const Answer answer = mWork.submission().answers[task.id];
        const QString title =
            answer.given && isReadable(task, answer) ? tr("Task %1 of %2, answered") : tr("Task %1 of %2");
        pages.append({title.arg(pages.size()).arg(mWork.sheet().tasks.size()), static_cast<int>(pages.size())});
    }
    pages.append({tr("Hand in"), mWork.lastPage()});
    fillComboBox(*mPages, pages, mWork.page());
}

QWidget* LabPanel::makeCatalogue()
{
    QListWidget* list = makeList(tr("List of labs"));
    list->setSpacing(2);
    const std::vector<Lab> labs = knownLabs();
    const LastStart last = lastStart();
    for (const Lab& lab : labs) {
        QString title = QString("%1. %2").arg(list->count() + 1).arg(tex::readable(lab.title));
        if (lab.minutes > 0)
            title = tr("%1 (%2 min)").arg(title, QString::number(lab.minutes));
        if (lab.isForMarks)
            title = tr("%1, for marks").arg(title);
        const bool isStarted = QFile::exists(progressPath(lab.id, last.student));
        list->addItem(isStarted ? tr("%1, started").arg(title) : title);
    }
    auto* topic = new MathLabel({}, "remark");
    connect(list, &QListWidget::currentRowChanged, topic, [topic, labs](int row) {
        topic->setWritten(row < 0 ? QString() : plainParagraphs(labs[row].document.root["aims"].toString()).join('\n'));
    });
    list->setCurrentRow(static_cast<int>(std::max<qsizetype>(idsOf(labs).indexOf(last.labId), 0)));
    const auto start = [this, list, labs] { emit wantsLab(labs.at(list->currentRow()).document.path); };
    connect(list, &QListWidget::itemActivated, this, start);
    QBoxLayout* column =
        makeColumn({makeLabel(tr("Labs are short experiments, on numbers that are yours alone."), "muted", true),
                    {list, 1},
                    topic,
                    {makeButton(tr("Start or resume"), start, "primary"), Qt::AlignLeft},
                    {makeButton(tr("Open a lab file…"), [this] { emit wantsLab({}); }), Qt::AlignLeft}});
    QWidget* page = widgetOf(column);
    page->setFocusProxy(list);
    return page;
}

QWidget* LabPanel::makeAims()
{
    const Sheet& sheet = mWork.sheet();
    QToolButton* start = makeButton(tr("Begin"), [this] { mWork.goTo(1); }, "primary");
    QBoxLayout* column = makeColumn(
        {makeLabel((durationSentence(sheet) + ' ' + purposeSentence(sheet)).trimmed(), "muted", true),
         makeMarkdownLabel(sheet.aims),
         makeLabel(tr("Your work is saved as you go. Checks and hints cost nothing. F2 explains the words."), "muted",
                   true),
         makeLabel(tr("Where a task asks for digits, it means significant digits: 0.0042 has two."), "muted", true)});
    QWidget* page = widgetOf(addParts(column, {{start, Qt::AlignLeft}, spacer}));
    page->setFocusProxy(start);
    return page;
}

QWidget* LabPanel::makeHandIn()
{
    QBoxLayout* column = makeColumn({makeLabel(tr("Your own checks so far:"), "muted", true)});
    QWidget* page = widgetOf(column);
    for (const Task& task : mWork.sheet().tasks) {
        QLabel* line = makeLabel({}, nullptr, true);
        const auto show = [this, line, task, number = column->count()] {
            const std::optional<Assessment> assessment = mWork.assessment(task);
            const Assessment::Verdict verdict = assessment.value_or(Assessment()).verdict;
            const Answer answer = mWork.submission().answers[task.id];
            const bool unexplained = answer.given && task.kind != Task::Kind::Text && !task.explain.isEmpty() &&
                                     answer.explanation.trimmed().isEmpty();
            QString state = assessment ? verdictText(verdict) : "…";
            if (assessment && assessment->isUnreadable)
                state = tr("Cannot be read: mend it");
            line->setText(QString("%1. %2\n%3")
                              .arg(QString::number(number), tex::readable(task.title),
                                   unexplained ? tr("%1. No explanation yet.").arg(state) : state));
            const bool isOpen = !assessment || verdict == Assessment::Verdict::Recorded;
            const char* judged = verdict == Assessment::Verdict::Right ? "success" : "warning";
            setRole(*line, isOpen ? "remark" : judged);
        };
        show();
        connect(&mWork, &LabWork::assessed, page, show);
        column->addWidget(line);
    }
    QToolButton* handIn = makeButton(tr("Save the file to hand in…"), [this] { emit wantsHandIn(); }, "primary");
    QLabel* state = makeLabel(mWork.handInState(), "heading", true);
    connect(&mWork, &LabWork::assessed, page, [this, state] { state->setText(mWork.handInState()); });
    addParts(column, {state,
                      {handIn, Qt::AlignLeft},
                      {makeButton(tr("Lab report as PDF…"), [this] { emit wantsReport(); }), Qt::AlignLeft},
                      {makeButton(tr("Leave the lab"), [this] { mWork.close(); }), Qt::AlignLeft},
                      spacer});
    page->setFocusProxy(handIn);
    return page;
}

} // namespace pursuit::lab
