#include "app/export/film.h"
#include "core/base/errors.h"
#include "core/base/tr.h"

#include <gif_lib.h>

#include <array>
#include <cmath>
#include <memory>
#include <span>

namespace pursuit {
namespace {

constexpr int unchanged = 255; ///< The transparent index, through which the frame before shows.
constexpr int sampledFrames = 8;
constexpr std::size_t binCount = 1U << 18U;

/// Six bits of each channel.
std::size_t binOf(QRgb colour)
{
    return (qRed(colour) / 4 * 64 + qGreen(colour) / 4) * 64 + qBlue(colour) / 4;
}

std::span<const QRgb> pixelsOf(const QImage& image)
{
    return {reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb)};
}

int squaredDistance(QRgb a, QRgb b)
{
    const std::array away{qRed(a) - qRed(b), qGreen(a) - qGreen(b), qBlue(a) - qBlue(b)};
    return 2 * away[0] * away[0] + 4 * away[1] * away[1] + away[2] * away[2];
}

/// One set of colours for the whole film, so that nothing flickers.
class Palette {
public:
    Palette(const Film& film, const Progress& progress)
    {
        struct Bin {
            QRgb colour = 0;
            double count = 0;
            double need = 0; ///< How badly the colours chosen so far stand for it.
        };
        std::vector<Bin> bins(binCount);
        for (int i = 0; i < sampledFrames; ++i) {
            progress.check();
            const QImage image = film.frame((film.frames - 1) * i / (sampledFrames - 1));
            for (const QRgb pixel : pixelsOf(image)) {
                // The last of a bin is nearly always its commonest, such as the paper's exact white.
                Bin& bin = bins[binOf(pixel)];
                bin = {pixel, bin.count + 1, HUGE_VAL};
            }
        }
        std::erase_if(bins, [](const Bin& bin) { return bin.count == 0; });
        // Each next colour is the one that is most missed: common, and far from those already chosen.
        for (QRgb next = qRgb(255, 255, 255); mColours.size() < unchanged;) {
            mColours.push_back(next);
            for (Bin& bin : bins)
                bin.need = std::min(bin.need, std::sqrt(bin.count) * squaredDistance(bin.colour, next));
            next = std::ranges::max_element(bins, {}, &Bin::need)->colour;
        }
    }

    std::vector<GifByteType> indexed(const QImage& image)
    {
        std::vector<GifByteType> indices(pixelsOf(image).size());
        std::ranges::transform(pixelsOf(image), indices.begin(), [this](QRgb pixel) {
            GifByteType& index = mNearest[binOf(pixel)];
            if (index == unchanged)
                index = static_cast<GifByteType>(
                    std::ranges::min_element(mColours, {}, [&](QRgb own) { return squaredDistance(own, pixel); }) -
                    mColours.begin());
            return index;
        });
        return indices;
    }

    std::array<GifColorType, 256> table() const
    {
        std::array<GifColorType, 256> entries{};
        std::ranges::transform(mColours, entries.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        return entries;
    }

private:
    std::vector<QRgb> mColours;
    std::vector<GifByteType> mNearest = std::vector<GifByteType>(binCount, unchanged); ///< Found when first needed.
};

void require(bool succeeded)
{
    if (!succeeded)
        throw Failure(Tr::tr("The GIF could not be encoded."));
}

void putHeader(GifFileType* gif, const QSize& size, const Palette& palette)
{
    std::array<GifColorType, 256> colours = palette.table();
    const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
    const std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(gif, true);
    require(EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, &map) == GIF_OK &&
            EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
            EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") == GIF_OK &&
            EGifPutExtensionBlock(gif, 3, forEver.data()) == GIF_OK && EGifPutExtensionTrailer(gif) == GIF_OK);
}

/// Only what differs from the frame before is written.
void putFrame(GifFileType* gif, std::vector<GifByteType> pixels, const std::vector<GifByteType>& before, int hundredths)
{
    const int width = gif->SWidth;
    QRect changed;
    for (int i = 0; i < std::ssize(pixels); ++i) {
        if (!before.empty() && pixels[i] == before[i])
            pixels[i] = unchanged;
        else
            changed |= QRect(i % width, i / width, 1, 1);
    }
    if (changed.isEmpty())
        changed = {0, 0, 1, 1};

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    require(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, block.data()) == GIF_OK &&
            EGifPutImageDesc(gif, changed.left(), changed.top(), changed.width(), changed.height(), false, nullptr) ==
                GIF_OK);
    for (int row = changed.top(); row <= changed.bottom(); ++row)
        require(EGifPutLine(gif, &pixels[row * width + changed.left()], changed.width()) == GIF_OK);
}

} // namespace

QByteArray filmGif(const Film& film, Progress progress)
{
    Palette palette(film, progress);
    QByteArray bytes;
    const auto append = [](GifFileType* file, const GifByteType* data, int size) {
        static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
        return size;
    };
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append, nullptr));
    require(gif != nullptr);
    putHeader(gif.get(), film.size, palette);

    // Delays are whole hundredths of a second, so they vary a little to keep the length right.
    const auto startOf = [&](int frame) { return qRound(100 * frame / film.framesPerSecond); };
    std::vector<GifByteType> before;
    for (int i = 0; i < film.frames; ++i) {
        std::vector<GifByteType> pixels = palette.indexed(film.frame(i));
        putFrame(gif.get(), pixels, before, startOf(i + 1) - startOf(i));
        before = std::move(pixels);
        progress.reach((i + 1.0) / film.frames);
    }
    gif.reset();
    return bytes;
}

} // namespace pursuit
