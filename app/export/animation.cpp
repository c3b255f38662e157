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
constexpr double leastHeightInEms = 27; ///< Of a film whose shape is given, and not its width on paper.
constexpr double mostPixelsASide = 4096;
constexpr double movingShare = 0.9; ///< For the rest of its length a film rests on its last picture.

/// The page that every frame shares, with a `footer` for the caption under the figures.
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
        size.setWidth(std::max(size.width(), leastHeightInEms * metrics.em / aspect));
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

/// The runs grow with the time cursor. What never changes is painted once, under and over what does.
Film playback(const SolvedView& solved, const std::vector<Marks>& firstCursors, const FigureStyle& style)
{
    std::vector<Figure> figures = solved.content.figures;
    const Canvas canvas = makeCanvas(figures, {}, style, solved.view.camera);
    std::vector<Growth> growth(figures.size());
    for (std::size_t panel = 0; panel < figures.size(); ++panel) {
        const bool timeIsAcross = panel < firstCursors.size() && !firstCursors[panel].rules.empty();
        growth[panel] = takeGrowth(figures[panel], *solved.comparison, timeIsAcross, 0);
    }
    const Page page = canvas.layOut(std::move(figures));
    QImage under(canvas.pixels, QImage::Format_RGB32);
    QImage over(canvas.pixels, QImage::Format_ARGB32_Premultiplied);
    under.fill(Qt::white);
    over.fill(Qt::transparent);
    for (const Drawing& drawing : page.drawings) {
        paintOnImage(under, canvas.size, [&](QPainter& painter) {
            paintDrawing(painter, {.back = drawing.back, .curves = drawing.curves}, page.look);
        });
        paintOnImage(over, canvas.size, [&](QPainter& painter) {
            paintDrawing(painter, {.front = drawing.front, .panels = drawing.panels}, page.look);
        });
    }

    Film film = blankFilm(canvas);
    const double movingFrames = movingShare * (film.frames - 1);
    film.frame = [=, comparison = solved.comparison, view = solved.view](int frame) {
        const double end = comparison->endTime();
        const double t = frame < movingFrames ? frame / movingFrames * end : end;
        std::vector<Marks> cursors = comparisonCursors(*comparison, view, t);
        cursors.resize(growth.size());
        QImage image = under;
        paintOnImage(image, canvas.size, [&](QPainter& painter) {
            for (std::size_t panel = 0; panel < growth.size(); ++panel) {
                const Drawing& still = page.drawings[panel];
                addGrowth(growth[panel], t, still.mapping, page.look.metrics(), cursors[panel]);
                paintDrawing(painter, layOver(cursors[panel], still, page.look.metrics()), page.look);
            }
            paintCaption(painter, comparison->kind().filmReading(comparison->runs.front(), t, end), canvas, page.look);
        });
        QPainter(&image).drawImage(0, 0, over);
        return image;
    };
    return film;
}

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
    const std::vector<Marks> cursors = comparisonCursors(*solved.comparison, solved.view, 0);
    if (std::ranges::all_of(cursors, isStill))
        throw InputError(Tr::tr("Nothing moves in this view. Animate a chase, a search or a step."));
    return playback(solved, cursors, style);
}

} // namespace pursuit
