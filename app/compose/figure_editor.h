#pragma once

#include "app/export/page.h"
#include "app/views/job.h"

namespace pursuit {

class Editor;

/// A composed figure as it will be in a file. Immutable.
struct FigurePreview {
    Experiment experiment;
    std::vector<Choice> charts; ///< Those that a panel can show, by their ChartName.
    Composition composition;
    std::optional<Page> page;
    QImage image;
    QString fault; ///< Why there is no page.

    std::vector<Choice> chartsFor(const Experiment& other) const
    {
        return other.scenario == experiment.scenario ? charts : std::vector<Choice>();
    }
};

/// The figure that is being composed, what is selected in it, and its picture. Its changes are the editor's, to undo.
class FigureEditor : public QObject {
    Q_OBJECT

public:
    struct Selection {
        std::size_t panel = 0;
        std::optional<std::size_t> annotation;

        bool operator==(const Selection&) const = default;
    };

    /// The editor's workbook must have a figure for as long as this is used.
    FigureEditor(Editor& editor, std::size_t figure);
    ~FigureEditor() override;

    Editor& editor() { return mEditor; }
    std::size_t index() const { return mIndex; }
    const ComposedFigure& figure() const;
    /// The figure's, without any panel's own settings.
    const Experiment& experiment() const;
    const Selection& selection() const { return mSelection; }
    const Panel& panel() const { return figure().panels[mSelection.panel]; }

    /// The last that was drawn; null before the first.
    const std::shared_ptr<const FigurePreview>& preview() const { return mPreview; }
    /// Null unless its panels and annotations are the figure's, so that one's index holds in the other.
    const Page* page() const;
    /// Those that a panel can show. None while the last preview is of another scenario.
    std::vector<Choice> charts() const;
    bool isBusy() const { return mJob.isBusy(); }
    void setRoom(const QSize& pixels);

    void showFigure(std::size_t index);
    void select(const Selection& selection);
    /// Changes with the same `gesture` that follow each other are undone together. `change` may throw InputError.
    void edit(const QString& description, const std::function<void(ComposedFigure&)>& change,
              const QString& gesture = {});
    void editPanel(const QString& description, const std::function<void(Panel&)>& change, const QString& gesture = {});
    void endGesture();

    /// These select what they add. They throw InputError if there is no room for it.
    void addPanel(const Panel& panel);
    void addAnnotation(std::size_t panel, const PanelAnnotation& annotation);
    /// The annotation, or else the panel, unless it is the last.
    void removeSelection();
    /// Past the next panel, or the one before.
    void movePanel(int direction);

signals:
    void changed();
    /// Something else is selected. Comes before `changed`.
    void selected();
    /// The user has pointed at something, which may have been selected already.
    void picked();
    void previewed();

private:
    void refresh();
    void draw();

    Editor& mEditor;
    std::size_t mIndex;
    Selection mSelection;
    QString mGesture;
    QSize mRoom;
    std::shared_ptr<const FigurePreview> mPreview;
    Job mJob;
};

/// The panels that show what the window does.
std::vector<Panel> panelsOf(const Comparison& comparison, const ViewState& view);

} // namespace pursuit
