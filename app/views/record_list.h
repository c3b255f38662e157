#pragma once

#include "app/views/chart_view.h"
#include "core/study/comparison.h"

namespace pursuit {

class Editor;

/// Something that a press on the chart can do, in place of panning.
struct NamedTool {
    QString title;
    ChartTool use;
};

/// A parameter of the run on show, as the chart's tools and handles change it.
struct RecordList {
    Editor* editor = nullptr;
    const Parameter* parameter = nullptr;
    std::size_t run = 0;
    sdk::Grid grid; ///< Of the backdrop, if there is one.

    /// As they are now, which may be newer than the picture.
    QVariantList records() const;
    void set(const QVariant& value) const;
    void setField(qsizetype index, const QString& key, const QVariant& value) const;
    /// Null if no field has such a handle.
    const Parameter* fieldWith(Handle::Kind kind) const;
};

/// One for each parameter that has effect and is not locked.
std::vector<RecordList> recordListsOf(Editor& editor, const Comparison& comparison);

DragHandle handleFor(const Parameter& parameter, const figure::Point& at, DragMove move,
                     std::optional<figure::Point> from = {});

} // namespace pursuit
