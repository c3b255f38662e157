#include "app/compose/figure_editor.h"

#include "app/export/export.h"
#include "app/views/editor.h"
#include "core/experiment/figure_file.h"

#include <numeric>

namespace pursuit {
namespace {

FigurePreview previewOf(const Registry& registry, const Experiment& experiment, const ComposedFigure& figure,
                        const QSize& room, const FigurePreview& earlier, const Progress& progress)
{
    FigurePreview preview{experiment, earlier.chartsFor(experiment), earlier.composition};
    try {
        if (earlier.experiment != experiment)
            preview.charts = offeredCharts(compare(registry, experiment, Detail::Numbers, progress.part(0.2)));
        preview.composition =
            compose(registry, experiment, figure, detailFor(experiment, "pdf"), progress, earlier.composition);
        const Page& page = preview.page.emplace(layOutPage(preview.composition));
        preview.image = pageImage(page, page.size.scaled(room, Qt::KeepAspectRatio));
    } catch (const InputError& error) {
        preview.fault = error.message();
        for (const Setting<Panel>& setting : panelSettings()) {
            if (setting.parameter.key == error.key() && !setting.parameter.title.isEmpty())
                preview.fault = titledMessage(error, error.key(), setting.parameter.title);
        }
    }
    return preview;
}

std::vector<std::size_t> panelOrder(const ComposedFigure& figure)
{
    std::vector<std::size_t> order(figure.panels.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

} // namespace

FigureEditor::FigureEditor(Editor& editor, std::size_t figure) : mEditor(editor), mIndex(figure)
{
    connect(&editor, &Editor::workbookChanged, this, &FigureEditor::refresh);
    connect(&mJob, &Job::failed, this, [this](const QString& message) {
        mPreview = std::make_shared<FigurePreview>(FigurePreview{.fault = message});
        emit previewed();
    });
}

FigureEditor::~FigureEditor()
{
    endGesture();
}

const ComposedFigure& FigureEditor::figure() const
{
    return mEditor.workbook().figures.at(mIndex);
}

const Experiment& FigureEditor::experiment() const
{
    const std::optional<Experiment>& own = figure().experiment;
    return own ? *own : mEditor.ownExperiment();
}

const Page* FigureEditor::page() const
{
    if (!mPreview || !mPreview->page || mEditor.workbook().figures.empty())
        return nullptr;
    const auto correspond = [](const Panel& a, const Panel& b) {
        return a.insetOf == b.insetOf && a.view.view == b.view.view && a.annotations.size() == b.annotations.size();
    };
    return std::ranges::equal(mPreview->composition.composed.panels, figure().panels, correspond) ? &*mPreview->page
                                                                                                  : nullptr;
}

std::vector<Choice> FigureEditor::charts() const
{
    return mPreview ? mPreview->chartsFor(experiment()) : std::vector<Choice>();
}

void FigureEditor::setRoom(const QSize& pixels)
{
    mRoom = pixels;
    draw();
}

void FigureEditor::refresh()
{
    if (mEditor.workbook().figures.empty())
        return;
    mIndex = std::min(mIndex, mEditor.workbook().figures.size() - 1);
    const Selection before = mSelection;
    mSelection.panel = std::min(mSelection.panel, figure().panels.size() - 1);
    if (mSelection.annotation >= panel().annotations.size())
        mSelection.annotation.reset();
    if (mSelection != before)
        emit selected();
    emit changed();
    draw();
}

void FigureEditor::draw()
{
    if (mRoom.isEmpty() || mEditor.workbook().figures.empty())
        return;
    mJob.start(
        [&registry = mEditor.registry(), whole = experiment(), composed = figure(), room = mRoom,
         earlier = mPreview ? mPreview : std::make_shared<FigurePreview>()](const Progress& progress) {
            return std::make_shared<const FigurePreview>(
                previewOf(registry, whole, composed, room, *earlier, progress));
        },
        [this](const std::shared_ptr<const FigurePreview>& preview) {
            mPreview = preview;
            emit previewed();
        });
}

void FigureEditor::showFigure(std::size_t index)
{
    endGesture();
    mIndex = index;
    mSelection = {};
    refresh();
    emit selected();
}

void FigureEditor::select(const Selection& selection)
{
    emit picked();
    if (std::exchange(mSelection, selection) == selection)
        return;
    endGesture();
    emit selected();
    emit changed();
}

void FigureEditor::edit(const QString& description, const std::function<void(ComposedFigure&)>& change,
                        const QString& gesture)
{
    if (gesture != mGesture) {
        endGesture();
        if (mGesture = gesture; !mGesture.isEmpty())
            mEditor.beginGesture();
    }
    mEditor.editWorkbook(description, [&](Workbook& workbook) { change(workbook.figures.at(mIndex)); });
}

void FigureEditor::editPanel(const QString& description, const std::function<void(Panel&)>& change,
                             const QString& gesture)
{
    edit(description, [&](ComposedFigure& composed) { change(composed.panels[mSelection.panel]); }, gesture);
}

void FigureEditor::endGesture()
{
    if (!std::exchange(mGesture, {}).isEmpty())
        mEditor.endGesture();
}

void FigureEditor::addPanel(const Panel& panel)
{
    if (figure().panels.size() == mostPanels)
        throw InputError(tr("A figure may have at most %1 panels.").arg(mostPanels));
    edit(tr("Add a panel"), [&](ComposedFigure& composed) {
        composed.panels.push_back(panel);
        keepPanels(composed, panelOrder(composed));
    });
    select({(panel.insetOf > 0 ? figure().panels.size() : panelsInGrid(figure())) - 1});
}

void FigureEditor::addAnnotation(std::size_t panel, const PanelAnnotation& annotation)
{
    if (figure().panels[panel].annotations.size() == mostAnnotations)
        throw InputError(tr("A panel may have at most %1 annotations.").arg(mostAnnotations));
    edit(tr("Add an annotation"),
         [&](ComposedFigure& composed) { composed.panels[panel].annotations.push_back(annotation); });
    select({panel, figure().panels[panel].annotations.size() - 1});
}

void FigureEditor::removeSelection()
{
    const Selection gone = mSelection;
    if (gone.annotation) {
        select({gone.panel});
        editPanel(tr("Delete an annotation"), [&](Panel& changed) {
            changed.annotations.erase(changed.annotations.begin() + static_cast<std::ptrdiff_t>(*gone.annotation));
        });
    } else if (panel().insetOf > 0 || panelsInGrid(figure()) > 1) {
        edit(tr("Delete a panel"), [&](ComposedFigure& composed) {
            std::vector<std::size_t> order = panelOrder(composed);
            std::erase(order, gone.panel);
            keepPanels(composed, order);
        });
        emit selected();
    }
}

void FigureEditor::movePanel(int direction)
{
    const std::size_t from = mSelection.panel;
    const std::size_t to = direction > 0 ? from + 1 : from - 1;
    if (to >= figure().panels.size() || panel().insetOf > 0 || figure().panels[to].insetOf > 0)
        return;
    edit(tr("Move a panel"), [&](ComposedFigure& composed) {
        std::vector<std::size_t> order = panelOrder(composed);
        std::swap(order[from], order[to]);
        keepPanels(composed, order);
    });
    select({to});
}

std::vector<Panel> panelsOf(const Comparison& comparison, const ViewState& view)
{
    QStringList charts = view.isSideBySide() ? sideBySideCharts(comparison, view) : QStringList{view.view};
    if (const QString second = view.view + ":2"; idsOf(offeredCharts(comparison)).contains(second))
        charts << second;
    std::vector<Panel> panels;
    for (const QString& chart : std::as_const(charts)) {
        Panel& panel = panels.emplace_back(Panel{view, ChartName(chart).number});
        panel.view.view = ChartName(chart).view;
        panel.view.first = panel.view.beside = QString();
        panel.view.time.reset();
        // The zoom that it had on screen, under the key for its place in its own view.
        const bool isFirst = panels.size() == 1;
        panel.view.resetZoom();
        (panel.chart == 1 ? panel.view.zoom : panel.view.secondZoom) = isFirst ? view.zoom : view.secondZoom;
        const bool isUnequal = isFirst ? view.unequalScales : view.secondUnequalScales;
        panel.view.unequalScales = isUnequal && panel.chart == 1;
        panel.view.secondUnequalScales = isUnequal && panel.chart > 1;
    }
    return panels;
}

} // namespace pursuit
