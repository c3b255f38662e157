#pragma once

#include "app/render/look.h"
#include "core/study/statement.h"

#include <QWidget>

namespace pursuit {

class CurrentView;
class Editor;

/// The equations of an editor's experiment, then its constants, step and schemes. They follow each change at once.
class StatementView : public QWidget {
    Q_OBJECT

public:
    StatementView(const Editor& editor, const CurrentView& currentView);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    const Look& look() const;
    /// Side by side, in as many lines as that takes.
    std::vector<figure::Label> labelsFor(int width) const;

    const Editor& mEditor;
    const CurrentView& mView;
    ProblemStatement mStatement;
    mutable std::optional<Look> mLook;
    int mLeastHeight = 0; ///< It does not shrink under a slider's drag, or the charts would jump.
};

} // namespace pursuit
