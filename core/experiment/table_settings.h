#pragma once

// All that an experiment file must know of the tables of studies and views. It is defined beside them, in core/plots.

#include "core/registry/metadata.h"

namespace pursuit {

struct ViewState;

/// As on the command line, in the order of their table.
QStringList studyKinds();
/// One of studyKinds() or of `others`. Throws an InputError that suggests the nearest.
QString requireStudy(const QString& name, const QStringList& others = {});

/// The settings of all the studies, which they keep in Experiment::study. They point to `scenario`.
SettingTable<QVariantMap> studySettings(const ScenarioInfo& scenario);

/// The settings of all the views, in a scene, a lab's task or a [figure] table.
SettingTable<ViewState> viewSettings(const ScenarioInfo& scenario);

/// With the default for each setting that a file about this scenario could not hold, such as another scenario's plot.
ViewState fittedView(const ScenarioInfo& scenario, ViewState view);

/// The one with which the window opens a preset. Throws InputError.
ViewState lessonView(const ScenarioInfo& scenario, const QString& preset);

} // namespace pursuit
