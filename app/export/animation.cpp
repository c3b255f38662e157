#include "app/export/animation.h"

#include "app/render/paint.h"
#include "core/base/tr.h"
#include "core/figure/layout.h"
#include "core/figure/wrap.h"
#include "core/plots/growth.h"
#include "core/study/problem_kind.h"

#include <QPainter>

namespace pursuit {
namespace {

using namespace figure;

constexpr double pixelsPerEm = 24;
constexpr double mostPixelsASide = 4096;
constexpr double movingShare = 0.9; ///< For the rest of its length a film rests on its last picture.

/// The page that every frame shares, with room for `lines` of caption under the figures.
struct Canvas {
    FigureStyle style;
    Camera camera;
    double footer = 0;
    QSizeF size;
    QSize pixels;

    Page layOut(std::vector<Figure> figures) const { return layOutPage(std::move(figures), style, camera, footer); }
};

std::vector<Text> captionLines(const QString& caption, double width, const Metrics& metrics)
{
    return wrapped(scripted(caption), width - metrics.em, metrics);
}

Canvas makeCanvas(const std::vector<Figure>& figures, const QStringList& captions, FigureStyle style,
                  const Camera& camera)
{
    const Metrics metrics = Look::forPrint(style.fontSize * unitsPerPoint).metrics();
    const QSize asked = style.size;
    const double aspect = asked.height() > 0 ? 1.0 * asked.height() / asked.width() : 0;
    const QSizeF natural = layOutPage(figures, style, camera).size;
    QSizeF size = natural;
    if (aspect > 0 && style.width <= 0)
        size.setWidth(std::max(size.width(), 27 * metrics.em / aspect));
    std::size_t lines = 1;
    for (const QString& caption : captions)
        lines = std::max(lines, captionLines(caption, size.width(), metrics).size());
    const double footer = (static_cast<double>(lines) + 0.2) * metrics.lineHeight();
    size.setHeight(aspect > 0 ? aspect * size.width() : natural.height() + (style.height > 0 ? 0 : footer));
    style.width = size.width() / unitsPerMillimetre;
    style.height = size.height() / unitsPerMillimetre;

    const double scale = std::min(asked.width() > 0 ? asked.width() / size.width() : pixelsPerEm / metrics.em,
                                  mostPixelsASide / std::max(size.width(), size.height()));
    const auto even = [&](double length) { return 2 * qRound(scale * length / 2); };
    const QSize pixels(asked.width() > 0 ? qRound(scale * size.width()) : even(size.width()), even(size.height()));
    return {style, camera, footer, pageSize(figures.size(), style), aspect > 0 ? asked : pixels};
}

void paintCaption(QPainter& painter, const QString& caption, const Canvas& canvas, const Look& look)
{
    const Metrics& metrics = look.metrics();
    QPointF origin(metrics.em / 2, canvas.size.height() - canvas.footer + metrics.lineHeight() / 2);
    for (const Text& line : captionLines(caption, canvas.size.width(), metrics)) {
        paintText(painter, line, origin, look.colour(Ink::Strong), look);
        origin.ry() += metrics.lineHeight();
    }
}

Film blankFilm(const Canvas& canvas)
{
    return {canvas.pixels, std::max(1, qRound(canvas.style.seconds * canvas.style.framesPerSecond)),
            canvas.style.framesPerSecond};
}

/// Each slide is shown as long as the next. The film keeps the comparison alive, since the slides point into it.
Film slideShow(const Slides& slides, const std::shared_ptr<const Comparison>& comparison, const FigureStyle& style)
{
    const Canvas canvas = makeCanvas(slides.figures(0), slides.captions, style, slides.camera);
    Film film = blankFilm(canvas);
    film.frame = [slides, comparison, canvas, frames = film.frames, shown = qsizetype{-1},
                  image = QImage()](int frame) mutable {
        const qsizetype slide = ((frame + 1) * slides.captions.size() - 1) / frames;
        if (std::exchange(shown, slide) != slide) {
            const Page page = canvas.layOut(slides.figures(slide));
            image = pageImage(page, canvas.pixels);
            paintOnImage(image, canvas.size,
                         [&](QPainter& painter) { paintCaption(painter, slides.captions[slide], canvas, page.look); });
        }
        return image;
    };
    return film;
}

/// The frames of a comparison: what never changes is painted once, under and over what does.
class Playback {
public:
    Playback(const SolvedView& solved, const Canvas& canvas)
        : mComparison(solved.comparison),
          mView(solved.view),
          mCanvas(canvas),
          mPage(stillPage(solved.content.figures)),
          mUnder(canvas.pixels, QImage::Format_RGB32),
          mOver(canvas.pixels, QImage::Format_ARGB32_Premultiplied)
    {
        mUnder.fill(Qt::white);
        mOver.fill(Qt::transparent);
        for (std::size_t panel = 0; panel < mGrowth.size(); ++panel) {
            const Drawing& drawing = mPage.drawings[panel];
            paintOnImage(mUnder, canvas.size, [&](QPainter& painter) {
                paintDrawing(painter, {.back = drawing.back, .curves = drawing.curves}, mPage.look);
            });
            paintOnImage(mOver, canvas.size, [&](QPainter& painter) {
                paintDrawing(painter, {.front = drawing.front, .panels = drawing.panels}, mPage.look);
            });
        }
    }

    QImage at(double share) const
    {
        const double t = share * mComparison->endTime();
        std::vector<Marks> cursors = comparisonCursors(*mComparison, mView, t);
        cursors.resize(mGrowth.size());
        QImage image = mUnder;
        paintOnImage(image, mCanvas.size, [&](QPainter& painter) {
            for (std::size_t panel = 0; panel < mGrowth.size(); ++panel) {
                const Drawing& under = mPage.drawings[panel];
                addGrowth(mGrowth[panel], t, under.mapping, mPage.look.metrics(), cursors[panel]);
                paintDrawing(painter, layOver(cursors[panel], under, mPage.look.metrics()), mPage.look);
            }
            paintCaption(painter, mComparison->kind().filmReading(mComparison->runs.front(), t, mComparison->endTime()),
                         mCanvas, mPage.look);
        });
        QPainter(&image).drawImage(0, 0, mOver);
        return image;
    }

private:
    Page stillPage(std::vector<Figure> figures)
    {
        std::vector<Marks> cursors = comparisonCursors(*mComparison, mView, 0);
        cursors.resize(figures.size());
        for (std::size_t panel = 0; panel < figures.size(); ++panel)
            mGrowth.push_back(takeGrowth(figures[panel], *mComparison, !cursors[panel].rules.empty(), 0));
        return mCanvas.layOut(std::move(figures));
    }

    std::shared_ptr<const Comparison> mComparison;
    ViewState mView;
    Canvas mCanvas;
    std::vector<Growth> mGrowth; ///< Filled as the page is made.
    Page mPage;
    QImage mUnder;
    QImage mOver;
};

} // namespace

InputError studyDoesNotMove()
{
    return InputError(Tr::tr("A study does not move. Animate a chase, a search or a step."));
}

Film filmOf(const SolvedView& solved, const FigureStyle& style)
{
    if (!solved.comparison)
        throw studyDoesNotMove();
    if (const View& row = findView(*solved.comparison, solved.view.view); row.slides != nullptr)
        return slideShow(row.slides({*solved.comparison, solved.view}, style.seconds), solved.comparison, style);
    const auto isStill = [](const Marks& marks) {
        return marks.images.empty() && marks.rules.empty() && marks.marks.empty();
    };
    if (std::ranges::all_of(comparisonCursors(*solved.comparison, solved.view, 0), isStill))
        throw InputError(Tr::tr("Nothing moves in this view. Animate a chase, a search or a step."));

    const Canvas canvas = makeCanvas(solved.content.figures, {}, style, solved.view.camera);
    Film film = blankFilm(canvas);
    film.frame = [playback = std::make_shared<Playback>(solved, canvas), last = film.frames - 1](int frame) {
        return playback->at(frame < movingShare * last ? frame / (movingShare * last) : 1);
    };
    return film;
}

} // namespace pursuit
