#include "app/lecture/slide_preview.h"

#include "app/lecture/slide.h"
#include "app/views/math_label.h"
#include "app/views/widgets.h"

#include <QBoxLayout>

namespace pursuit {

SlidePreview::SlidePreview() : mTitle(new MathLabel), mSlide(new Slide)
{
    mTitle->setStyleSheet("font-size: 26px; font-weight: bold");
    mSlide->setAccessibleName(tr("Preview of the slide"));
    setLayout(
        makeColumn({{makeCard(makeColumn({mTitle, {mSlide, 1}})), 1},
                    makeLabel(tr("This scene is a slide. The Experiment tab brings the charts back."), "muted")}));
}

void SlidePreview::showScene(const Scene& scene)
{
    mTitle->showOrHide(scene.kind == Scene::Kind::Title ? QString() : scene.title);
    mSlide->showScene(scene);
}

} // namespace pursuit
