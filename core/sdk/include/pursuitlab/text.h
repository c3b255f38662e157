#pragma once

#include <QString>
#include <QStringDecoder>

#include <optional>
#include <string_view>

namespace pursuit::sdk {

/// A number that was read from text, and how it was written.
struct WrittenNumber {
    double value = 0;          ///< Infinite if it is too large for a double.
    QChar decimalMark;         ///< A point or a comma, or null if it has neither.
    bool mayBeGrouped = false; ///< The mark may have been meant to part thousands, as in 1,234 or 1.234.
};

/// A host service for a plugin that has a text format of its own, so that it reads text as the program does:
///
///     const auto number = settings.service<sdk::TextReader>()->readNumber(word);
///
/// Safe to call from many threads at once.
class TextReader {
public:
    static constexpr std::string_view id = "org.pursuitlab.TextReader/1";

    virtual ~TextReader() = default;

    /// For a Unicode file that is too large for Settings::fileText. Give this its first bytes, and then give the
    /// decoder the whole file, a piece at a time. Line ends stay as they are, and a byte that is not Unicode becomes
    /// QChar::ReplacementCharacter.
    virtual QStringDecoder decoderFor(QByteArrayView start) const = 0;

    /// A lone number with a decimal point or comma, such as 0.5, −0,5 or 5e-1. Nothing for any other text.
    virtual std::optional<WrittenNumber> readNumber(QStringView text) const = 0;
};

} // namespace pursuit::sdk
