#pragma once

#include "core/experiment/composed_figure.h"
#include "core/figure/panels.h"
#include "core/plots/views.h"

namespace pursuit {

/// One view of one experiment. Immutable.
struct SolvedPanel {
    Experiment experiment; ///< With its runs' line styles fixed.
    ViewState view;
    Detail detail = Detail::Picture;
    ViewContent content;
};

/// A composed figure with all that it is drawn from.
struct Composition {
    ComposedFigure composed;
    std::vector<std::shared_ptr<const SolvedPanel>> solved; ///< One for each panel.
    QStringList usualTitles;                                ///< Likewise: what its own settings are.
};

/// What `earlier` has solved already is not solved again. Throws an InputError that names the panel, or Cancelled.
Composition compose(const Registry& registry, const Experiment& experiment, const ComposedFigure& composed,
                    Detail detail, const Progress& progress = {}, const Composition& earlier = {});

/// Each panel's chart, with its labels, ranges, scales and annotations. Throws an InputError that names the panel.
std::vector<figure::Figure> panelFigures(const Composition& composition);
figure::Arrangement arrangementOf(const Composition& composition, int columns);

/// `text` is as for parseAxisRange, and an empty one changes nothing. Throws InputError.
void setAxisRange(figure::Figure& figure, std::size_t axis, const QString& text);

/// Ties the annotation to the run's curve that passes within `reach` of `position`, or else to the data there.
void tieAnnotation(PanelAnnotation& annotation, const SolvedPanel& solved, const figure::Figure& figure,
                   const figure::Mapping& mapping, const QPointF& position, double reach);

} // namespace pursuit
