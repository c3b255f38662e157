#pragma once

#include "core/registry/registry.h"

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
