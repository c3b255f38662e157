#include "app/lecture/slide.h"

#include "app/views/math_label.h"

namespace pursuit {

Slide::Slide() : mHeading(new MathLabel), mBody(new MathLabel({}, nullptr, MathLabel::Markup::Markdown))
{
    setAccessibleName(tr("Slide"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    mHeading->setParent(this);
    mBody->setParent(this);
    mHeading->setAlignment(Qt::AlignCenter);
}

void Slide::showScene(const Scene& scene)
{
    const bool isTitle = scene.kind == Scene::Kind::Title;
    mHeading->showOrHide(isTitle ? scene.title : QString());
    mBody->setAlignment(isTitle ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignTop);
    // A speaker and a date are typed on lines of their own, which Markdown would join.
    mBody->setWritten(isTitle ? QString(scene.caption).replace('\n', "  \n") : scene.caption);
    fit();
}

void Slide::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void Slide::fit()
{
    constexpr int smallest = 12;
    const bool isTitle = !mHeading->isHidden();
    const int margin = width() / 20;
    const int room = width() - 2 * margin;
    int heading = 0;
    int body = 0;
    for (int em = std::max(width() / 42, smallest + 3); em >= smallest; em -= 1 + em / 12) {
        mHeading->setStyleSheet(QString("font-size: %1px; font-weight: bold").arg(2 * em));
        mBody->setStyleSheet(QString("font-size: %1px").arg(em));
        mHeading->ensurePolished();
        mBody->ensurePolished();
        heading = isTitle ? mHeading->heightForWidth(room) + em : 0;
        body = mBody->heightForWidth(room);
        if (mGrows || heading + body <= height())
            break;
    }
    const int spare = std::max(height() - heading - body, 0);
    const int top = isTitle ? spare * 2 / 5 : std::min(spare / 3, margin);
    mHeading->setGeometry(margin, top, room, heading);
    mBody->setGeometry(margin, top + heading, room, body);
    if (mGrows)
        setMinimumHeight(heading + body);
}

} // namespace pursuit
