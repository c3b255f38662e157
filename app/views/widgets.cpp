#include "app/views/widgets.h"

#include "app/platform/platform.h"
#include "app/render/paint.h"
#include "core/figure/legend.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QScrollArea>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolButton>
#include <QWheelEvent>

namespace pursuit {
namespace {

constexpr int noteRole = Qt::UserRole + 1;

class NotedItems final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// In a browser the style draws the chosen row black on black, so its mark is drawn here.
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus);
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = QGuiApplication::palette().highlight().color();
            tint.setAlphaF(0.3F);
            painter->fillRect(option.rect, tint);
        }
        QStyledItemDelegate::paint(painter, plain, index);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int forAFinger = 34;
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, platform::isTouched() ? forAFinger : 0});
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QString note = index.data(noteRole).toString(); !note.isEmpty())
            option->text += "  (" + note + ')';
    }
};

/// Enter presses it, as it does a dialog's button.
class KeyedButton final : public QToolButton {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QToolButton::keyPressEvent(event);
    }
};

class QuietComboBox final : public QComboBox {
public:
    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 3 * fontMetrics().height());
        QComboBox::showPopup();
        view()->installEventFilter(this); // after Qt's own, so that it comes first
    }

protected:
    /// Qt closes the list before Enter is delivered, and in a browser that key then goes to the field behind it.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (key != nullptr && event->type() == QEvent::ShortcutOverride && key->modifiers() == Qt::NoModifier) {
            event->accept(); // in an open list, Home or a letter chooses an item, and is no shortcut of the window
            return true;
        }
        if (key == nullptr || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
            return false;
        event->accept();
        if (const QModelIndex chosen = view()->currentIndex();
            event->type() == QEvent::KeyPress && chosen.flags().testFlag(Qt::ItemIsEnabled)) {
            hidePopup();
            setCurrentIndex(chosen.row());
            emit activated(chosen.row());
        }
        return true;
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Choosing a row may change the texts, and so move the rows under the pointer. Qt would look again at what is there as
/// the click goes on, so here only the press counts.
class SteadyList final : public QListWidget {
protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        QListWidgetItem* pressed = itemAt(event->pos());
        if (pressed == nullptr || event->button() != Qt::LeftButton)
            return;
        if (pressed == currentItem())
            emit itemClicked(pressed);
        else
            setCurrentItem(pressed);
    }

    void mouseMoveEvent(QMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override
    {
        if (itemAt(event->pos()) != nullptr)
            emit itemActivated(currentItem());
    }

    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& /*index*/,
                                                         const QEvent* /*event*/) const override
    {
        return QItemSelectionModel::ClearAndSelect; // even with Ctrl held
    }
};

class EventWatcher final : public QObject {
public:
    EventWatcher(QWidget& watched, QList<QEvent::Type> types, std::function<void()> action)
        : QObject(&watched), mTypes(std::move(types)), mAction(std::move(action))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (mTypes.contains(event->type()))
            mAction();
        return false;
    }

private:
    QList<QEvent::Type> mTypes;
    std::function<void()> mAction;
};

QBoxLayout* makeBox(QBoxLayout::Direction direction, Gap between)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(between.pixels);
    return layout;
}

} // namespace

Look lookOf(const QWidget& widget)
{
    const bool dark = QGuiApplication::palette().base().color().lightness() < 128;
    return {widget.font(), static_cast<double>(widget.fontInfo().pixelSize()),
            dark ? Look::Medium::Dark : Look::Medium::Light};
}

void onEvent(QWidget& widget, const QList<QEvent::Type>& types, const std::function<void()>& action)
{
    widget.installEventFilter(new EventWatcher(widget, types, action));
}

void stackWhenTall(QWidget& page, QBoxLayout& row)
{
    onEvent(page, {QEvent::Resize}, [&page, &row] {
        row.setDirection(page.height() > page.width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    });
}

void setRole(QWidget& widget, const char* role)
{
    if (widget.property("role").toByteArray() == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    QEvent change(QEvent::StyleChange); // or a frame keeps the padding of its old role
    QCoreApplication::sendEvent(&widget, &change);
}

QLabel* makeLabel(const QString& text, const char* role, bool wraps)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    label->setWordWrap(wraps);
    if (wraps)
        label->setMinimumWidth(1); // or one long word, such as a path, would widen the window
    return label;
}

void showOrHide(QLabel& label, const QString& text)
{
    label.setText(platform::withShownPaths(text));
    label.setVisible(!text.isEmpty());
}

void finishTyping()
{
    const QPointer focus = QApplication::focusWidget();
    if (focus.isNull() || !focus->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    focus->clearFocus();
    if (!focus.isNull() && focus->isVisible())
        focus->setFocus();
}

QToolButton* makeButton(const QString& text, const QString& name, const std::function<void()>& action, const char* role)
{
    auto* button = withName(new KeyedButton, name);
    button->setText(QString(text).replace('&', "&&"));
    button->setProperty("role", role);
    if (name != text)
        button->setToolTip("<p>" + name.toHtmlEscaped() + "</p>");
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, finishTyping);
    if (action)
        QObject::connect(button, &QToolButton::clicked, button, action);
    return button;
}

QToolButton* makeButton(const QString& text, const std::function<void()>& action, const char* role)
{
    return makeButton(text, text, action, role);
}

QToolButton* makeMenuButton(const QString& text, const QString& name, const std::function<void(QMenu&)>& fill)
{
    QToolButton* button = makeButton(text, name, {});
    auto* menu = new QMenu(button);
    // QToolButton::setMenu would wait for the menu to close, which freezes a page.
    QObject::connect(button, &QToolButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(QPoint(0, button->height()))); });
    if (fill) {
        QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
            menu->clear();
            fill(*menu);
        });
    }
    return button;
}

QComboBox* makeComboBox(const QString& name)
{
    auto* box = withName(new QuietComboBox, name);
    box->setItemDelegate(new NotedItems(box));
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(25);
    return box;
}

void makeRoomFor(QComboBox& box, const std::vector<Choice>& choices)
{
    constexpr int arrowAndFrame = 30; // pixels
    constexpr int mostEms = 15;
    int widest = 0;
    for (const Choice& choice : choices)
        widest = std::max(widest, box.fontMetrics().horizontalAdvance(choice.title));
    box.setMinimumWidth(std::min(widest + arrowAndFrame, mostEms * box.fontInfo().pixelSize()));
}

bool fillComboBox(QComboBox& box, const ComboItems& items, const QVariant& current)
{
    const QSignalBlocker blocker(box);
    bool same = box.count() == items.size();
    for (int i = 0; same && i < box.count(); ++i)
        same = box.itemText(i) == items[i].first && box.itemData(i) == items[i].second;
    if (!same) {
        box.clear();
        for (const auto& [title, data] : items)
            box.addItem(title, data);
    }
    box.setCurrentIndex(std::max(box.findData(current), 0));
    return !same;
}

void setItemNote(QComboBox& box, int index, const QString& note)
{
    box.setItemData(index, note, noteRole);
}

QListWidget* makeList(const QString& name)
{
    auto* list = withName(new SteadyList, name);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

QFrame* makeCard(QBoxLayout* layout)
{
    auto* card = new QFrame;
    card->setProperty("role", "card");
    layout->setContentsMargins(10, 7, 10, 7);
    card->setLayout(layout);
    return card;
}

QScrollArea* makeScrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

int contentHeight(const QScrollArea& area)
{
    const QLayout& content = *area.widget()->layout();
    return content.hasHeightForWidth() ? content.totalHeightForWidth(area.width()) : content.totalSizeHint().height();
}

void scrollIntoView(QWidget& widget)
{
    constexpr int layoutDelayMs = 30;
    QTimer::singleShot(layoutDelayMs, &widget, [&widget] {
        for (QWidget* parent = widget.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(parent))
                area->ensureWidgetVisible(&widget, 0, 8);
        }
    });
}

QBoxLayout* addParts(QBoxLayout* layout, std::initializer_list<LayoutPart> parts)
{
    for (const LayoutPart& part : parts) {
        if (part.widget != nullptr)
            layout->addWidget(part.widget, part.stretch, part.alignment);
        else if (part.layout != nullptr)
            layout->addLayout(part.layout, part.stretch);
        else
            layout->addStretch();
    }
    return layout;
}

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, Gap between)
{
    return addParts(makeBox(QBoxLayout::LeftToRight, between), parts);
}

QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, Gap between)
{
    return addParts(makeBox(QBoxLayout::TopToBottom, between), parts);
}

QWidget* widgetOf(QBoxLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void clearLayout(QBoxLayout& layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->blockSignals(true);
            widget->hide();
            widget->deleteLater();
        }
    }
}

QPixmap swatchPixmap(const figure::Style& style, const QWidget& widget)
{
    const Look look = lookOf(widget);
    const QSize size = (QSizeF(2.6, 1) * look.metrics().em).toSize();
    QPixmap pixmap(size * widget.devicePixelRatioF());
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintLayer(painter, figure::drawSwatch(style, QRectF(QPointF(), size), look.metrics()), look);
    return pixmap;
}

} // namespace pursuit
