#include "core/figure/math_box.h"
#include "core/tex/parser.h"
#include "core/tex/passages.h"
#include "core/tex/writer.h"
#include "tests/fuzz/fuzzer.h"

namespace pursuit::fuzz {

/// A caption with formulas in it. None is ever refused, and what is handed on to LaTeX has only known commands.
void tryInput(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes.left(2000));
    tex::faultsIn(text);
    tex::readable(text);
    figure::markedUpLines(text);
    const QString safe = tex::toTex(tex::parse(text).root);
    require(!safe.contains(R"(\input)") && !safe.contains(R"(\write)"), "no command reaches LaTeX unasked");
    const figure::MathBox box =
        figure::typeset(text, [](const figure::Span& span) { return 0.5 * static_cast<double>(span.text.size()); });
    require(std::isfinite(box.width + box.ascent + box.descent), "a formula has a size");
}

} // namespace pursuit::fuzz
