#pragma once

#include "app/views/job.h"
#include "core/experiment/output_style.h"
#include "core/experiment/sources.h"

class QWidget;

namespace pursuit {

class CurrentView;
class Editor;
class FileActions;
class Results;

/// Exporting figures and reports from the window, one at a time and in the background.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Editor& editor, CurrentView& currentView, const Results& results, FileActions& files,
                  QWidget& window);

    void exportFigure();
    void composeFigure();
    void exportReport();
    /// Writes the file at a path, spares the sources, and returns any remarks. It must own all that it uses.
    using Writer = std::function<QStringList(const QString&, const Progress&, const Sources&)>;
    /// Runs `writer`, unless an export is under way. An empty path does nothing.
    void write(const QString& path, const Writer& writer);
    /// The job of `write`. Its failures are shown to the user.
    Job& job() { return mExporting; }

signals:
    void announced(const QString& message);

private:
    void openComposer(const std::optional<FigureStyle>& ofNewFigure);
    void showRemarksOnData(const QString& path, QStringList remarks);

    Editor& mEditor;
    CurrentView& mView;
    const Results& mResults;
    FileActions& mFiles;
    QWidget& mWindow;
    Job mExporting;
};

} // namespace pursuit
