#include "app/shell/export_dialog.h"

#include "app/export/animation.h"
#include "app/forms/export_form.h"
#include "app/shell/dialogs.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/widgets.h"
#include "core/base/numbers.h"
#include "core/experiment/tex_faults.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace pursuit {
namespace {

struct Preview {
    std::shared_ptr<const SolvedView> solved;
    QImage image;
    QString size;
    QString fault;
};

void drawFilm(const FigureStyle& style, const QString& kind, const QSize& room, Preview& preview)
{
    const Film film = filmOf(*preview.solved, style);
    preview.image = film.frame(film.frames * 3 / 5)
                        .scaled(room.boundedTo(film.size), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    preview.size = ExportDialog::tr("%1 × %2 pixels; one of %3 frames")
                       .arg(film.size.width())
                       .arg(film.size.height())
                       .arg(film.frames);
    if (kind == "mp4")
        findFfmpeg();
}

void drawStill(const FigureStyle& style, const QString& kind, const QSize& room, Preview& preview)
{
    const Page page = layOutPage(preview.solved->content.figures, style, preview.solved->view.camera);
    preview.image = pageImage(page, page.size.scaled(room, Qt::KeepAspectRatio));
    const QSizeF millimetres = page.size / unitsPerMillimetre;
    preview.size = ExportDialog::tr("%1 × %2 mm").arg(qRound(millimetres.width())).arg(qRound(millimetres.height()));
    if (const QSize pixels = (page.size * (style.dpi > 0 ? style.dpi : defaultDpi) / unitsPerInch).toSize();
        kind == "png")
        preview.size =
            ExportDialog::tr("%1; %2 × %3 pixels").arg(preview.size).arg(pixels.width()).arg(pixels.height());
    else if (kind == "csv" || kind == "geojson")
        preview.size = ExportDialog::tr("The numbers behind this picture, at full precision");
}

FigureStyle styleFor(const Editor& editor, const CurrentView& currentView)
{
    Workbook workbook = editor.workbook();
    setFigureView(workbook, currentView.state());
    return workbook.figure;
}

} // namespace

ExportDialog::ExportDialog(const Editor& editor, const CurrentView& currentView, const Results& results,
                           QString suggestedName, QWidget* parent)
    : QDialog(parent),
      mEditor(editor),
      mView(currentView),
      mResults(results),
      mSuggestedName(std::move(suggestedName)),
      mFirstStyle(styleFor(editor, currentView)),
      mForm(new ExportForm(mFirstStyle)),
      mCursor(new QCheckBox(tr("Show the time cursor"))),
      mPreview(withName(makeLabel(), tr("Preview"))),
      mStatus(makeLabel({}, "muted", true)),
      mDoubts(makeLabel({}, "warning", true)),
      mCopy(withName(new QPushButton(tr("Copy")), tr("Copy"))),
      mExport(withName(new QPushButton(tr("Export…")), tr("Export")))
{
    setWindowTitle(tr("Export the figure"));
    mCursor->setAccessibleName(mCursor->text());
    mCursor->setChecked(editor.workbook().view.time.has_value());
    mPreview->setAlignment(Qt::AlignCenter);
    mPreview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    onEvent(*mPreview, {QEvent::Resize}, [this] { refresh(); });
    mCopy->setToolTip(platform::isBrowser ? tr("Copy the figure to the clipboard, as an image")
                                          : tr("Copy the figure to the clipboard, as an image, an SVG and a PDF"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(withName(buttons->addButton(tr("Compose panels…"), QDialogButtonBox::ActionRole), tr("Compose panels")),
            &QPushButton::clicked, this, [this] { done(wantsComposer); });
    if (const QString title = tr("Composed figures…"); !editor.workbook().figures.empty())
        connect(withName(buttons->addButton(title, QDialogButtonBox::ActionRole), title), &QPushButton::clicked, this,
                [this] { done(wantsComposedFigures); });
    buttons->addButton(mCopy, QDialogButtonBox::ActionRole);
    buttons->addButton(mExport, QDialogButtonBox::AcceptRole);
    QScrollArea* side = makeScrollArea(widgetOf(makeColumn({mForm, mCursor, spacer})));
    side->setFixedWidth(25 * fontInfo().pixelSize());
    auto* grid = new QGridLayout(this);
    grid->addWidget(side, 0, 0);
    mDoubts->hide();
    grid->addLayout(makeColumn({{mPreview, 1}, mDoubts}), 0, 1);
    grid->addLayout(makeRow({{mStatus, 1}, buttons}), 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    mExport->setDefault(true);
    resize((QSize(85, 48) * fontInfo().pixelSize()).boundedTo(screen()->availableSize() * 0.9));

    connect(mForm, &ExportForm::changed, this, &ExportDialog::refresh);
    connect(mCursor, &QCheckBox::clicked, this, &ExportDialog::refresh);
    connect(mCopy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askForPath);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&mJob, &Job::failed, this, [this](const QString& message) { showStatus(message, true); });
}

bool ExportDialog::offersCursor() const
{
    const View& view = findView(mView.state().view);
    return (view.study != nullptr ? view.study->followsTime : view.compares()) && !isFilmKind(mForm->kind()) &&
           !mForm->holdsData();
}

Workbook ExportDialog::workbook() const
{
    Workbook result = mEditor.workbook();
    setFigureView(result, mView.state());
    result.figure = mForm->figureStyle();
    result.exportedFigure.clear();
    result.view.time =
        mCursor->isChecked() && offersCursor() ? std::optional(mResults.nearestTime(mResults.time())) : std::nullopt;
    return result;
}

bool ExportDialog::isWorthKeeping() const
{
    return mCopied || !mPath.isEmpty() || mForm->figureStyle() != mFirstStyle;
}

void ExportDialog::showStatus(const QString& message, bool isFault)
{
    mStatus->setText(message);
    setRole(*mStatus, isFault ? "fault" : "muted");
    mExport->setEnabled(!isFault);
    mCopy->setEnabled(!isFault && !isFilmKind(mForm->kind()) && !mForm->holdsData());
}

void ExportDialog::refresh()
{
    mCursor->setVisible(offersCursor());
    if (!mForm->fault().isEmpty()) {
        mJob.cancel();
        showStatus(mForm->fault(), true);
        return;
    }
    if (!mSolved)
        showStatus(tr("Drawing…"), false);
    const QSize room = (mPreview->size() * devicePixelRatioF()).expandedTo({16, 16});
    mJob.start(
        [&registry = mEditor.registry(), copy = workbook(), kind = mForm->kind(), solved = mSolved,
         room](const Progress& progress) {
            Preview preview{solved};
            const Detail detail = detailFor(copy.experiment, kind);
            if (!solved || solved->view != copy.view || solved->detail != detail)
                preview.solved =
                    std::make_shared<SolvedView>(solveView(registry, copy.experiment, copy.view, detail, progress));
            try {
                (isFilmKind(kind) ? drawFilm : drawStill)(copy.figure, kind, room, preview);
            } catch (const sdk::Error& error) {
                preview.fault = error.message(); // the fields must still appear, so that it can be put right
            }
            return preview;
        },
        [this](const Preview& preview) {
            mSolved = preview.solved;
            mForm->setFigures(mSolved->content.figures);
            if (QPixmap picture = QPixmap::fromImage(preview.image); !picture.isNull()) {
                picture.setDevicePixelRatio(devicePixelRatioF());
                mPreview->setPixmap(picture);
            }
            showStatus(preview.fault.isEmpty() ? preview.size : preview.fault, !preview.fault.isEmpty());
            showOrHide(*mDoubts,
                       (texFaultsOf(mForm->figureStyle()) + texFaultsOf(mEditor.experiment())).mid(0, 3).join('\n'));
        });
}

void ExportDialog::copy()
{
    showStatus(tr("Copying…"), false);
    mJob.start(
        [&registry = mEditor.registry(), copy = workbook()](const Progress& progress) {
            const SolvedView solved =
                solveView(registry, copy.experiment, copy.view, detailFor(copy.experiment, "pdf"), progress);
            const Page page = layOutPage(solved.content.figures, copy.figure, copy.view.camera);
            const FileMetadata metadata = figureMetadata(registry, copy);
            return QMap<QString, QByteArray>{{"image/png", pagePng(page, metadata, copy.figure.dpi)},
                                             {"image/svg+xml", pageSvg(page, metadata, copy.figure.svgText)},
                                             {"application/pdf", pagePdf(page, metadata)}};
        },
        [this](const QMap<QString, QByteArray>& formats) {
            platform::copy(this, formats, [this](bool isDone) {
                mCopied = mCopied || isDone;
                showStatus(isDone ? tr("Copied to the clipboard.")
                                  : tr("The browser did not allow the copy. Export the figure as a file."),
                           false);
            });
        });
}

void ExportDialog::askForPath()
{
    const QString filter = mForm->kind().toUpper() + " (*." + mForm->kind() + ')';
    platform::askToSave(this, {windowTitle(), filter, mSuggestedName}, [this](const QString& path) {
        mPath = path;
        accept();
    });
}

} // namespace pursuit
