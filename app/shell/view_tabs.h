#pragma once

#include "app/views/session.h"

#include "core/experiment/workbook.h"

#include <QWidget>

class QMenu;

namespace pursuit {

/// One button for each page of the workspace.
class ViewTabs : public QWidget {
    Q_OBJECT

public:
    /// Each page also gets an entry, with a shortcut, in `menu`.
    ViewTabs(Session& session, QMenu& menu);

signals:
    void chosen();

private:
    void choose(const QString& name);

    Session& mSession;
    ViewState mLastCompared; ///< The Compare page comes back as it was left.
};

} // namespace pursuit
