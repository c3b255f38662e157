#include "app/shell/help.h"

#include "app/shell/dialogs.h"
#include "app/views/formula_panel.h"
#include "app/views/widgets.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMessageBox>
#include <QTextBrowser>

namespace pursuit {
namespace {

using Entries = QList<std::pair<QString, QString>>;

Entries keys()
{
    return {
        {Tr::tr("Charts"), Tr::tr("The wheel zooms, a drag pans or turns a 3D scene, and a double click resets.")},
        {Tr::tr("One axis"),
         Tr::tr(
             "The wheel over an axis's numbers zooms that axis alone. So do X and Y, and with Shift they zoom out.")},
        {Tr::tr("Charts, by keyboard"), Tr::tr("+ and − zoom, X and Y zoom one axis, 0 resets, and Shift with an arrow "
                                               "pans or turns. PageDown and PageUp read one point "
                                               "after another. Ctrl with an arrow moves a pointer, and Enter clicks.")},
        {Tr::tr("Charts, by touch"), Tr::tr("Two fingers zoom, one pans or turns, and a double tap resets.")},
        {Tr::tr("Time"), Tr::tr("Space plays, and ← and → take one step.")},
        {Tr::tr("The Step page"), Tr::tr("← and → move by a stage, ↑ and ↓ by a step.")},
        {Tr::tr("Pages"), Tr::tr("Ctrl+1 to Ctrl+9, and Ctrl+0. Esc cancels long work.")},
        {Tr::tr("Steering"),
         Tr::tr("After Run!, the prey heads for the pointer, or follows the arrow keys. Esc stops.")},
        {Tr::tr("Labs"),
         Tr::tr("F6 goes between the lab panel and the charts. Alt with ← or → turns the lab's pages.")},
        {Tr::tr("Presenting"),
         Tr::tr("F5 starts. PageDown and PageUp move through stages and scenes, B blanks the screen, E opens the "
                "scene's settings, R restores them, T hides the table and M the equations, N shows the notes, and Esc "
                "pauses.")}};
}

Entries words()
{
    return {
        {Tr::tr("State"), Tr::tr("All the numbers that say where things are, written y. After n steps it is yₙ.")},
        {Tr::tr("Slope"), Tr::tr("How fast the state is changing, written f or k. For a dog, its velocity.")},
        {Tr::tr("Evaluation"), Tr::tr("Working out the slope once. A scheme's cost is counted in these.")},
        {Tr::tr("Scheme"), Tr::tr("A rule that makes the next state from slopes, one step of length h at a time.")},
        {Tr::tr("Run"), Tr::tr("One scheme, with its settings, taken from the start to the end.")},
        {Tr::tr("Multistep scheme"), Tr::tr("One that reuses earlier states and slopes.")},
        {Tr::tr("Starter"),
         Tr::tr("The scheme that takes a multistep scheme's first steps, while there is nothing to reuse.")},
        {Tr::tr("Implicit scheme"),
         Tr::tr("One that needs the slope at the new state, and so solves an equation in each step.")},
        {Tr::tr("Adaptive scheme"), Tr::tr("One that chooses the length of each step to meet a tolerance.")},
        {Tr::tr("Exact, or reference"),
         Tr::tr("The right path from the very start: a formula, or else a far more accurate run.")},
        {Tr::tr("Global error"), Tr::tr("The distance from the reference. It holds the errors of all steps so far.")},
        {Tr::tr("Local error"),
         Tr::tr("The error of one step alone: the distance from the true path through that step's start.")},
        {Tr::tr("Order"), Tr::tr("With order p, halving the step divides the error by 2 to the power p. The textbook "
                                 "order is the theory's, and the fitted order is measured.")},
        {Tr::tr("Stability"), Tr::tr("Errors do not grow from step to step where the problem itself would damp them.")},
        {Tr::tr("Closing segment"), Tr::tr("The accurate last stretch that finds just when a capture happens.")}};
}

void showEntries(const QString& title, const Entries& entries, QWidget* window)
{
    QString html = "<table cellspacing='7'>";
    for (const auto& [name, text] : entries)
        html += "<tr><td style='white-space:nowrap'><b>" + name.toHtmlEscaped() + "</b></td><td>" + scriptedHtml(text) +
                "</td></tr>";

    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    auto* page = withName(new QTextBrowser, title);
    page->setHtml(html + "</table>");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    addParts(new QVBoxLayout(dialog), {page, buttons});
    const int width = 66 * dialog->fontInfo().pixelSize();
    page->document()->setTextWidth(0.93 * width);
    dialog->resize(width, static_cast<int>(page->document()->size().height()) + 6 * dialog->fontInfo().pixelSize());
    showDialog(dialog);
}

} // namespace

void fillHelpMenu(QMenu& menu, QWidget* window)
{
    menu.addAction(Tr::tr("&Mouse and keys"), QKeySequence("F1"), window,
                   [window] { showEntries(Tr::tr("Mouse and keys"), keys(), window); });
    menu.addAction(Tr::tr("&Glossary"), QKeySequence("F2"), window,
                   [window] { showEntries(Tr::tr("Glossary"), words(), window); });
    menu.addAction(Tr::tr("&About"), window, [window] {
        showDialog(
            new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Pursuit Lab"),
                            Tr::tr("Pursuit Lab %1 teaches numerical methods through chases.\n\nIt is free software "
                                   "under the GNU General Public License, version 3 or later.")
                                .arg(PURSUITLAB_VERSION),
                            QMessageBox::Ok, window));
    });
}

} // namespace pursuit
