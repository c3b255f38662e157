#include "app/shell/missing_files.h"

#include "app/shell/dialogs.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace pursuit {
namespace {

/// `candidate` is a file that was chosen before, and is not the one wanted.
// NOLINTNEXTLINE(misc-no-recursion): each time only after the user has answered
void findFile(QWidget* parent, const WantedFile& file, const QString& question, const QString& candidate,
              const platform::PathHandler& then)
{
    const auto judge = [=](const QString& path) {
        if (file.isAt(path)) {
            then(path);
            return;
        }
        findFile(parent, file,
                 Tr::tr("%1 is not the file that the experiment was made with, so the "
                        "results may differ. Use it all the same?")
                     .arg(path),
                 path, then);
    };
    const platform::FileRequest request{.title = Tr::tr("Find %1").arg(file.name()),
                                        .start = QFileInfo(file.path).path()};
    std::vector<Reply> replies{{Tr::tr("&Open"), [=] { platform::askToOpen(parent, request, judge); }}, cancelling()};
    if (!candidate.isEmpty())
        replies.insert(replies.begin() + 1, {Tr::tr("&Yes"), [=] { then(candidate); }});
    ask(parent, Tr::tr("A file is missing"), question, replies);
}

} // namespace

// NOLINTNEXTLINE(misc-no-recursion): once for each file
void askForFiles(QWidget* parent, const Registry& registry, const QString& source, std::vector<WantedFile> missing,
                 const Workbook& workbook, const std::function<void(const Workbook&)>& then)
{
    if (missing.empty()) {
        then(workbook);
        return;
    }
    const WantedFile file = missing.front();
    missing.erase(missing.begin());
    findFile(parent, file, file.request(QFileInfo(source).fileName()) + ' ' + Tr::tr("Open it from elsewhere?"), {},
             [=, &registry](const QString& path) {
                 Workbook moved = workbook;
                 relocateFile(registry, moved, file.path, path);
                 askForFiles(parent, registry, source, missing, moved, then);
             });
}

} // namespace pursuit
