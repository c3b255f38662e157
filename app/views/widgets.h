#pragma once

#include "app/render/look.h"
#include "core/settings/parameter.h"

#include <QIcon>

#include <functional>

class QBoxLayout;
class QComboBox;
class QFrame;
class QLabel;
class QLayout;
class QListWidget;
class QScrollArea;
class QToolButton;

namespace pursuit {

/// The look that matches a widget's font and palette.
Look lookOf(const QWidget& widget);

/// Its text is never taken for HTML. `role` selects its style in the theme: heading, muted, fault or warning.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr, bool wraps = false);

/// `name` is what a screen reader says and the tooltip shows. `role` is primary, link or tab.
QToolButton* makeButton(const QString& text, const QString& name, const std::function<void()>& action,
                        const char* role = nullptr);
/// One whose text is its name.
QToolButton* makeButton(const QString& text, const std::function<void()>& action, const char* role = nullptr);

/// It can shrink below its longest item, and ignores the wheel, so that scrolling a form changes nothing.
QComboBox* makeComboBox(const QString& name);

/// Keeps it wide enough for the longest of them, as far as a sidebar allows.
void makeRoomFor(QComboBox& box, const std::vector<Choice>& choices);

QList<std::pair<QString, QVariant>> itemsOf(const std::vector<Choice>& choices);
/// Replaces the items, which are pairs of a title and its data, and selects `current`, without any signal.
void fillComboBox(QComboBox& box, const QList<std::pair<QString, QVariant>>& items, const QVariant& current);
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
/// Scrolls whatever area holds the widget until it shows.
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

/// Returns `layout`.
QBoxLayout* addParts(QBoxLayout* layout, std::initializer_list<LayoutPart> parts);
/// A layout with no margins.
QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts = {});
QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts = {});
QWidget* widgetOf(QBoxLayout* layout);

/// Hides the layout's widgets now, and deletes them once their own signals have returned.
void clearLayout(QBoxLayout& layout);

void setRole(QWidget& widget, const char* role);

QPixmap swatchPixmap(const figure::Style& style, const QWidget& widget);

} // namespace pursuit
