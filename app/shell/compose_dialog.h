#pragma once

#include "app/compose/figure_editor.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace pursuit {

class FigureCanvas;
class FigureSidebar;
class ExportActions;
class FileActions;

/// Where an experiment's named figures are composed and exported. Its changes go straight into the workbook.
class ComposeDialog : public QDialog {
    Q_OBJECT

public:
    /// A new figure starts with `onScreen`. The workbook must have a figure, as addShownFigure gives it.
    ComposeDialog(Editor& editor, FileActions& files, ExportActions& exports, std::vector<Panel> onScreen,
                  QWidget* parent);
    ~ComposeDialog() override;

    /// Throws InputError.
    static void addShownFigure(Editor& editor, const std::vector<Panel>& onScreen,
                               const std::optional<FigureStyle>& style = {});

signals:
    void closedWithNoExport();

private:
    QBoxLayout* makeFigureRow();
    QBoxLayout* makeToolRow();
    void fillFigureMenu(QMenu& menu);
    void fillPanelMenu(QMenu& menu);
    void rename();
    void takeExperiment();
    void travel(int direction);
    void refresh();
    void showStatus();
    void exportOne();
    void exportAll();
    void writeAll(const QString& folder, const QString& delivered);

    Editor& mEditor;
    FileActions& mFiles;
    ExportActions& mExports;
    std::vector<Panel> mOnScreen;
    int mFirstChange; ///< In the undo stack.
    bool mHasUndone = false;
    bool mHasExported = false;
    bool mHasDoubt = false; ///< The status names a fault, or something that is left out.
    FigureEditor mFigure;
    QComboBox* mFigures;
    FigureCanvas* mCanvas;
    FigureSidebar* mSidebar;
    QWidget* mKept;
    QLabel* mStatus;
    QPushButton* mExport;
};

} // namespace pursuit
