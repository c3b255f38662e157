#pragma once

#include <QWidget>

namespace pursuit {

class MathLabel;
class Slide;
struct Scene;

/// A title or a slide of text as the hall will see it, which stands in for the charts while it is being written.
class SlidePreview : public QWidget {
    Q_OBJECT

public:
    SlidePreview();

    void showScene(const Scene& scene);

private:
    MathLabel* mTitle;
    Slide* mSlide;
};

} // namespace pursuit
