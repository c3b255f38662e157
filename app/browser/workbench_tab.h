#pragma once

#include "app/browser/address.h"
#include "app/platform/browser/host.h"
#include "app/shell/workbench.h"

namespace pursuit {

/// The workbench in a browser's tab. It opens what the address names, and what is dropped on it, and comes back from a
/// reload as it was.
class WorkbenchTab : public QObject {
public:
    explicit WorkbenchTab(const QString& language);

    const Registry& registry() const { return mWorkbench.registry(); }
    void start(const Destination& destination);

private:
    MainWindow& window() { return mWorkbench.window(); }
    void watchWindow();
    void listenToPage();
    void open(const Destination& destination);
    void mentionEarlierWork();
    void takeDrop(const platform::val& files);
    /// Saves the work now, since the tab may be about to go.
    void remember();
    /// Notes for this tab alone what it shows.
    void rememberPlace();
    /// False if the tab is new, or was last at another address.
    bool resume(const Destination& destination);
    /// `number` counts from 1.
    void returnToScene(int number, bool hasLooseChanges);
    /// The file of the lab or the experiment on screen.
    QString document();
    void showStorage();

    Workbench mWorkbench;
    QString mShown; ///< The document that the address bar stands for.
};

} // namespace pursuit
