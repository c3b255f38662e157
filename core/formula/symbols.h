#pragma once

#include <QString>

#include <vector>

namespace pursuit::formula {

/// A text in which what a typesetter or a word processor writes (t², ½, −, ·, 𝜋, x′) is what a keyboard has. π, ° and √
/// stay.
struct PlainText {
    explicit PlainText(QStringView typed);

    QString text;
    std::vector<qsizetype> origins; ///< Where each character, and the end, were in the typed text.
};

} // namespace pursuit::formula
