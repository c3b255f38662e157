#include "app/compose/figure_canvas.h"

#include "app/views/chart_view.h"
#include "app/views/editor.h"

#include <QMouseEvent>
#include <QPainter>

namespace pursuit {
namespace {

constexpr int canvasMargin = 8;
constexpr double slackOfClick = 3; // pixels

bool pansWith(const QMouseEvent& event)
{
    return event.modifiers().testFlag(Qt::ShiftModifier) || event.buttons().testFlag(Qt::RightButton);
}

} // namespace

FigureCanvas::FigureCanvas(FigureEditor& figure) : mFigure(figure)
{
    setAccessibleName(tr("The figure"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    connect(&figure, &FigureEditor::changed, this, qOverload<>(&QWidget::update));
    connect(&figure, &FigureEditor::previewed, this, [this] {
        if (mFigure.preview()->page || mSettled)
            mShown = mFigure.preview()->page ? mFigure.preview() : mSettled;
        if (!mFigure.editor().inGesture())
            mSettled = mShown;
        update();
    });
    connect(&figure.editor(), &Editor::gestureEnded, this, [this] { mSettled = mShown; });
}

void FigureCanvas::setTool(FigureTool tool)
{
    mTool = tool;
    setCursor(tool == FigureTool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
}

QTransform FigureCanvas::pageToWidget() const
{
    if (!mShown || !mShown->page)
        return {};
    const QSizeF& page = mShown->page->size;
    const QSizeF shown = page.scaled(size() - 2 * QSize(canvasMargin, canvasMargin), Qt::KeepAspectRatio);
    const QSize corner = (size() - shown.toSize()) / 2;
    const double scale = shown.width() / page.width();
    return QTransform::fromTranslate(corner.width(), corner.height()).scale(scale, scale);
}

void FigureCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    mFigure.setRoom((size() - 2 * QSize(canvasMargin, canvasMargin)) * devicePixelRatioF());
}

void FigureCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!mShown || !mShown->page) {
        if (mFigure.preview())
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, mFigure.preview()->fault);
        return;
    }
    painter.setRenderHints(QPainter::SmoothPixmapTransform);
    painter.setOpacity(mFigure.preview() == mShown ? 1 : 0.3); // it is not of the present settings
    painter.drawImage(pageToWidget().mapRect(QRectF({}, mShown->page->size)).toRect(), mShown->image);
    painter.setRenderHints(QPainter::Antialiasing);
    painter.setTransform(pageToWidget());
    QPen pen(palette().highlight(), 2);
    pen.setCosmetic(true);
    painter.setPen(pen);
    if (const Page* page = mFigure.page())
        paintSelection(painter, *page);
    else if (const std::size_t panel = mFigure.selection().panel; panel < mShown->page->drawings.size())
        painter.drawRect(mShown->page->drawings[panel].mapping.plot());
    if (mDrag && mTool == FigureTool::Magnify)
        painter.drawRect(QRectF(mDrag->path.p1(), mDrag->path.p2()));
    else if (mDrag && (mTool == FigureTool::Arrow || mTool == FigureTool::Line))
        painter.drawLine(mDrag->path);
}

void FigureCanvas::paintSelection(QPainter& painter, const Page& page) const
{
    const double size = 0.25 * page.look.metrics().em;
    const FigureEditor::Selection& selection = mFigure.selection();
    const figure::Drawing& drawing = page.drawings[selection.panel];
    painter.setOpacity(0.7);
    if (!selection.annotation) {
        painter.drawRect(drawing.mapping.plot());
    } else if (const figure::DrawnAnnotation& drawn = drawing.annotations[*selection.annotation]; drawn.isShown) {
        if (!drawn.text.isEmpty())
            painter.drawRect(drawn.text.adjusted(-size, 0, size, 0));
        for (const QPointF& end : drawn.line.isEmpty() ? figure::Polyline{drawn.anchor} : drawn.line)
            painter.drawEllipse(end, size, size);
    }
}

void FigureCanvas::mousePressEvent(QMouseEvent* event)
{
    const QPointF place = onPage(event->position());
    if (mFigure.page() == nullptr) { // the pale picture still leads to the panel that is at fault
        if (mShown && mShown->page && mShown->page->drawings.size() == mFigure.figure().panels.size())
            mFigure.select({panelAt(*mShown->page, place)});
        return;
    }
    mFigure.endGesture();
    mZoom = {};
    mDrag = Drag{{place, place}, pageToWidget().inverted()};
    if (mTool == FigureTool::Select) {
        mDrag->grip = gripAt(mFigure.preview(), place, pansWith(*event));
        mFigure.select(mDrag->grip.selection);
    }
}

void FigureCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!mDrag) {
        if (mTool == FigureTool::Select && mFigure.page() != nullptr)
            setCursor(gripAt(mFigure.preview(), onPage(event->position()), pansWith(*event)).cursor);
        return;
    }
    Drag& drag = *mDrag;
    drag.path.setP2(drag.toPage.map(event->position()));
    drag.moved = drag.moved || drag.path.length() > slackOfClick * drag.toPage.m11();
    if (drag.moved && drag.grip.dragTo)
        mFigure.edit(
            tr("Drag in a figure"), [&](ComposedFigure& figure) { drag.grip.dragTo(figure, drag.path.p2()); }, "drag");
    update();
}

void FigureCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const std::optional<Drag> drag = std::exchange(mDrag, std::nullopt);
    mFigure.endGesture();
    if (drag && !drag->grip.dragTo)
        useTool(drag->path);
    update();
}

void FigureCanvas::useTool(const QLineF& path)
{
    const Page* page = mFigure.page();
    if (page == nullptr)
        return;
    try {
        if (mTool == FigureTool::Magnify) {
            mFigure.addPanel(magnifyingInset(*page, panelAt(*page, path.center()), path));
        } else {
            const std::size_t panel = panelAt(*page, path.p2());
            mFigure.addAnnotation(panel, annotationFor(mTool, *mFigure.preview(), panel, path));
            emit wantsText();
        }
        emit toolUsed();
    } catch (const InputError& error) {
        emit refused(error.message());
    }
}

void FigureCanvas::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (mFigure.selection().annotation) {
        emit wantsText();
    } else if (!mFigure.panel().magnifies()) {
        mFigure.editPanel(tr("Reset a panel's zoom"), [](Panel& panel) {
            panel.ranges = {};
            panel.view.resetZoom();
            panel.view.unequalScales = false;
            panel.view.camera = {};
        });
    }
}

void FigureCanvas::wheelEvent(QWheelEvent* event)
{
    const Page* page = mFigure.page();
    if (page == nullptr || mDrag)
        return;
    if (const QPointF place = onPage(event->position()); !mFigure.isBusy() || !mZoom.from)
        mZoom = {mFigure.preview(), place};
    mZoom.factor *= zoomOf(*event);
    const Page& from = mZoom.from->page.value(); // NOLINT(bugprone-unchecked-optional-access)
    if (from.drawings.size() != page->drawings.size())
        return;
    mFigure.select({panelAt(from, mZoom.place)});
    mFigure.edit(
        tr("Zoom a panel"),
        [&](ComposedFigure& figure) { zoomPanel(from, mZoom.place, mZoom.factor, event->modifiers(), figure); },
        "zoom");
}

void FigureCanvas::keyPressEvent(QKeyEvent* event)
{
    if (mDrag)
        return;
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        mFigure.removeSelection();
    else if (event->key() == Qt::Key_Escape && mTool != FigureTool::Select)
        emit toolUsed();
    else
        event->ignore();
}

} // namespace pursuit
