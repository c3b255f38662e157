#include "app/shell/compose_dialog.h"

#include "app/compose/figure_canvas.h"
#include "app/compose/figure_sidebar.h"
#include "app/export/export.h"
#include "app/shell/dialogs.h"
#include "app/shell/export_actions.h"
#include "app/shell/file_actions.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/base/tr.h"
#include "core/experiment/tex_faults.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QTextDocument>
#include <QToolButton>

namespace pursuit {
namespace {

std::size_t figureToOpen(const Workbook& workbook)
{
    const auto named = std::ranges::find(workbook.figures, workbook.exportedFigure, &ComposedFigure::name);
    return named == workbook.figures.end() ? workbook.figures.size() - 1 : named - workbook.figures.begin();
}

} // namespace

ComposeDialog::ComposeDialog(Editor& editor, FileActions& files, ExportActions& exports, std::vector<Panel> onScreen,
                             QWidget* parent)
    : QDialog(parent),
      mEditor(editor),
      mFiles(files),
      mExports(exports),
      mOnScreen(std::move(onScreen)),
      mFirstChange(editor.undoStack().index()),
      mFigure(editor, figureToOpen(editor.workbook())),
      mFigures(makeComboBox(tr("Figure"))),
      mCanvas(new FigureCanvas(mFigure)),
      mSidebar(new FigureSidebar(mFigure)),
      mKept(widgetOf(
          makeRow({{makeLabel(tr("This figure has an experiment of its own. Changes in the workbench do not reach it."),
                              "muted", true),
                    1},
                   makeButton(
                       tr("Open its experiment"), [this] { takeExperiment(); }, "link")}))),
      mStatus(withName(makeLabel({}, "muted", true), tr("Status"))),
      mExport(withName(new QPushButton(tr("Export…")), tr("Export")))
{
    setWindowTitle(tr("Compose a figure"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton* all =
        withName(buttons->addButton(tr("Export all…"), QDialogButtonBox::ActionRole), tr("Export all"));
    buttons->addButton(mExport, QDialogButtonBox::ActionRole);
    for (QPushButton* button : buttons->findChildren<QPushButton*>())
        button->setAutoDefault(false); // Enter ends a field, and not the work
    const int em = fontInfo().pixelSize();
    QWidget* side = widgetOf(makeColumn({makeFigureRow(), {mSidebar, 1}}));
    side->setFixedWidth(26 * em);
    mStatus->setFixedHeight(2 * fontMetrics().lineSpacing() + 6); // or the picture would jump under the pointer
    QBoxLayout* middle = makeRow({side, {makeColumn({makeToolRow(), mKept, {mCanvas, 1}}), 1}});
    addParts(new QVBoxLayout(this), {{middle, 1}, makeRow({{mStatus, 1}, buttons})});
    resize((QSize(120, 70) * em).boundedTo(screen()->availableSize() * 0.97));

    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, this, [this] { travel(-1); });
    for (const char* keys : {"Ctrl+Shift+Z", "Ctrl+Y"})
        connect(new QShortcut(QKeySequence(keys), this), &QShortcut::activated, this, [this] { travel(1); });
    connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, this, [this] { mFiles.save(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(mExport, &QPushButton::clicked, this, &ComposeDialog::exportOne);
    connect(all, &QPushButton::clicked, this, &ComposeDialog::exportAll);
    connect(mFigures, &QComboBox::activated, &mFigure, &FigureEditor::showFigure);
    connect(mCanvas, &FigureCanvas::wantsText, mSidebar, &FigureSidebar::startTyping);
    connect(mSidebar, &FigureSidebar::faultChanged, this, &ComposeDialog::showStatus);
    connect(&mFigure, &FigureEditor::previewed, this, &ComposeDialog::showStatus);
    connect(&mFigure, &FigureEditor::changed, this, &ComposeDialog::refresh);
    const auto tell = [this](const QString& message) { mStatus->setText(platform::withShownPaths(message)); };
    connect(mCanvas, &FigureCanvas::refused, this, tell);
    connect(&editor, &Editor::remarked, this, tell);
    connect(&files, &FileActions::announced, this, [this, tell](const QString& message) {
        showStatus();
        tell(mHasDoubt ? message + '\n' + mStatus->text() : message);
    });
    // A link or a dropped file may replace the work under the dialog.
    connect(&editor, &Editor::loaded, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] {
        if (!mHasExported)
            emit closedWithNoExport();
    });
    mCanvas->setFocus();
    refresh();
    showStatus();
}

ComposeDialog::~ComposeDialog()
{
    // They refer to a member.
    delete mCanvas;
    delete mSidebar;
}

void ComposeDialog::addShownFigure(Editor& editor, const std::vector<Panel>& onScreen,
                                   const std::optional<FigureStyle>& style)
{
    editor.editWorkbook(tr("Add a figure"), [&](Workbook& workbook) {
        ComposedFigure& figure = addFigure(workbook);
        figure.panels = onScreen;
        figure.style = style.value_or(figure.style);
        giveLabelsToPanels(figure);
        workbook.exportedFigure.clear(); // so that the composer opens on the new one
        Experiment shown = workbook.experiment;
        shown.title = editor.ownExperiment().title;
        if (shown != editor.ownExperiment()) { // a scene is being visited
            shown.title.clear();
            figure.experiment = shown;
        }
    });
}

QBoxLayout* ComposeDialog::makeFigureRow()
{
    return makeRow({{mFigures, 1},
                    makeMenuButton(tr("Figures ▾"), tr("Add, rename or delete a figure"),
                                   [this](QMenu& menu) { fillFigureMenu(menu); })});
}

QBoxLayout* ComposeDialog::makeToolRow()
{
    QBoxLayout* row = makeRow(
        {makeMenuButton(tr("Add a panel ▾"), tr("Add a panel"), [this](QMenu& menu) { fillPanelMenu(menu); })}, Gap{3});
    const std::vector<std::pair<QString, QString>> tools{
        {tr("Select"), tr("Click to select, drag to move, and turn the wheel to zoom.")},
        {tr("Text"), tr("Click where the text should be.")},
        {tr("Arrow"), tr("Drag from the arrow's tail to its tip.")},
        {tr("Horizontal"), tr("Click at the height of the line.")},
        {tr("Vertical"), tr("Click where the upright line should be.")},
        {tr("Line"), tr("Drag from one end of the line to the other.")},
        {tr("Magnify"), tr("Drag a box around the part that an inset should show.")}};
    for (int index = 0; const auto& [title, hint] : tools) {
        const auto tool = static_cast<FigureTool>(index++);
        const auto choose = [this, tool, advice = hint] {
            mCanvas->setTool(tool);
            mCanvas->setFocus();
            mStatus->setText(advice);
        };
        QToolButton* button = makeButton(title, choose, "tab");
        button->setToolTip(hint);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(tool == FigureTool::Select);
        row->addWidget(button);
        if (tool == FigureTool::Select) {
            connect(mCanvas, &FigureCanvas::toolUsed, this, [this, button] {
                button->setChecked(true);
                mCanvas->setTool(FigureTool::Select);
            });
        }
    }
    return addParts(
        row, {spacer, makeButton(tr("Undo"), [this] { travel(-1); }), makeButton(tr("Redo"), [this] { travel(1); })});
}

void ComposeDialog::fillFigureMenu(QMenu& menu)
{
    const auto add = [this](const std::function<void()>& action) {
        mFigure.endGesture();
        if (reportingFaults(this, action))
            mFigure.showFigure(mEditor.workbook().figures.size() - 1);
    };
    menu.addAction(tr("New, from the workbench's view"), this,
                   [this, add] { add([&] { addShownFigure(mEditor, mOnScreen); }); });
    menu.addAction(tr("Duplicate"), this, [this, add] {
        add([&] {
            mEditor.editWorkbook(tr("Add a figure"), [&](Workbook& workbook) {
                ComposedFigure& added = addFigure(workbook);
                added.name = std::exchange(added, mFigure.figure()).name;
            });
        });
    });
    menu.addAction(tr("Rename…"), this, &ComposeDialog::rename);
    menu.addAction(tr("Delete"), this, [this] {
        mFigure.endGesture();
        if (mEditor.workbook().figures.size() == 1) {
            mEditor.disconnect(&mFigure);
            reject();
        }
        mEditor.editWorkbook(tr("Delete a figure"), [&](Workbook& workbook) {
            if (workbook.exportedFigure == mFigure.figure().name)
                workbook.exportedFigure.clear();
            workbook.figures.erase(workbook.figures.begin() + static_cast<std::ptrdiff_t>(mFigure.index()));
        });
    });
}

void ComposeDialog::fillPanelMenu(QMenu& menu)
{
    const auto offer = [&](const QString& title, const Panel& panel) {
        menu.addAction(title, this, [this, panel] { reportingFaults(this, [&] { mFigure.addPanel(panel); }); });
    };
    Panel copy = mFigure.panel();
    copy.annotations.clear();
    offer(tr("A copy of the selected one"), copy);
    menu.addSeparator();
    for (const Choice& chart : mFigure.charts())
        offer(chart.title, {{.view = ChartName(chart.id).view}, ChartName(chart.id).number});
}

void ComposeDialog::rename()
{
    askForText(this, tr("Rename the figure"), tr("Its name, which is also that of its file:"), mFigure.figure().name,
               [this](const QString& name) {
                   mFigure.endGesture();
                   reportingFaults(this, [&] {
                       mEditor.editWorkbook(tr("Rename the figure"), [&](Workbook& workbook) {
                           QString& own = workbook.figures[mFigure.index()].name;
                           const bool isExported = std::exchange(own, {}) == workbook.exportedFigure;
                           own = checkedFigureName(name, workbook.figures);
                           workbook.exportedFigure = isExported ? own : workbook.exportedFigure;
                       });
                   });
               });
}

void ComposeDialog::takeExperiment()
{
    mFigure.endGesture();
    mEditor.adoptFigure(mFigure.index());
    accept();
}

void ComposeDialog::travel(int direction)
{
    QUndoStack& history = mEditor.undoStack();
    mCanvas->cancelDrag(); // or it would go on moving what is undone
    mFigure.endGesture();
    mCanvas->setFocus();
    // Beyond the changes that were made here, there might be no figure to show.
    if (direction < 0 && history.index() > mFirstChange) {
        mHasUndone = true;
        history.undo();
    } else if (direction > 0 && mHasUndone) {
        history.redo();
    }
}

void ComposeDialog::refresh()
{
    ComboItems names;
    for (const ComposedFigure& figure : mEditor.workbook().figures)
        names.append({figure.name, figure.name});
    fillComboBox(*mFigures, names, mFigure.figure().name);
    mKept->setVisible(mFigure.figure().experiment.has_value());
}

void ComposeDialog::showStatus()
{
    const std::shared_ptr<const FigurePreview>& preview = mFigure.preview();
    if (mEditor.workbook().figures.empty())
        return;
    const QString fault = mSidebar->fault().isEmpty() && preview ? preview->fault : mSidebar->fault();
    QStringList doubts = texFaultsOf(mFigure.figure()) + texFaultsOf(mFigure.experiment());
    QString size = tr("Drawing…");
    if (const Page* page = mFigure.page()) {
        const QSize millimetres = (page->size / unitsPerMillimetre).toSize();
        size = tr("%1 × %2 mm").arg(millimetres.width()).arg(millimetres.height());
        doubts += placingFaults(*page);
    }
    constexpr qsizetype mostDoubts = 2; // which is what two lines hold
    QStringList parts = QStringList{size} + doubts.mid(0, mostDoubts);
    if (doubts.size() > mostDoubts)
        parts << Tr::tr("and %1 more").arg(doubts.size() - mostDoubts);
    mStatus->setText(fault.isEmpty() ? parts.join(" · ") : fault);
    mStatus->setToolTip(doubts.size() > mostDoubts ? Qt::convertFromPlainText(doubts.join('\n'), Qt::WhiteSpaceNormal)
                                                   : QString());
    mHasDoubt = !fault.isEmpty() || !doubts.isEmpty();
    setRole(*mStatus, mHasDoubt ? "fault" : "muted");
    mExport->setEnabled(fault.isEmpty());
}

void ComposeDialog::exportOne()
{
    const ComposedFigure& figure = mFigure.figure();
    // The figure that was opened is offered its own file again.
    const Sources sources = mFiles.sources();
    const QString start = sources.form == DocumentForm{figure.format, figure.name}
                              ? mFiles.suggestedName()
                              : QFileInfo(mFiles.suggestedName()).dir().filePath(figure.name);
    platform::askToSave(this, {tr("Export the figure"), figure.format.toUpper() + " (*." + figure.format + ')', start},
                        [this](const QString& path) {
                            mHasExported = true;
                            Workbook workbook = mEditor.ownWorkbook();
                            workbook.exportedFigure = mFigure.figure().name;
                            mExports.write(path, std::bind_front(exportView, std::cref(mEditor.registry()), workbook));
                        });
}

void ComposeDialog::exportAll()
{
    if (platform::isBrowser && mEditor.workbook().figures.size() == 1) {
        exportOne();
    } else if (platform::isBrowser) { // they come as one zip
        platform::askToSave(this, {{}, "(*.zip)", mFiles.suggestedName() + "-figures"},
                            [this](const QString& path) { writeAll(QFileInfo(path).path(), path); });
    } else {
        platform::askForFolder(this, tr("A folder for all the figures"), [this](const QString& folder) {
            QStringList there;
            for (const ComposedFigure& figure : mEditor.workbook().figures) {
                if (const QFileInfo file(figurePath(folder, figure)); file.exists())
                    there << file.fileName();
            }
            const auto write = [this, folder] { writeAll(folder, folder); };
            if (there.isEmpty())
                write();
            else
                ask(this, tr("Export all"), tr("Replace these files? %1").arg(there.join(", ")),
                    {{tr("&Replace"), write}, cancelling()});
        });
    }
}

void ComposeDialog::writeAll(const QString& folder, const QString& delivered)
{
    mHasExported = true;
    mExports.write(delivered, [&registry = mEditor.registry(), workbook = mEditor.ownWorkbook(),
                               folder](const QString&, const Progress& progress, const Sources& sources) {
        return exportFigures(registry, workbook, folder, progress, sources);
    });
}

} // namespace pursuit
