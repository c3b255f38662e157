#include "core/lab/typed_answer.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/formula/formula.h"

#include <QRegularExpression>

namespace pursuit::lab {

double typedNumber(const QString& text, const QString& unit)
{
    static const QRegularExpression lead(R"(^(?:[^=≈~]*[=≈~]|about\b))");
    static const QRegularExpression thinSpace(R"((?<=\d)[ \x{a0}\x{2009}\x{202f}](?=\d{3}(?!\d)))");
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    static const QRegularExpression cross(R"((?<=[\d.])\s*[xXхХ]\s*(?=10))");
    static const QRegularExpression exponent(R"((?<=[\d.])\s*[eEеЕ]\s*(?=[-+−]?\d))");
    static const QRegularExpression digit(R"([\dπ]|pi)");
    static const QRegularExpression trailer(R"(\s*(?:\p{L}[\p{L}/]*|[°%])$)");

    QString number = text.trimmed().remove(lead).trimmed();
    double ratio = 1;
    if (number.endsWith('.'))
        number.chop(1);
    if (const auto tail = trailer.match(number); tail.hasMatch() && number.left(tail.capturedStart()).contains(digit)) {
        const QString typed = tail.captured().trimmed();
        if (const std::optional<double> known = unitRatio(typed, unit)) {
            ratio = *known;
            number.truncate(tail.capturedStart());
        } else if (typed != "pi" && typed != "π" && typed != "e") {
            static const QRegularExpression words(R"((?:\s+\p{L}+)+$)");
            const QString extra = (words.match(number.left(tail.capturedStart())).captured() + ' ' + typed).trimmed();
            throw InputError(unit.isEmpty() ? Tr::tr("Give just the number, without \"%1\".").arg(extra)
                                            : Tr::tr("Give the number in %1, without \"%2\".").arg(unit, extra));
        }
    }
    if (const auto lone = readNumber(number); lone && lone->decimalMark == ',' && lone->mayBeGrouped)
        throw InputError(
            Tr::tr("The comma in %1 could be a decimal mark or a separator. Write %2 or %3, whichever you mean.")
                .arg(number, QString(number).replace(',', '.'), QString(number).remove(',')));
    // What is left may be a formula, such as 1,2·10^-3. An answer holds no list, so its commas are decimal marks.
    number.remove(thinSpace).replace(decimalComma, ".").replace(cross, "*").replace(exponent, "e").replace("e−", "e-");
    try {
        return ratio * evaluateConstant(number);
    } catch (const InputError&) {
        throw InputError(Tr::tr("\"%1\" cannot be read as a number. Write it as 0.0012, 1.2e-3 or 3/4.")
                             .arg(text.trimmed().left(40)));
    }
}

std::vector<double> typedPoint(const QString& text)
{
    static const QRegularExpression brackets(
        R"(^\s*[(\[]((?:[^()]|(\((?:[^()]++|(?2))*\)))*?)\s*[)\]]\s*$)"); // around it all
    static const QRegularExpression spacedComma(R"(,\s)");
    const QString inner = QString(text).replace(brackets, R"(\1)").replace(spacedComma, ";");
    QStringList parts = inner.split(';');
    if (parts.size() != 2)
        parts = inner.simplified().split(inner.trimmed().contains(' ') ? ' ' : ',');
    if (parts.size() != 2)
        throw InputError(Tr::tr("Write a point as two numbers, as in (0.5, 1.2)."));
    return {typedNumber(parts[0]), typedNumber(parts[1])};
}

} // namespace pursuit::lab
