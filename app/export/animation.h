#pragma once

#include "app/export/export.h"
#include "app/export/film.h"

namespace pursuit {

/// What filmOf throws for a study, for a caller that would not wait for the study first.
InputError studyDoesNotMove();

/// A chase or a search from start to end, the stages of a step, or a search step by step from the view's own. The view
/// should have no time cursor. Throws InputError.
Film filmOf(const SolvedView& solved, const FigureStyle& style);

} // namespace pursuit
