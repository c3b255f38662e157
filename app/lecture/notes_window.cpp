#include "app/lecture/notes_window.h"

#include "app/views/chart_view.h"
#include "app/views/math_label.h"
#include "app/views/widgets.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTime>

namespace pursuit {

NotesWindow::NotesWindow(const Registry& registry, QWidget* parent)
    : QWidget(parent, Qt::Window),
      mRegistry(registry),
      mTitle(new MathLabel({}, "heading")),
      mNotes(withName(new MathLabel, tr("Notes"))),
      mNextTitle(new MathLabel({}, "heading")),
      mNextCaption(new MathLabel({}, "muted", MathLabel::Markup::Emphasis)),
      mPreview(new ChartView)
{
    setWindowTitle(tr("Speaker's notes"));

    setStyleSheet("QLabel { font-size: 20px; } pursuit--ChartView { font-size: 12px; }");
    resize(1000, 560);
    mNotes->setAlignment(Qt::AlignTop);
    mPreview->setEnabled(false);

    QLabel* elapsed = makeLabel("0:00:00", "muted");
    auto* second = new QTimer(this);
    connect(second, &QTimer::timeout, this, [this, elapsed] {
        elapsed->setText(QTime(0, 0).addMSecs(static_cast<int>(mClock.elapsed())).toString("H:mm:ss"));
    });
    second->start(1000);
    mClock.start();

    QWidget* now = makeCard(makeColumn({mTitle, {makeScrollArea(mNotes), 1}, elapsed}));
    QWidget* next = makeCard(makeColumn({mNextTitle, {mPreview, 1}, mNextCaption}));
    addParts(new QHBoxLayout(this), {{now, 3}, {next, 2}});
}

void NotesWindow::showScene(const std::vector<Scene>& scenes, std::size_t index)
{
    mTitle->setWritten(
        tr("%1 of %2: %3").arg(QString::number(index + 1), QString::number(scenes.size()), scenes[index].title));
    mNotes->setWritten(scenes[index].notes);
    mPreview->setFigure({});
    mPreviewing.cancel();
    const bool last = index + 1 == scenes.size();
    mNextTitle->setWritten(last ? tr("This is the last scene.") : tr("Next: %1").arg(scenes[index + 1].title));
    mNextCaption->setWritten(last ? QString() : scenes[index + 1].caption);
    if (last || scenes[index + 1].kind != Scene::Kind::Chart)
        return;
    mPreviewing.start(
        [&registry = mRegistry, next = scenes[index + 1]](const Progress& progress) {
            return viewContent(registry, next.experiment, next.view, progress).figures.front();
        },
        [this](const figure::Figure& figure) { mPreview->setFigure(figure); });
}

} // namespace pursuit
