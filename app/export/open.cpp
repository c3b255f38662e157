#include "app/export/open.h"

#include "app/export/document.h"
#include "app/export/pgfplots.h"
#include "app/export/png.h"
#include "app/export/svg.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/experiment/workbook_file.h"
#include "core/lab/submission.h"

#include <QRegularExpression>

namespace pursuit {
namespace {

constexpr qint64 largestExport = 500'000'000;
constexpr qint64 bytesSearchedForScenario = 8192;

struct ExportedFile {
    QString format;
    QByteArray experiment;
    bool isReport = false;
};

/// Nothing if the file is not a figure or a report at all.
std::optional<ExportedFile> readExport(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray start = file.peek(64).replace("\xef\xbb\xbf", "").trimmed();
    const auto content = [&] { return file.read(std::min(file.size(), largestExport)); };
    if (start.startsWith("%PDF")) {
        const QByteArray pdf = content();
        return ExportedFile{"pdf", experimentInPdf(pdf), isDocumentPdf(pdf)};
    }
    if (start.startsWith("\x89PNG"))
        return ExportedFile{"png", experimentInPng(content())};
    if (start.toLower().startsWith("<!doctype html"))
        return ExportedFile{"html", experimentInHtml(content()), true};
    if (start.startsWith("\\documentclass"))
        return ExportedFile{"tex", experimentInTex(content())};
    if (start.startsWith('<'))
        return ExportedFile{"svg", experimentInSvg(content())};
    return std::nullopt;
}

} // namespace

OpenedFile openFile(const Registry& registry, const QString& path)
{
    const std::optional<ExportedFile> exported = readExport(path);
    if (exported && exported->experiment.isEmpty())
        throw InputError(Tr::tr("%1 has no experiment inside. It was exported without one, or another program made or "
                                "rewrote it.")
                             .arg(path));
    OpenedFile opened;
    opened.document = exported ? parseToml(QString::fromUtf8(exported->experiment), path) : readToml(path);
    if (exported && lab::isSubmission(opened.document))
        throw InputError(
            Tr::tr("%1 is a student's lab report. It can be marked, but not opened as an experiment.").arg(path));
    opened.workbook = workbookFromToml(registry, opened.document);
    opened.missing = unpackFiles(registry, opened.document, opened.workbook);
    opened.sources = {QFileInfo(path).absoluteFilePath(), {"toml"}};
    if (exported)
        opened.sources.form = {exported->format, exported->isReport ? QString() : figureIdOf(opened.workbook)};
    opened.sources.add(registry, opened.workbook);
    // A document carries only a part of its track, and the whole may still lie beside it.
    for (const QString& name : opened.document.root["files"].toMap().keys())
        opened.sources.files << QFileInfo(path).absoluteDir().filePath(name);
    return opened;
}

bool mayBeDataFile(const QString& path)
{
    // A PNG may be a map too, but is far likelier to be a figure.
    if (!QFileInfo(path).isFile() || path.endsWith(".png", Qt::CaseInsensitive))
        return false;
    try {
        return !readToml(path).root.contains("scenario"); // whatever its ending, since an editor may have added .txt
    } catch (const InputError&) {
        // An experiment with a syntax error must be reported as one, and not read as a track.
        QFile file(path);
        static const QRegularExpression scenario(R"(^\s*scenario\s*=)", QRegularExpression::MultilineOption);
        return !file.open(QIODevice::ReadOnly) || !decodeText(file.read(bytesSearchedForScenario)).contains(scenario);
    }
}

} // namespace pursuit
