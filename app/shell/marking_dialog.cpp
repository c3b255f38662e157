#include "app/shell/marking_dialog.h"

#include "app/lab/answers_page.h"
#include "app/lab/class_list.h"
#include "app/marking/class_tables.h"
#include "app/shell/dialogs.h"
#include "app/shell/marking_form.h"
#include "app/views/table_view.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>

namespace pursuit {
namespace {

QWidget* tabPage(std::initializer_list<LayoutPart> parts)
{
    QBoxLayout* column = makeColumn(parts);
    column->setContentsMargins(8, 8, 8, 8);
    return widgetOf(column);
}

/// The marks can change while the page shows: they are written, or points that were just typed are saved.
void keepCurrent(QWidget& page, const lab::MarkingWork& work, const std::function<void()>& refresh)
{
    onEvent(page, {QEvent::Show}, refresh);
    const auto refreshIfShown = [&page, refresh] {
        if (page.isVisible())
            refresh();
    };
    QObject::connect(&work, &lab::MarkingWork::fileChanged, &page, refreshIfShown);
    QObject::connect(&work, &lab::MarkingWork::classChanged, &page, refreshIfShown);
}

QWidget* makeLessonsPage(const lab::MarkingWork& work)
{
    auto* mistakes = new TableView(MarkingDialog::tr("How the class did"));
    auto* predictions = new TableView(MarkingDialog::tr("Predictions against outcomes"));
    QWidget* page = makeScrollArea(tabPage({makeLabel(mistakes->accessibleName(), "heading"), mistakes,
                                            makeLabel(predictions->accessibleName(), "heading"), predictions, spacer}));
    keepCurrent(*page, work, [=, &work] {
        mistakes->setTable(lab::classTable(work.marks()));
        predictions->setTable(lab::predictionsTable(work.marks()));
    });
    return page;
}

QWidget* makeNotesPage(const lab::MarkingWork& work)
{
    auto* notes = withName(new QPlainTextEdit, MarkingDialog::tr("Notes"));
    notes->setReadOnly(true);
    notes->setPlaceholderText(MarkingDialog::tr("Nothing needs a second look."));
    keepCurrent(*notes, work, [notes, &work] {
        notes->setPlainText(platform::withShownPaths(lab::markingRemarks(work.marks()).join("\n\n")));
    });
    return tabPage({notes});
}

} // namespace

MarkingDialog::MarkingDialog(const Registry& registry, QWidget* parent)
    : QDialog(parent),
      mRegistry(registry),
      mTabs(withName(new QTabWidget, tr("Pages of marking"))),
      mForm(new MarkingForm),
      mBar(withName(new QProgressBar, tr("Progress"))),
      mStatus(withName(makeLabel({}, nullptr, true), tr("Status")))
{
    setWindowTitle(tr("Mark a class"));
    resize(QSize(1180, 660).boundedTo(screen()->availableSize() - QSize(20, 50)));
    mTabs->addTab(tabPage({mForm}), tr("Files"));
    mStatus->setMinimumWidth(1); // a long path must not widen the window
    mStatus->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    mOpen = buttons->addButton(tr("Read the summary"), QDialogButtonBox::ResetRole);
    mMark = buttons->addButton(tr("Mark"), QDialogButtonBox::ActionRole);
    mWrite = buttons->addButton(tr("Write the marks"), QDialogButtonBox::ActionRole);
    mCancel = new QPushButton(tr("Cancel"));
    addParts(new QVBoxLayout(this), {{mTabs, 1}, mStatus, makeRow({mBar, mCancel}), buttons});
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false); // Enter belongs to the pages
    mForm->setFocus();

    auto* polling = new QTimer(this);
    connect(polling, &QTimer::timeout, this, [this] { mBar->setValue(static_cast<int>(100 * mMarking.progress())); });
    polling->start(100);
    connect(mMark, &QPushButton::clicked, this, &MarkingDialog::mark);
    connect(mForm, &MarkingForm::entered, mMark, &QPushButton::click);
    connect(mWrite, &QPushButton::clicked, this, &MarkingDialog::write);
    connect(mCancel, &QPushButton::clicked, this, [this] {
        mMarking.cancel();
        mIsClosing = false;
        showStatus(tr("Cancelled. The marks are as they were."), false);
    });
    connect(mOpen, &QPushButton::clicked, this, [this] {
        const QString summary =
            QFileInfo(lab::GradePaths(mWork->automatic().request).feedback.summary).absoluteFilePath();
        if (!platform::showPage(summary))
            showFault(this, tr("No browser could be started. The summary is in %1.").arg(summary));
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(mForm, &MarkingForm::changed, this, &MarkingDialog::showButtons);
    connect(&mMarking, &Job::busyChanged, this, &MarkingDialog::showButtons);
    connect(&mMarking, &Job::failed, this, [this](const QString& message) { showStatus(message, true); });
    showButtons();
}

void MarkingDialog::showStatus(const QString& text, bool isFault)
{
    mStatus->setText(platform::withShownPaths(text));
    setRole(*mStatus, isFault ? "fault" : "");
}

void MarkingDialog::showButtons()
{
    const bool isBusy = mMarking.isBusy();
    mBar->setVisible(isBusy);
    mCancel->setVisible(isBusy);
    mMark->setText(mWork == nullptr ? tr("Mark") : tr("Mark again"));
    mMark->setEnabled(!isBusy && mForm->isComplete());
    mWrite->setVisible(mWork != nullptr);
    mWrite->setEnabled(!isBusy && needsWriting());
    mOpen->setEnabled(mWork != nullptr);
}

bool MarkingDialog::needsWriting() const
{
    return mWork != nullptr && (mWork->hasUnwritten() || mAwaitsDownload);
}

bool MarkingDialog::saveTyped()
{
    if (mAnswers == nullptr || mAnswers->save())
        return true;
    mTabs->setCurrentWidget(mAnswers->parentWidget());
    return false;
}

void MarkingDialog::done(int result)
{
    // After a failure, a second try closes it. The judgements themselves are saved, and the next marking has them.
    const bool isFirstTry = !mIsClosing || mMarking.isBusy();
    const bool isSaved = saveTyped();
    mIsClosing = true;
    if (isFirstTry && !isSaved)
        return;
    if (isFirstTry && needsWriting())
        write();
    else
        QDialog::done(result);
}

void MarkingDialog::mark()
{
    mIsClosing = false;
    try {
        if (saveTyped())
            mForm->askForRequest(std::bind_front(&MarkingDialog::markAs, this));
    } catch (const InputError& error) {
        showStatus(error.message(), true);
    }
}

void MarkingDialog::markAs(const lab::MarkingRequest& request)
{
    removePages(); // so that nothing is judged while the review is being read
    showStatus(tr("Marking…"), false);
    mMarking.start(
        [&registry = mRegistry, request](const Progress& progress) {
            const lab::MarkedClass marked = lab::markClass(registry, request, progress.part(lab::shareOfMarking));
            return std::pair(marked, lab::writeGrades(registry, marked, progress.part(1 - lab::shareOfMarking)));
        },
        [this](const std::pair<lab::MarkedClass, lab::ClassMarks>& result) {
            reportingFaults(this, [&] { showClass(result.first, result.second); });
        });
}

void MarkingDialog::write()
{
    if (!saveTyped())
        return;
    showStatus(tr("Writing the marks…"), false);
    mMarking.start([&registry = mRegistry, marked = mWork->automatic()](
                       const Progress& progress) { return lab::writeGrades(registry, marked, progress); },
                   [this, judgements = mWork->judgementCount()](const lab::ClassMarks& written) {
                       mWork->takeWritten(written, judgements);
                       deliver();
                       showWritten();
                       if (mIsClosing && !mWork->hasUnwritten())
                           QDialog::done(Rejected);
                   });
}

void MarkingDialog::removePages()
{
    mTabs->setCurrentIndex(0);
    while (mTabs->count() > 1)
        delete mTabs->widget(1);
    mAnswers = nullptr;
    delete std::exchange(mWork, nullptr);
}

void MarkingDialog::showClass(const lab::MarkedClass& marked, const lab::ClassMarks& written)
{
    mWork = new lab::MarkingWork(mRegistry, marked, written);
    mWork->setParent(this);
    auto* list = new lab::ClassList(*mWork);
    mAnswers = new lab::AnswersPage(*mWork);
    mTabs->addTab(tabPage({list, makeLabel(tr("Double-click a mark to see the answer, and to change it."), "muted")}),
                  tr("Class"));
    mTabs->addTab(tabPage({mAnswers}), tr("Answers"));
    mTabs->addTab(makeLessonsPage(*mWork), tr("Teach again"));
    mTabs->addTab(makeNotesPage(*mWork), {});
    mTabs->setCurrentIndex(1);
    connect(list, &lab::ClassList::chosen, this, [this](std::size_t file, std::size_t task) {
        mAnswers->goTo(file, task);
        mTabs->setCurrentWidget(mAnswers->parentWidget());
        mAnswers->setFocus();
    });
    connect(mWork, &lab::MarkingWork::fileChanged, this, [this] {
        mIsClosing = false;
        showStatus(lab::tallySentence(mWork->marks()) + ' ' +
                       tr("Your changes are saved. They go into the marks and the feedback when you write the marks, "
                          "or close this window."),
                   false);
        showButtons();
    });
    mAwaitsDownload = platform::isBrowser; // a download now would be an unfinished gradebook under the final name
    showWritten();
}

void MarkingDialog::deliver()
{
    const QString& output = mWork->automatic().request.output;
    if (const QString& review = mWork->review().path(); platform::isBrowser) {
        // It lets the marking go on at another computer.
        const QString copy = QFileInfo(output).dir().filePath(QFileInfo(review).fileName());
        QFile::remove(copy);
        QFile::copy(review, copy);
    }
    platform::deliver(output);
    mAwaitsDownload = false;
}

void MarkingDialog::showWritten()
{
    const lab::ClassMarks& marks = mWork->marks();
    const lab::MarkingRequest& request = mWork->automatic().request;
    const QString unmarked = lab::unmarkedSentence(marks);
    const QString wrote =
        QFile::exists(request.feedbackZip) ? request.output + ", " + request.feedbackZip : request.output;
    const QString state =
        mAwaitsDownload ? tr("“Write the marks” downloads the marks so far.") : tr("Wrote %1").arg(wrote);
    showStatus((unmarked + '\n' + lab::tallySentence(marks) + ' ' + state).trimmed(), !unmarked.isEmpty());
    mTabs->setTabText(mTabs->count() - 1, tr("Notes (%1)").arg(lab::markingRemarks(marks).size()));
    showButtons();
}

} // namespace pursuit
