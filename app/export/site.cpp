#include "app/export/site.h"

#include "app/export/lab_documents.h"
#include "app/export/open.h"
#include "app/export/sharing.h"
#include "app/export/site_pages.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/experiment/tex_faults.h"
#include "core/lab/sheet.h"

#include <QUrl>

namespace pursuit {
namespace {

/// Has a line for each file that was written: its checksum, a space and its name.
constexpr auto manifestName = ".pursuitlab-site";

class Site {
public:
    Site(const Registry& registry, const SiteRequest& request) : mRegistry(registry), mRequest(request) {}

    void addDocument(const QString& name);
    /// Returns the names of the course's own files.
    QStringList addProgramAndPages();
    void writeTo(const QDir& folder) const;

private:
    void addLab(const lab::Lab& lab);
    void addWorkbook(const QString& path);
    /// Returns the query that opens the first.
    QString add(const Parcel& parcel);
    void refuseToHarm(const QDir& folder, const QMap<QString, QByteArray>& earlier) const;

    const Registry& mRegistry;
    const SiteRequest& mRequest;
    Parcel mFiles;
    std::vector<SiteEntry> mEntries;
};

QString Site::add(const Parcel& parcel)
{
    for (const NamedFile& file : parcel) {
        // Some hosts, and the disks of Windows and macOS, ignore the case of letters.
        const auto namesake = std::ranges::find_if(
            mFiles, [&](const NamedFile& other) { return other.name.compare(file.name, Qt::CaseInsensitive) == 0; });
        if (namesake == mFiles.end())
            mFiles.push_back(file);
        else if (*namesake != file)
            throw InputError(Tr::tr("Two different files would both be %1 on the site. Rename one.").arg(file.name));
    }
    return "?open=" + QUrl::toPercentEncoding(parcel.front().name);
}

void Site::addLab(const lab::Lab& lab)
{
    const lab::Sheet sample = lab::sampleSheet(mRegistry, lab);
    const bool isBundled = lab.document.path.startsWith(':');
    mEntries.push_back({SiteEntry::Kind::Lab, lab.title, lab::durationSentence(sample),
                        isBundled ? "#lab=" + lab.id : add(sharedLab(mRegistry, lab))});
}

void Site::addWorkbook(const QString& path)
{
    OpenedFile file = openFile(mRegistry, path);
    if (!file.missing.empty())
        throw InputError(file.missing.front().request(path));
    Workbook& workbook = file.workbook;
    if (!mRequest.keepsSpeakerNotes)
        removeSpeakerNotes(workbook);
    for (const QString& fault : texFaultsOf(workbook))
        mRequest.warn(path + ": " + fault);
    const QString stem = QFileInfo(path).completeBaseName();
    const bool isLecture = !workbook.scenes.empty();
    mEntries.push_back({isLecture ? SiteEntry::Kind::Lecture : SiteEntry::Kind::Experiment,
                        workbook.experiment.title.isEmpty() ? stem : workbook.experiment.title,
                        isLecture ? Tr::tr("Scenes: %1").arg(workbook.scenes.size())
                                  : mRegistry.scenario(workbook.experiment.scenario).title,
                        add(sharedWorkbook(mRegistry, workbook, stem))});
}

void Site::addDocument(const QString& name)
{
    const bool isFile = QFileInfo(name).isFile();
    if (const QString lecture = ":/lectures/" + name + ".toml"; !isFile && QFile::exists(lecture))
        addWorkbook(lecture);
    else if (!isFile || lab::isLabFile(name))
        addLab(lab::findLab(name));
    else
        addWorkbook(name);
}

QStringList Site::addProgramAndPages()
{
    QMap<QString, QByteArray> parts;
    QByteArray checksums;
    for (const QFileInfo& part : QDir(mRequest.program).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(part.filePath());
        if (!file.open(QIODevice::ReadOnly))
            throw Failure(Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString()));
        checksums += sha256Of(parts[part.fileName()] = file.readAll());
    }
    constexpr auto packedName = "pursuitlab.bin";
    if (!parts.contains(packedName)) {
        throw Failure(Tr::tr("The program for the browser is not in %1. Build it with ./run --web in Pursuit Lab's "
                             "source folder.")
                          .arg(QDir::cleanPath(mRequest.program)));
    }
    QStringList own;
    std::ranges::transform(mFiles, std::back_inserter(own), &NamedFile::name);
    const QString workbenchForm = QString::fromUtf8(parts.take(workbenchPageName));
    const QString courseForm = QString::fromUtf8(parts.take("course.html"));
    // A service worker serves only its own folder and those below it.
    add({{"service-worker.js", parts.take("service-worker.js")}});
    // Each version has a folder of its own, so no cache can mix two.
    SiteProgram program{"program-" + sha256Of(checksums).left(12), {}, parts[packedName].size()};
    for (const auto& [name, bytes] : parts.asKeyValueRange()) {
        program.files << program.folder + '/' + name;
        add({{program.files.last(), bytes}});
    }
    // The pages come last, so that they never name what is not there yet.
    const QByteArray workbench = workbenchPage(workbenchForm, program);
    const QString title = mRequest.title.isEmpty() ? Tr::tr("Pursuit Lab") : mRequest.title;
    add({{workbenchPageName, workbench},
         {"index.html", mEntries.empty() ? workbench : coursePage(courseForm, program, title, mEntries, own)}});
    return own << workbenchPageName << "index.html";
}

void Site::refuseToHarm(const QDir& folder, const QMap<QString, QByteArray>& earlier) const
{
    for (const QString& document : mRequest.documents) {
        if (folder.exists() && QFileInfo(document).canonicalFilePath().startsWith(folder.canonicalPath() + '/')) {
            throw InputError(Tr::tr("%1 lies in the site's folder, so its solutions and notes would be published. "
                                    "Choose another folder.")
                                 .arg(document));
        }
    }
    for (const NamedFile& file : mFiles) {
        const QString path = folder.filePath(file.name);
        if (const QByteArray checksum = fileChecksum(path);
            !checksum.isEmpty() && checksum != earlier.value(file.name) && checksum != sha256Of(file.bytes)) {
            throw InputError(
                Tr::tr("%1 was not written by this command, or has been changed since. Move it away, or choose another "
                       "folder.")
                    .arg(path));
        }
    }
}

void Site::writeTo(const QDir& folder) const
{
    QMap<QString, QByteArray> earlier;
    const QString manifestPath = folder.filePath(manifestName);
    const QString old = QFile::exists(manifestPath) ? readTextFile(manifestPath, largestTomlFile) : QString();
    for (const QString& line : old.split('\n', Qt::SkipEmptyParts))
        earlier[line.section(' ', 1)] = line.section(' ', 0, 0).toLatin1();
    refuseToHarm(folder, earlier);

    QByteArray manifest;
    for (const NamedFile& file : mFiles) {
        manifest += sha256Of(file.bytes) + ' ' + file.name.toUtf8() + '\n';
        earlier.remove(file.name);
    }
    writeFiles(folder.path(), mFiles);
    for (const auto& [name, checksum] : earlier.asKeyValueRange()) {
        if (isPlainPath(name) && fileChecksum(folder.filePath(name)) == checksum &&
            QFile::remove(folder.filePath(name)) && name.contains('/'))
            folder.rmdir(name.section('/', 0, -2)); // only if that has left it empty
    }
    writeFile(manifestPath, manifest);
}

} // namespace

QStringList writeSite(const Registry& registry, const SiteRequest& request, const QString& folder,
                      const Progress& progress)
{
    Site site(registry, request);
    for (const QString& name : request.documents) {
        site.addDocument(name);
        progress.check();
    }
    QStringList written = site.addProgramAndPages();
    site.writeTo(folder);
    return written;
}

} // namespace pursuit
