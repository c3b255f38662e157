#pragma once

#include "core/experiment/workbook.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace pursuit {

class CurrentView;
class Editor;
class Results;

/// One button for each page of the workspace.
class ViewTabs : public QWidget {
    Q_OBJECT

public:
    /// Each page also gets an entry, with a shortcut, in `menu`.
    ViewTabs(const Editor& editor, CurrentView& currentView, const Results& results, QMenu& menu);

    /// Where the buttons would be wider than that, a list takes their place. Returns the width that is left.
    int fitInto(int width);

signals:
    void chosen();

private:
    void choose(const QString& name);

    const Editor& mEditor;
    CurrentView& mView;
    const Results& mResults;
    QWidget* mButtons = nullptr;
    QComboBox* mList;
    ViewState mLastCompared; ///< The Compare page comes back as it was left.
};

} // namespace pursuit
