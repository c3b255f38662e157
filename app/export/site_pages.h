#pragma once

// The pages of a course's site, filled in from the templates in web/page.

#include <QStringList>

#include <vector>

namespace pursuit {

inline constexpr auto workbenchPageName = "workbench.html";

struct SiteEntry {
    enum class Kind { Lecture, Experiment, Lab };
    Kind kind = Kind::Experiment;
    QString title;
    QString detail;
    QString link; ///< What follows the page's name: a query or a fragment.
};

/// The program's folder, and the files in it.
struct SiteProgram {
    QString folder;
    QStringList files;
    qsizetype packedBytes = 0; ///< Of the WebAssembly, for the progress bar.
};

QByteArray workbenchPage(const QString& form, const SiteProgram& program);

/// `files` are those of the course, which a visit keeps for use offline.
QByteArray coursePage(const QString& form, const SiteProgram& program, const QString& title,
                      const std::vector<SiteEntry>& entries, const QStringList& files);

} // namespace pursuit
