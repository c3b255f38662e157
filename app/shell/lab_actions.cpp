#include "app/shell/lab_actions.h"

#include "app/export/lab_documents.h"
#include "app/export/sharing.h"
#include "app/lab/remembered.h"
#include "app/marking/handing_out.h"
#include "app/shell/dialogs.h"
#include "app/shell/export_actions.h"
#include "app/shell/file_actions.h"
#include "app/shell/lab_check_dialog.h"
#include "app/shell/marking_dialog.h"
#include "app/shell/student_dialog.h"

#include <QDir>
#include <QMenu>

namespace pursuit {

using namespace lab;

namespace {

bool differsFromProgress(const Registry& registry, const Lab& lab, const TomlDocument& document)
{
    const QString student = submissionHeader(document).student;
    const Sheet sheet = sheetFor(registry, lab, student);
    const Submission opened = readSubmission(registry, document, sheet);
    try {
        const Submission saved = readFittingWork(registry, readToml(progressPath(lab.id, student)), sheet).submission;
        return !saved.answers.isEmpty() && saved.answers != opened.answers;
    } catch (const InputError&) {
        return false; // there is none that could be chosen
    }
}

} // namespace

LabActions::LabActions(const Registry& registry, LabWork& work, FileActions& files, ExportActions& exports,
                       QWidget& window)
    : mRegistry(registry), mWork(work), mFiles(files), mExports(exports), mWindow(window)
{
    connect(&work, &LabWork::answerInDoubt, this, &LabActions::askWhichSettings);
}

void LabActions::askWhichSettings(const std::function<void()>& then)
{
    const auto recordFirst = [this, then] {
        mWork.check();
        then();
    };
    QString question =
        tr("You have changed the settings since your answer was recorded. Which settings should be marked?");
    const Experiment recorded = mWork.answer().experiment;
    try {
        const QString shown = changesText(mRegistry, recorded, mWork.shownExperiment());
        const QString kept = changesText(mRegistry, mWork.shownExperiment(), recorded);
        if (!shown.isEmpty() && !kept.isEmpty())
            question += "\n\n" + tr("On screen: %1\nRecorded: %2").arg(shown, kept);
    } catch (const InputError& error) {
        question += "\n\n" + error.message();
    }
    ask(&mWindow, tr("Your answer"), question,
        {{tr("Those on &screen"), recordFirst}, {tr("Those &recorded"), then}, cancelling()}, Default::Last);
}

void LabActions::fillMenu(QMenu& menu)
{
    menu.addAction(tr("&Open a lab or a submission…"), this, [this] { open({}); });
    menu.addSeparator();
    const QList<QAction*> inLab{
        menu.addAction(tr("&Next page"), QKeySequence("Alt+Right"), this, [this] { mWork.goTo(mWork.page() + 1); }),
        menu.addAction(tr("&Previous page"), QKeySequence("Alt+Left"), this, [this] { mWork.goTo(mWork.page() - 1); }),
        menu.addAction(tr("Save the file to &hand in…"), this, &LabActions::handIn),
        menu.addAction(tr("Lab &report as PDF…"), this, &LabActions::exportReport),
        menu.addAction(tr("&Leave the lab"), this, [this] { mWork.settleAnswer([this] { mWork.close(); }); })};
    menu.addSeparator();
    menu.addAction(tr("&Check a lab of your own…"), this, [this] {
        platform::askToOpen(&mWindow, {tr("Your copy of the lab"), tr("Labs (*.toml)")},
                            [this](const QString& path) { showDialog(new LabCheckDialog(mRegistry, path, &mWindow)); });
    });
    QMenu* variants = menu.addMenu(tr("Make a &variant for marks"));
    connect(variants, &QMenu::aboutToShow, this, [this, variants] {
        for (const Lab& lab : variants->isEmpty() ? bundledLabs() : std::vector<Lab>())
            variants->addAction(lab.title + "…", this, [this, lab] { makeVariant(lab); });
    });
    menu.addAction(tr("&Mark a class…"), this, [this] { showDialog(new MarkingDialog(mRegistry, &mWindow)); });
    const auto enable = [this, inLab] {
        for (QAction* action : inLab)
            action->setEnabled(mWork.isOpen());
    };
    enable();
    connect(&mWork, &LabWork::pageChanged, this, enable);
}

void LabActions::makeVariant(const Lab& lab)
{
    const platform::FileRequest request{tr("Save your own copy, with the answers"), tr("Labs (*.toml)"),
                                        lab.id + "-instructor"};
    platform::askToSave(&mWindow, request, [this, lab](const QString& path) {
        if (!reportingFaults(&mWindow, [&] { writeVariant(mRegistry, lab, path); }))
            return;
        platform::deliver(path);
        showDialog(new LabCheckDialog(mRegistry, path, &mWindow));
    });
}

Lab LabActions::readLab(const QString& name) const
{
    Lab lab = findLab(name);
    // A browser is given files, and cannot look at those beside them.
    QStringList missing = platform::isBrowser ? filesNamedIn(mRegistry, lab.document) : QStringList();
    missing.removeIf([&](const QString& file) { return QFileInfo(lab.document.path).dir().exists(file); });
    if (!missing.isEmpty())
        throw InputError(
            tr("%1 needs these files too: %2. Choose or drop them all together.").arg(name, missing.join(", ")));
    return lab;
}

// NOLINTNEXTLINE(misc-no-recursion): once, with the name that was asked for
void LabActions::open(const QString& name)
{
    if (name.isEmpty()) {
        platform::askToOpen(&mWindow,
                            {tr("Open a lab or a submission"), tr("Labs and submissions (*.toml);;All files (*)")},
                            std::bind_front(&LabActions::open, this));
        return;
    }
    reportingFaults(&mWindow, [&] {
        if (QFileInfo(name).isFile() && isSubmission(readToml(name)))
            resume(readToml(name));
        else
            start(readLab(name));
    });
}

void LabActions::openAs(const QString& name, const QString& student)
{
    reportingFaults(&mWindow, [&] {
        mWork.open(findLab(name), student, {});
        protectFiles();
    });
}

void LabActions::start(const Lab& lab)
{
    rememberLabFile(lab);
    auto* dialog = new StudentDialog(lab, &mWindow);
    connect(dialog, &QDialog::accepted, this, [this, lab, dialog] {
        mFiles.offerToSave([this, lab, student = dialog->student(), name = dialog->name()] {
            rememberStart({lab.id, student.simplified(), name});
            reportingFaults(&mWindow, [&] {
                mWork.open(lab, student, name);
                protectFiles();
            });
        });
    });
    showDialog(dialog);
}

void LabActions::resume(const TomlDocument& document)
{
    const QString id = submissionHeader(document).labId;
    const auto goOn = [this, document](const QString& source) {
        mFiles.offerToSave(
            [this, source, document] { reportingFaults(&mWindow, [&] { resumeIn(source, document); }); });
    };
    const platform::FileRequest request{tr("Where is the lab \"%1\"?").arg(id), tr("Labs (*.toml)")};
    const auto search = [this, request, goOn] { platform::askToOpen(&mWindow, request, goOn); };
    if (const QString source = rememberedLabFiles().value(id); QFileInfo(source).isFile())
        goOn(source);
    else if (idsOf(bundledLabs()).contains(id))
        goOn(id);
    else if (platform::isBrowser) // its file chooser has no title
        ask(&mWindow, request.title,
            tr("This submission is for the lab \"%1\". Open that lab's link first, or choose its file.").arg(id),
            {{tr("&Choose the file…"), search}, cancelling()});
    else
        search();
}

void LabActions::resumeIn(const QString& source, const TomlDocument& document)
{
    const Submission header = submissionHeader(document);
    const Lab lab = readLab(source);
    if (lab.id != header.labId)
        throw InputError(
            tr(R"(%1 is the lab "%2", and the submission is for "%3".)").arg(source, lab.id, header.labId));
    const auto goOnFrom = [this, lab, header, path = document.path](const std::optional<TomlDocument>& earlier) {
        reportingFaults(&mWindow, [&] {
            mWork.open(lab, header.student, header.name, earlier);
            protectFiles(path);
        });
    };
    if (!differsFromProgress(mRegistry, lab, document)) {
        goOnFrom(document);
        return;
    }
    // A browser's copy of a file has the time at which it was opened.
    const QString fileTime = platform::isBrowser && header.handedIn.isValid()
                                 ? QLocale().toString(header.handedIn.toLocalTime(), QLocale::ShortFormat)
                                 : modifiedAt(document.path);
    ask(&mWindow, tr("Two versions of this work"),
        tr("This computer has other work by %1 on this lab, saved on %2. The file is from %3. Which do you "
           "want to go on with?")
            .arg(whoIs(header), modifiedAt(progressPath(lab.id, header.student)), fileTime),
        {{tr("The work on this &computer"), [goOnFrom] { goOnFrom(std::nullopt); }},
         {tr("The &file"), [goOnFrom, document] { goOnFrom(document); }},
         cancelling()});
}

void LabActions::protectFiles(const QString& path)
{
    const Sheet& sheet = mWork.sheet();
    mFiles.setSources(
        sourcesOf(mRegistry, sheet, {.files = {path, mWork.handInPath(), progressPath(sheet.labId, sheet.student)}}));
}

void LabActions::handIn()
{
    mWork.settleAnswer([this] { saveSubmission(); });
}

void LabActions::exportReport()
{
    mWork.settleAnswer([this] { saveReport(); });
}

void LabActions::saveSubmission()
{
    const Sheet& sheet = mWork.sheet();
    const QFileInfo last(mWork.handInPath());
    const QString name =
        last.exists() ? last.dir().filePath(last.completeBaseName()) : fileStem(sheet.labId + ' ' + sheet.student);
    const platform::FileRequest request{tr("Save the file to hand in"), tr("Submission (*.toml)"), name};
    platform::askToSave(&mWindow, request, [this](const QString& path) {
        reportingFaults(&mWindow, [&] {
            if (isLabFile(path) && isLab(readToml(path)))
                throw InputError(tr("%1 is the lab itself. Choose another name.").arg(path));
            mWork.handIn(path);
            platform::deliver(path);
            protectFiles();
            emit announced(mWork.handInState());
        });
    });
}

void LabActions::saveReport()
{
    const auto writer = [&registry = mRegistry, sheet = mWork.sheet(), submission = dated(mWork.submission())](
                            const QString& file, const Progress& progress, const Sources& sources) {
        const Output output(file, {"pdf"}, sources);
        writeDocument(labReport(registry, sheet, submission, progress), output, progress);
        return QStringList();
    };
    const QString name = fileStem(mWork.sheet().labId + ' ' + mWork.sheet().student);
    platform::askToSave(&mWindow, {tr("Save the lab report"), tr("PDF (*.pdf)"), name},
                        [this, writer](const QString& path) { mExports.write(path, writer); });
}

} // namespace pursuit
