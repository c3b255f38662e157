#include "app/shell/theme.h"

#include "app/platform/platform.h"
#include "app/render/look.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace pursuit {
namespace {

using figure::Ink;

constexpr auto styleSheet = R"(
*[role=card] { background: @paper; border: 1px solid @border; border-radius: 6px; }
*[role=large] { font-size: 14px; }
QLabel[role=heading] { font-weight: bold; }
QLabel[role=section] { color: @muted; font-size: 11px; padding-top: 5px; }
QLabel[role=muted] { color: @muted; }
QLabel[role=fault] { color: @fault; }
QLabel[role=remark] { padding: 2px 6px; background: @paper; border-left: 3px solid @frame; }
QLabel[role=warning] { padding: 3px 6px; border-left: 3px solid #e69f00; background: rgba(230, 159, 0, 30); }
QLabel[role=success] { padding: 3px 6px; border-left: 3px solid #009e73; background: rgba(0, 158, 115, 30); }
QLabel[role=veil] { padding: 40px; color: @muted; font-size: 18px; border: 1px dashed @frame; border-radius: 6px; }
QLabel[role=banner] { padding: 6px 10px; border: 1px solid @fault; border-radius: 6px; background: rgba(220, 60, 40, 28); }
/* With no indent of its own, a framed label is measured with one and drawn with another, which can clip a line. */
QLabel[role=remark], QLabel[role=warning], QLabel[role=success], QLabel[role=banner] { qproperty-indent: 3; }
QLineEdit, QPlainTextEdit { background: @paper; border: 1px solid @border; border-radius: 4px; padding: 2px 3px; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: @accent; }
QLineEdit[role=invalid], QPlainTextEdit[role=invalid] { border-color: @fault; background: rgba(220, 60, 40, 28); }
QToolButton { background: @paper; border: 1px solid @border; border-radius: 4px; padding: 3px 5px; }
QToolButton:hover, QToolButton:focus { border-color: @accent; }
QToolButton[role=tab] { background: transparent; border-color: transparent; padding: 4px 4px; }
QToolButton[role=tab]:hover, QToolButton[role=tab]:focus { border-color: @accent; }
QToolButton[role=tab]:checked { background: @strong; color: @paper; }
QLineEdit:disabled, QPlainTextEdit:disabled { color: @muted; background: transparent; }
QToolButton:disabled { color: @frame; }
QToolButton[role=primary] { background: @accent; color: @paper; border-color: @accent; }
QToolButton[role=primary]:disabled { background: @frame; border-color: @frame; }
QToolButton[role=primary]:focus { border-color: @strong; }
QToolButton[role=link] { color: @accent; border-color: transparent; padding: 1px; }
QToolButton[role=link]:focus { border-color: @accent; }
QSlider { min-height: 16px; }
QSlider::groove:horizontal { height: 4px; background: @border; border-radius: 2px; }
QSlider::sub-page:horizontal { background: @accent; border-radius: 2px; }
QSlider::sub-page:horizontal:disabled { background: @border; }
QSlider::handle:horizontal { width: 10px; margin: -5px 0; border: 2px solid @accent; border-radius: 7px; background: @paper; }
QSlider::handle:horizontal:focus { background: @accent; }
QSlider::handle:horizontal:disabled { border-color: @border; }
QHeaderView::section { background: @paper; color: @muted; border: none; border-bottom: 1px solid @border; padding: 1px 0 2px 3px; }
QScrollBar { background: transparent; width: 9px; height: 9px; }
QScrollBar::handle { background: @frame; border-radius: 3px; margin: 1px; min-height: 24px; min-width: 7px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QStatusBar { color: @muted; }
QStatusBar::item { border: none; }
QMenuBar { border: none; }
)";

/// A finger needs larger things to press.
constexpr auto touchStyleSheet = R"(
QSlider { min-height: 28px; }
QSlider::handle:horizontal { width: 20px; margin: -10px 0; border-radius: 12px; }
QToolButton, QToolButton[role=tab] { padding: 7px 3px; min-width: 18px; }
QToolButton[role=link] { padding: 6px 2px; }
QLineEdit { padding: 5px 3px; }
QComboBox, QPushButton { min-height: 24px; }
QMenuBar::item { padding: 8px; }
QMenu::item { padding: 8px 20px; }
QMenu::item:selected { background: @accent; color: @paper; }
)";

void drawFrame(QPainter& painter, const QRect& box, const QColor& colour)
{
    painter.save();
    painter.setPen(colour);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box.adjusted(0, 0, -1, -1));
    painter.restore();
}

/// A click on a slider's groove goes straight to that value, and a combo box drops down as a plain list.
class DirectStyle final : public QProxyStyle {
public:
    DirectStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_FrameFocusRect) { // Fusion also fills it, which in a browser comes out black
            if (option->state.testFlag(State_KeyboardFocusChange))
                drawFrame(*painter, option->rect, option->palette.highlight().color());
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outline is a shade darker than the window, which a dark theme hides.
        if (element == PE_IndicatorCheckBox && option->palette.window().color().lightness() < 128)
            drawFrame(*painter, option->rect,
                      option->state.testFlag(State_HasFocus) ? option->palette.highlight().color()
                                                             : option->palette.placeholderText().color());
    }
};

} // namespace

bool prefersDarkTheme()
{
    return QSettings().value("darkTheme", QApplication::palette().window().color().lightness() < 128).toBool();
}

void applyTheme(bool dark)
{
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new DirectStyle);
    const Look look({}, 12, dark ? Look::Medium::Dark : Look::Medium::Light);
    const QColor paper = look.colour(Ink::Paper);
    QPalette palette(paper, QColor(dark ? 0x15181e : 0xf2f4f7));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, look.colour(Ink::Strong));
        palette.setColor(QPalette::Disabled, role, look.colour(Ink::Frame));
    }
    for (const QPalette::ColorRole role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        palette.setColor(role, paper);
    palette.setColor(QPalette::Highlight, look.colour(Ink::Accent));
    palette.setColor(QPalette::PlaceholderText, look.colour(Ink::Muted));
    QApplication::setPalette(palette);

    QString sheet = QString(styleSheet) + (platform::isTouched() ? touchStyleSheet : "");
    const QHash<QString, QColor> colours{{"@paper", paper},
                                         {"@strong", look.colour(Ink::Strong)},
                                         {"@muted", look.colour(Ink::Muted)},
                                         {"@accent", look.colour(Ink::Accent)},
                                         {"@frame", look.colour(Ink::Frame)},
                                         {"@border", QColor(dark ? 0x3a404c : 0xd9dde4)},
                                         {"@fault", QColor(dark ? 0xff8f80 : 0xb3261e)}};
    for (const auto& [name, colour] : colours.asKeyValueRange())
        sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
#ifdef Q_OS_WIN
    // It comes with the program, and has every symbol that the window uses. A new style resets the fonts of menus.
    QApplication::setFont(QFont("DejaVu Sans", 9));
#endif
}

} // namespace pursuit
