#include "core/base/files.h"
#include "core/experiment/plugins.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/toml_comments.h"
#include "core/experiment/workbook_file.h"
#include "core/lab/submission.h"
#include "tests/fuzz/fuzzer.h"

#include <QTemporaryDir>

namespace pursuit::fuzz {
namespace {

const Registry& registry()
{
    static const Registry bundled = loadPlugins();
    return bundled;
}

/// Whatever was read can be saved over itself, and read again.
void checkSaving(const Workbook& workbook, const QString& text, const QString& path)
{
    const QDir folder = QFileInfo(path).dir();
    const QString fresh = workbookToml(registry(), workbook, folder);
    try {
        const TomlDocument saved = parseToml(withCommentsOf(text, fresh), path);
        require(saved.root == parseToml(fresh, path).root, "comments change no value");
        workbookFromToml(registry(), saved);
    } catch (const InputError& error) {
        require(false, error.what());
    }
}

} // namespace

/// Experiments, lectures, schemes, labs and submissions.
void tryInput(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    static const lab::Sheet sheet = lab::sheetFor(registry(), lab::findLab("one-step"), "ada");
    mayRefuse([&] {
        const QString text = decodeText(bytes);
        const TomlDocument document = parseToml(text, folder.filePath("input.toml"));
        if (lab::isSubmission(document))
            lab::readSubmission(registry(), document, sheet);
        else if (lab::isLab(document))
            lab::sheetFor(registry(), lab::labFrom(document), "ada");
        else if (!document.root.contains("scenario"))
            schemeFromData("own", checkedSchemeData(document, document.root, {}));
        else
            checkSaving(workbookFromToml(registry(), document), text, document.path);
    });
}

} // namespace pursuit::fuzz
