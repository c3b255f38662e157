#pragma once

#include "app/render/look.h"
#include "core/settings/parameter.h"

#include <QEvent>
#include <QPixmap>

#include <functional>

class QBoxLayout;
class QComboBox;
class QFrame;
class QLabel;
class QLayout;
class QListWidget;
class QMenu;
class QScrollArea;
class QToolButton;
class QWidget;

namespace pursuit {

/// The look that matches a widget's font and palette.
Look lookOf(const QWidget& widget);

/// Gives the widget the name that a screen reader says, and returns it.
template <typename Widget>
Widget* withName(Widget* widget, const QString& name)
{
    widget->setAccessibleName(name);
    return widget;
}

/// Its text is never taken for HTML. `role` selects its style in app/shell/theme.cpp.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr, bool wraps = false);
/// Sets the label's text, and hides the label if that is empty.
void showOrHide(QLabel& label, const QString& text);

/// Enters text that is typed but not yet entered. Buttons, menus and shortcuts leave the focus where it is, so they all
/// call this first.
void finishTyping();

/// `name` is what a screen reader says and the tooltip shows. `role` is primary, link or tab.
QToolButton* makeButton(const QString& text, const QString& name, const std::function<void()>& action,
                        const char* role = nullptr);
/// One whose text is its name.
QToolButton* makeButton(const QString& text, const std::function<void()>& action, const char* role = nullptr);
/// One that opens its menu. With `fill`, the menu is made afresh each time.
QToolButton* makeMenuButton(const QString& text, const QString& name, const std::function<void(QMenu&)>& fill = {});

/// It can shrink below its longest item, and ignores the wheel, so that scrolling a form changes nothing.
QComboBox* makeComboBox(const QString& name);

/// Keeps it wide enough for the longest of them, as far as a sidebar allows.
void makeRoomFor(QComboBox& box, const std::vector<Choice>& choices);

/// The title and the data of each item of a combo box.
using ComboItems = QList<std::pair<QString, QVariant>>;

/// For anything that has a title and an id.
template <typename Things>
ComboItems itemsOf(const Things& things)
{
    ComboItems items;
    for (const auto& thing : things)
        items.append({thing.title, thing.id});
    return items;
}

/// Replaces the items, and selects the one whose data is `current`, without any signal.
/// Returns whether the items changed.
bool fillComboBox(QComboBox& box, const ComboItems& items, const QVariant& current);
/// It is shown after the item in the open list, and not in the closed box.
void setItemNote(QComboBox& box, int index, const QString& note);

/// Its rows wrap, and the highlighted row is always the current one. A click on that row emits itemClicked.
QListWidget* makeList(const QString& name);

/// A rounded panel around `layout`.
QFrame* makeCard(QBoxLayout* layout);

/// Scrolls up and down only.
QScrollArea* makeScrollArea(QWidget* content);

/// How tall the area must be to show all of its content at its present width.
int contentHeight(const QScrollArea& area);
/// Scrolls whatever area holds the widget until it shows, once the layout has made room for it.
void scrollIntoView(QWidget& widget);

/// A widget or a layout in a row or a column, with its share of the spare room.
struct LayoutPart {
    constexpr LayoutPart() = default;
    LayoutPart(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    LayoutPart(QWidget* part, Qt::AlignmentFlag side) : widget(part), alignment(side) {}
    LayoutPart(QLayout* part, int share = 0) : layout(part), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;
};
/// Empty room that takes whatever is spare.
inline constexpr LayoutPart spacer;

/// The room between the parts of a row or a column.
struct Gap {
    int pixels = 6;
};

/// Returns `layout`.
QBoxLayout* addParts(QBoxLayout* layout, std::initializer_list<LayoutPart> parts);
/// A layout with no margins.
QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts = {}, Gap between = {});
QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts = {}, Gap between = {});
QWidget* widgetOf(QBoxLayout* layout);

/// Hides the layout's widgets now, and deletes them once their own signals have returned.
void clearLayout(QBoxLayout& layout);

/// Calls `action` just before the widget handles an event of one of these types.
void onEvent(QWidget& widget, const QList<QEvent::Type>& types, const std::function<void()>& action);

/// Makes the row a column while the page is taller than it is wide, as on a phone.
void stackWhenTall(QWidget& page, QBoxLayout& row);

void setRole(QWidget& widget, const char* role);

QPixmap swatchPixmap(const figure::Style& style, const QWidget& widget);

} // namespace pursuit
