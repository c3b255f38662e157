#pragma once

#include "core/registry/registry.h"

#include <QJsonObject>
#include <QObject>

namespace pursuit {

/// What the page's address asks for. docs/browser.md lists the names.
struct Address {
    static Address current();

    QString whole;
    QString fragment;
    QString file; ///< Beside the page.
    QString language;
    int scene = 0;
    bool isEmbedded = false;
    bool wantsWorkbench = false; ///< Even on a phone.
};

/// Where in its work the tab is, for a reload or the Back button to come back to.
void keepPlace(QJsonObject place);
/// Empty if the address was followed afresh, and so should show what it names today.
QJsonObject keptPlace();

/// What an address led to.
struct Destination {
    QString name; ///< A stored file, a bundled lab's id, or nothing.
    bool isLab = false;
    int scene = 0;
    QString fault;
};

/// Stores the files that the address holds or names, and then calls `then`, unless `context` is gone.
void follow(const Address& address, const Registry& registry, QObject* context,
            const std::function<void(const Destination&)>& then);

} // namespace pursuit
