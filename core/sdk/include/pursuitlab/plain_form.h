#pragma once

#include <pursuitlab/scenario.h>

#include <QByteArray>

namespace pursuit::sdk {

struct PlainFile {
    QString ending; ///< Of its name, in small letters and with no dot.
    QByteArray bytes;
    std::vector<Warning> warnings; ///< Doubts about how the original was read.
};

/// A Scenario may inherit this too, if it reads a data file in many formats and has one simple format of its own. The
/// command `convert` then writes that.
class Q_DECL_EXPORT PlainForm {
public:
    virtual ~PlainForm() = default;

    /// The numbers that `build` would take from the file, and nothing else of it. Throws InputError.
    virtual PlainFile plainFile(const Settings& settings) const = 0;
    /// False for a file that must be converted before it goes on a course's site.
    virtual bool opensInBrowser(const QString& /*path*/) const { return true; }
};

} // namespace pursuit::sdk
