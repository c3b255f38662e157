#pragma once

#include "core/plots/view_content.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace pursuit {

class Editor;
class Results;
class TableView;

/// Findings, each with its repair button, over a table. It is as tall as they need, up to a share of its page.
class ResultsPanel : public QFrame {
    Q_OBJECT

public:
    ResultsPanel(Editor& editor, const Results& results);

    void setResults(const Table& table, const std::vector<RunFinding>& findings);

    /// For when it stands beside the charts, not under them.
    void setFillsHeight(bool fills);
    /// For a page that scrolls as a whole, where this should not scroll too.
    void setShowsAll(bool shows);
    void toggleFolded();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addRow(const RunFinding& finding);
    void enableRepairs();
    void fitHeight();

    Editor& mEditor;
    const Results& mResults;
    TableView* mTable;
    QBoxLayout* mFindings;
    QScrollArea* mScroll;
    QStringList mShape; ///< For each finding, all but its words.
    std::vector<QLabel*> mLines;
    std::vector<RunFinding> mShown; ///< A row that is kept takes its repair from here, since its run may have moved.
    bool mFillsHeight = false;
    bool mShowsAll = false;
    bool mFolded = false;
};

} // namespace pursuit
