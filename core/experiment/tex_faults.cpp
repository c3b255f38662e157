#include "core/experiment/tex_faults.h"

#include "core/base/tr.h"
#include "core/tex/passages.h"

namespace pursuit {
namespace {

QStringList faultsAt(const QString& place, const QStringList& texts)
{
    QStringList faults;
    for (const QString& text : texts) {
        for (const QString& fault : tex::faultsIn(text))
            faults << place + ": " + fault;
    }
    faults.removeDuplicates();
    return faults;
}

} // namespace

QStringList texFaultsOf(const Experiment& experiment)
{
    QStringList faults;
    for (std::size_t i = 0; i < experiment.runs.size(); ++i)
        faults += faultsAt(Tr::tr("Run %1").arg(i + 1), {experiment.runs[i].label});
    return faults;
}

QStringList texFaultsOf(const Scene& scene)
{
    return faultsAt(Tr::tr("Title"), {scene.title}) + faultsAt(Tr::tr("Caption"), {scene.caption}) +
           faultsAt(Tr::tr("Notes"), {scene.notes}) + texFaultsOf(scene.experiment);
}

QStringList texFaultsOf(const Workbook& workbook)
{
    QStringList faults =
        faultsAt(Tr::tr("Title"), {workbook.experiment.title}) + faultsAt(Tr::tr("Notes"), {workbook.notes});
    for (std::size_t i = 0; i < workbook.scenes.size(); ++i) {
        for (const QString& fault : texFaultsOf(workbook.scenes[i]))
            faults << Tr::tr("Scene %1").arg(i + 1) + ". " + fault;
    }
    return workbook.scenes.empty() ? faults + texFaultsOf(workbook.experiment) : faults;
}

QStringList texFaultsOf(const FigureStyle& style)
{
    QStringList faults;
    for (std::size_t axis = 0; axis < 3; ++axis)
        faults += faultsAt(Tr::tr("%1 label").arg("xyz"[axis]), style.labels.at(axis));
    return faults;
}

QStringList texFaultsOf(const ComposedFigure& figure)
{
    QStringList faults;
    for (std::size_t i = 0; i < figure.panels.size(); ++i) {
        const Panel& panel = figure.panels[i];
        QStringList texts{panel.title, panel.labels[0], panel.labels[1], panel.labels[2]};
        std::ranges::transform(panel.annotations, std::back_inserter(texts), &PanelAnnotation::text);
        faults += faultsAt(panelName(figure, i), texts);
    }
    return faults;
}

} // namespace pursuit
