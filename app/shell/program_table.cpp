#include "app/shell/program_table.h"

#include "app/shell/dialogs.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "core/base/tr.h"
#include "core/identify/identification.h"
#include "core/plots/studies.h"

namespace pursuit {
namespace {

void showTable(Editor& editor, CurrentView& view, const table::Printout& printout)
{
    if (!appliesTo(identifyStudy().problems, editor.scenario()))
        throw InputError(Tr::tr("This scenario is a search. Choose the problem that your program solves first."));
    const QString text = printout.text();
    editor.edit(Tr::tr("Take a program's table"),
                [&](Experiment& experiment) { experiment.study[identify::tableKey] = text; });
    if (editor.experiment().study[identify::tableKey] == text) // or a lab has refused it
        view.change([](ViewState& state) { state = {.view = identifyStudy().id, .camera = state.camera}; });
}

} // namespace

void useProgramText(Editor& editor, CurrentView& view, QWidget* parent, const QString& text)
{
    reportingFaults(parent, [&] { showTable(editor, view, table::readPrintout(text, Tr::tr("The pasted text"))); });
}

bool useProgramFile(Editor& editor, CurrentView& view, QWidget* parent, const QString& path)
{
    if (view.state().view != identifyStudy().id) {
        try {
            if (!identify::seemsProgramTable(editor.registry(), editor.experiment(), table::readPrintoutFile(path)))
                return false;
        } catch (const InputError&) {
            return false;
        }
    }
    reportingFaults(parent, [&] { showTable(editor, view, table::readPrintoutFile(path)); });
    return true;
}

} // namespace pursuit
