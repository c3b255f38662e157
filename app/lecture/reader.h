#pragma once

#include "app/lecture/scene_show.h"

class QScrollArea;

namespace pursuit {

/// Scenes for one person to read and play, with buttons in place of keys: in a course page's frame, or on a phone.
class Reader : public SceneShow {
    Q_OBJECT

public:
    Reader(const Registry& registry, const Workbook& workbook, std::size_t firstScene);

signals:
    void wantsWorkbench();

private:
    /// A small screen scrolls, rather than squeeze them flat.
    void makeRoomForCharts();

    QScrollArea* mScrolling = nullptr;
};

} // namespace pursuit
