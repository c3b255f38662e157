#include "core/formula/symbols.h"

#include <QRegularExpression>

namespace pursuit::formula {
namespace {

QString compatibleForm(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC);
}

QString keyboardForm(const QString& symbols)
{
    static const QList<std::pair<QString, QString>> lookalikes{
        {"−–—‐‑‒", "-"}, {"·×⋅∙∗•\u2062", "*"}, {"÷⁄∕", "/"}, {"ˆ", "^"},   {"º˚", "°"},
        {"’‘′´ʹʼ", "'"}, {"”“", "''"},          {"≤⩽", "<="}, {"≥⩾", ">="}, {"≠", "!="}};
    const auto replaced = [](const QString& text) {
        QString result;
        for (const QChar c : text) {
            const auto found = std::ranges::find_if(lookalikes, [&](const auto& row) { return row.first.contains(c); });
            if (found != lookalikes.end())
                result += found->second;
            else if (c.category() != QChar::Other_Format) // invisible
                result += c;
        }
        return result;
    };
    // Before normalising as well, which would turn º, which Spanish keyboards have for °, into o.
    return replaced(compatibleForm(replaced(symbols)));
}

} // namespace

PlainText::PlainText(QStringView typed)
{
    // Raised characters; a fraction, perhaps after a whole number; or one character with its accents.
    static const QRegularExpression piece(
        R"(([²³¹⁰-ⁿʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻ]+)|(?:(?<![\w.])([0-9]++) ?)?([¼-¾⅐-⅞])|(?s:.)\p{M}*)");
    const auto add = [&](QStringView plain, qsizetype origin) {
        text += plain;
        origins.resize(text.size(), origin);
    };
    if (std::ranges::all_of(typed, [](QChar c) { return c.unicode() < 0x80; })) {
        for (qsizetype i = 0; i < typed.size(); ++i)
            add(typed.sliced(i, 1), i);
    } else {
        for (const QRegularExpressionMatch& match : piece.globalMatch(typed.toString())) {
            QString plain = keyboardForm(match.captured(match.hasCaptured(3) ? 3 : 0));
            if (match.hasCaptured(1))
                plain = "^(" + plain + ')';
            else if (match.hasCaptured(3))
                plain = '(' + (match.hasCaptured(2) ? match.captured(2) + '+' : QString()) + plain + ')';
            add(plain, match.capturedStart());
        }
    }
    origins.push_back(typed.size());
}

} // namespace pursuit::formula
