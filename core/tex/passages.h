#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace pursuit::tex {

/// A stretch of what somebody wrote: prose, or one formula.
struct Passage {
    enum class Kind { Prose, Inline, Display };

    Kind kind = Kind::Prose;
    QString written; ///< With its dollar signs or its brackets.
    QString content; ///< A formula's TeX, or the prose with \$ as $.
};

/// A formula stands in $…$ or \(…\), and one on a line of its own in $$…$$, \[…\] or \begin…\end. The dollar signs of
/// "$5 or $6", and those between backquotes, are prose.
std::vector<Passage> passagesOf(const QString& text);

/// A sentence for each thing in the text that cannot be set as its author meant.
QStringList faultsIn(const QString& text);

/// With each formula in ordinary characters, for where nothing can be typeset.
QString readable(const QString& text);

/// What stands before a phrase and after it.
using Tags = std::pair<QString, QString>;

/// Puts tags in the place of the stars of **bold** and *italic* phrases. Those of x**2 and a*b*c stay.
QString withEmphasis(QString text, const Tags& bold, const Tags& italic);

/// A text whose formulas are taken out, so that a Markdown reader cannot spoil them. Each leaves one character behind.
struct MaskedText {
    explicit MaskedText(const QString& whole);

    /// Puts `shown(formula)` in the place of each such character of `converted`.
    QString restored(const QString& converted, const std::function<QString(const Passage&)>& shown) const;

    QString text;
    std::vector<Passage> formulas;
};

} // namespace pursuit::tex
