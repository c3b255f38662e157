#include "app/export/film.h"
#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"

#include <QFile>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace pursuit {

#if QT_CONFIG(process)
namespace {

constexpr int pollMs = 50;

QStringList ffmpegArguments(const Film& film, const QString& output)
{
    const QString input = QString("-f rawvideo -pix_fmt rgb0 -s %1x%2 -framerate %3 -i -")
                              .arg(film.size.width())
                              .arg(film.size.height())
                              .arg(exactNumber(film.framesPerSecond));
    // The encoder's bytes depend on its number of threads, so that is fixed.
    const QString encoding = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white -pix_fmt yuv420p -colorspace smpte170m "
                             "-threads 2 -fflags +bitexact -movflags +faststart";
    return ("-loglevel error " + input + ' ' + encoding).split(' ') << "file:" + output;
}

} // namespace

QString findFfmpeg()
{
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw Failure(Tr::tr("An MP4 needs the program ffmpeg, which is not installed or not on the PATH. Install it, "
                             "or export a GIF, which needs nothing."));
    return program;
}

QByteArray filmMp4(const Film& film, Progress progress)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Failure(Tr::tr("There is no temporary folder for ffmpeg to work in: %1.").arg(scratch.errorString()));
    QFile video(scratch.filePath("film.mp4"));
    QProcess ffmpeg;
    const auto stop = qScopeGuard([&] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    });
    ffmpeg.start(findFfmpeg(), ffmpegArguments(film, video.fileName()));
    const bool started = ffmpeg.waitForStarted();
    const auto isRunning = [&] {
        progress.check();
        return ffmpeg.state() == QProcess::Running;
    };

    for (int i = 0; i < film.frames && isRunning(); ++i) {
        const QImage image = film.frame(i).convertToFormat(QImage::Format_RGBX8888);
        ffmpeg.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
        while (ffmpeg.bytesToWrite() > 0 && isRunning())
            ffmpeg.waitForBytesWritten(pollMs);
        progress.reach(0.95 * (i + 1) / film.frames);
    }
    ffmpeg.closeWriteChannel();
    while (isRunning())
        ffmpeg.waitForFinished(pollMs);

    if (!started || ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0 ||
        !video.open(QIODevice::ReadOnly)) {
        const QString reason = QString::fromLocal8Bit(ffmpeg.readAllStandardError()).trimmed().right(500);
        throw Failure(
            Tr::tr("ffmpeg could not make the video: %1").arg(reason.isEmpty() ? ffmpeg.errorString() : reason));
    }
    return video.readAll();
}
#else
QString findFfmpeg()
{
    throw Failure(
        Tr::tr("A browser cannot make an MP4. Export a GIF, or save the experiment and open it on a desktop."));
}

QByteArray filmMp4(const Film& /*film*/, Progress /*progress*/)
{
    return findFfmpeg().toUtf8();
}
#endif

} // namespace pursuit
