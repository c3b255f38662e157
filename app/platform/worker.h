#pragma once

#include "core/base/work.h"

#include <memory>

namespace pursuit::platform {

/// Runs one task at a time without holding up the window: on a thread, or in a browser in short turns.
class Worker {
public:
    /// It must not throw. What it returns is called on the GUI thread, unless the worker is gone by then.
    using Task = std::function<std::function<void()>(const Progress&)>;

    Worker();
    /// Stops the task.
    ~Worker();

    WorkState& state() const;
    void start(Task task);

private:
    struct Private;
    std::shared_ptr<Private> mPrivate;
};

} // namespace pursuit::platform
