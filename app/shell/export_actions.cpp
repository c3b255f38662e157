#include "app/shell/export_actions.h"

#include "app/export/export.h"
#include "app/export/output.h"
#include "app/shell/compose_dialog.h"
#include "app/shell/dialogs.h"
#include "app/shell/export_dialog.h"
#include "app/shell/file_actions.h"
#include "app/shell/report_dialog.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "core/plots/views.h"
#include "core/study/summary.h"

namespace pursuit {

ExportActions::ExportActions(Editor& editor, CurrentView& currentView, const Results& results, FileActions& files,
                             QWidget& window)
    : mEditor(editor), mView(currentView), mResults(results), mFiles(files), mWindow(window)
{
    connect(
        &mExporting, &Job::failed, this, [this](const QString& message) { showFault(&mWindow, message); },
        Qt::QueuedConnection);
    // Queued, so that the window is on show.
    connect(&files, &FileActions::openedComposedFigure, this, &ExportActions::composeFigure, Qt::QueuedConnection);
}

void ExportActions::exportFigure()
{
    const QString& view = mView.state().view;
    // The figure that was opened is offered its own name again, and any other view a name of its own.
    const DocumentForm opened = mFiles.sources().form;
    const QString plainView = opened.isExport() ? opened.view : ViewState().view;
    auto* dialog = new ExportDialog(mEditor, mView, mResults,
                                    mFiles.suggestedName() + (view == plainView ? QString() : '-' + view), &mWindow);
    showDialog(dialog, [this, dialog] {
        if (dialog->isWorthKeeping())
            mEditor.editWorkbook(tr("Change the figure's style"),
                                 [&](Workbook& workbook) { workbook = dialog->workbook(); });
        write(dialog->path(), std::bind_front(exportView, std::cref(mEditor.registry()), mEditor.workbook()));
        if (dialog->result() == ExportDialog::wantsComposer)
            openComposer(dialog->workbook().figure);
        else if (dialog->result() == ExportDialog::wantsComposedFigures)
            composeFigure();
    });
}

void ExportActions::composeFigure()
{
    openComposer({});
}

void ExportActions::openComposer(const std::optional<FigureStyle>& ofNewFigure)
{
    if (mEditor.lock()) {
        emit announced(tr("A figure cannot be composed while a lab's task sets the experiment."));
        return;
    }
    const std::shared_ptr<const Comparison>& solved = mResults.comparison();
    const std::vector<Panel> shown = solved && solved->runs.front().spec.scenario == &mEditor.scenario()
                                         ? panelsOf(*solved, mView.state())
                                         : std::vector{Panel{mView.state()}};
    const bool isNew = ofNewFigure || mEditor.workbook().figures.empty();
    if (isNew && !reportingFaults(&mWindow, [&] { ComposeDialog::addShownFigure(mEditor, shown, ofNewFigure); }))
        return;
    auto* dialog = new ComposeDialog(mEditor, mFiles, *this, shown, &mWindow);
    if (isNew) {
        // A figure that was only looked at is not kept. The dialog needs it for as long as it exists.
        const auto withdraw = [&history = mEditor.undoStack(), added = mEditor.undoStack().index()] {
            if (history.index() == added && !history.isClean())
                history.undo();
        };
        connect(dialog, &ComposeDialog::closedWithNoExport, this, [this, dialog, withdraw] {
            connect(dialog, &QObject::destroyed, this, withdraw, Qt::QueuedConnection);
        });
    }
    showDialog(dialog);
}

void ExportActions::exportReport()
{
    auto* dialog = new ReportDialog(mEditor, mFiles.suggestedName(), &mWindow);
    showDialog(dialog, [this, dialog] {
        mEditor.editWorkbook(tr("Change the report"), [&](Workbook& workbook) { workbook = dialog->workbook(); });
        Workbook shown = mEditor.workbook();
        ViewState view = shown.view;
        view.camera = mView.state().camera;
        for (const auto part : {&ViewState::first, &ViewState::beside, &ViewState::plot, &ViewState::against})
            view.*part = mView.state().*part;
        view.fitsRuns = mView.state().fitsRuns;
        setFigureView(shown, view);
        write(dialog->path(), std::bind_front(pursuit::exportReport, std::cref(mEditor.registry()), shown));
    });
}

/// Only what the window does not show already, which is what a file of numbers lacks.
void ExportActions::showRemarksOnData(const QString& path, QStringList remarks)
{
    const QString kind = Output::kindOf(path);
    if ((kind != "csv" && kind != "geojson") || !mResults.comparison() ||
        !findView(*mResults.comparison(), mView.state().view).compares())
        return;
    for (const QString& shown : warningLines(*mResults.comparison()))
        remarks.removeAll(shown);
    if (!remarks.isEmpty())
        showFault(&mWindow, remarks.join('\n'));
}

void ExportActions::write(const QString& path, const Writer& writer)
{
    if (path.isEmpty())
        return;
    // Newer work would stop the older, and its file would never appear.
    if (mExporting.isBusy()) {
        showFault(&mWindow, tr("Another export is still under way. Wait for it, or cancel it with Esc."));
        return;
    }
    mExporting.start(
        [path, writer, read = mFiles.sources()](const Progress& progress) { return writer(path, progress, read); },
        [this, path](const QStringList& remarks) {
            platform::deliver(path);
            emit announced(tr("Wrote %1").arg(path));
            showRemarksOnData(path, remarks);
        });
}

} // namespace pursuit
