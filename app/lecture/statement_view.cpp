#include "app/lecture/statement_view.h"

#include "app/render/paint.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/figure/wrap.h"
#include "core/tex/passages.h"

#include <QPainter>

namespace pursuit {

StatementView::StatementView(const Editor& editor, const CurrentView& currentView) : mEditor(editor), mView(currentView)
{
    setAccessibleName(tr("The problem"));
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(&editor, &Editor::workbookChanged, this, &StatementView::refresh);
    onEvent(*this, {QEvent::Show}, [this] { refresh(); });
}

void StatementView::refresh()
{
    if (isHidden() || mEditor.experiment().scenario.isEmpty())
        return;
    mStatement = statementOf(mEditor.registry(), mEditor.experiment(), mView.state().view);
    mLeastHeight = mEditor.inGesture() ? height() : 0;
    setAccessibleDescription(tex::readable((mStatement.equations + mStatement.values).join(", ")));
    if (heightForWidth(width()) != height())
        updateGeometry();
    update();
}

const Look& StatementView::look() const
{
    // It is kept for the formulas that it has set.
    if (Look now = lookOf(*this); !mLook || mLook->font() != now.font() || mLook->medium() != now.medium())
        mLook = std::move(now);
    return *mLook;
}

std::vector<figure::Label> StatementView::labelsFor(int width) const
{
    const figure::Metrics& metrics = look().metrics();
    std::vector<figure::Label> labels;
    std::size_t lineStart = 0;
    QRectF line;
    const auto add = [&](const figure::Text& whole, figure::Ink ink) {
        for (const figure::Text& text : figure::wrapped(whole, std::max<double>(width, 4 * metrics.em), metrics)) {
            const QSizeF size = metrics.sizeOf(text);
            if (line.width() > 0 && line.width() + size.width() > width) {
                line = {0, line.bottom(), 0, 0};
                lineStart = labels.size();
            }
            labels.push_back({{line.topRight(), size}, text, ink});
            line.setSize({line.width() + size.width() + 1.3 * metrics.em, std::max(line.height(), size.height())});
            for (std::size_t i = lineStart; i < labels.size(); ++i)
                labels[i].box.moveTop(line.center().y() - labels[i].box.height() / 2);
        }
    };
    for (const QString& equation : mStatement.equations)
        add(figure::mathematical(equation), figure::Ink::Strong);
    for (const QString& value : mStatement.values)
        add(figure::markedUp(value), figure::Ink::Muted);
    // The last value is the list of schemes. The charts name them too, so it is not worth a line of its own.
    if (!mStatement.values.isEmpty() && lineStart > 0 && lineStart + 1 == labels.size())
        labels.pop_back();
    return labels;
}

int StatementView::heightForWidth(int width) const
{
    int bottom = mLeastHeight;
    for (const figure::Label& label : labelsFor(width))
        bottom = std::max(bottom, qCeil(label.box.bottom()) + 1);
    return bottom;
}

void StatementView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintLayer(painter, {.labels = labelsFor(width())}, look());
}

} // namespace pursuit
