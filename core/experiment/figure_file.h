#pragma once

// The [[figures]] tables of an experiment file, and their settings.

#include "core/base/toml.h"
#include "core/experiment/composed_figure.h"

#include <QDir>

namespace pursuit {

/// All but its name, its style and its tables.
SettingTable<ComposedFigure> compositionSettings();
/// All but its view and its tables.
SettingTable<Panel> panelSettings();
SettingTable<PanelAnnotation> annotationSettings();

/// A scheme file that a panel names is taken into `experiment`. Throws an InputError that names the file and the line.
std::vector<ComposedFigure> readFigures(const Registry& registry, const TomlTable& top, Experiment& experiment);

/// Paths are made relative to `folder`.
QString figureToml(const Registry& registry, const ComposedFigure& figure, const Experiment& experiment,
                   const QDir& folder);

} // namespace pursuit
