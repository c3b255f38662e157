#include "app/forms/field.h"
#include "app/shell/workbench.h"
#include "tests/gui/bench.h"

#include <QComboBox>
#include <QLabel>
#include <QStyleOptionComboBox>

namespace pursuit::test {
namespace {

int roomForText(const QComboBox& box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    return box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box).width() - 2;
}

/// The choices that are wider than the menu, the words of the title that it squeezes, or the field itself.
QStringList clippedTexts(const Field& field)
{
    QStringList clipped;
    const auto* box = field.findChild<QComboBox*>();
    for (int item = 0; item < box->count(); ++item) {
        if (box->fontMetrics().horizontalAdvance(box->itemText(item)) > roomForText(*box))
            clipped << box->itemText(item);
    }
    const auto* title = field.findChild<QLabel*>();
    for (const QString& word : title->text().split(' ')) {
        if (title->fontMetrics().horizontalAdvance(word) > title->width())
            clipped << word;
    }
    if (const QRect shown = field.visibleRegion().boundingRect(); !shown.isEmpty() && shown.width() < field.width())
        clipped << field.parameter().title;
    return clipped;
}

class ChoicesFitTest : public QObject {
    Q_OBJECT

private slots:
    void everyChoiceOfAFormFitsItsMenuInEveryLanguage()
    {
        QStringList clipped;
        int menus = 0;
        for (const Language& language : languages()) {
            Workbench workbench(language.code);
            MainWindow& window = workbench.window();
            window.showNormal();
            window.resize(1280, 720);
            for (const ScenarioInfo& scenario : workbench.registry().scenarios()) {
                window.start({{.scenario = scenario.id}}, {}, {});
                settle(window.results());
                for (const Field* field : window.findChildren<Field*>()) {
                    if (field->isVisible() && field->parameter().type == Parameter::Type::Choice) {
                        ++menus;
                        clipped << clippedTexts(*field);
                    }
                }
            }
        }
        QVERIFY(menus > 0);
        QVERIFY2(clipped.isEmpty(), qUtf8Printable(clipped.join("; ")));
    }
};

PURSUIT_TEST(ChoicesFitTest);

} // namespace
} // namespace pursuit::test

#include "choices_fit_test.moc"
