#pragma once

#include "core/formula/expression.h"

namespace pursuit::formula {

struct Token {
    enum class Kind { Number, Constant, Name, Function, Open, Close, Degrees, Operator, Comma, End };

    Kind kind = Kind::End;
    QString text;
    Op op = Op::Number; ///< Of a function, or Abs for a bar that opens.
    double number = 0;
    QString by;              ///< The x of dy/dx.
    bool isDoubtful = false; ///< A comma that may be a decimal mark, or a √ whose reach may be meant otherwise.
    qsizetype at = 0;        ///< In the typed line, as is `end`.
    qsizetype end = 0;

    bool isAtom() const { return kind <= Kind::Name; }
    bool startsValue() const { return kind <= Kind::Open; }
    bool endsValue() const { return isAtom() || kind == Kind::Close || kind == Kind::Degrees; }
};

/// The last is Kind::End. Throws an InputError that points at what it cannot read.
std::vector<Token> tokenise(const Source& source, const Vocabulary& vocabulary);

/// A name without its primes.
inline QString stemOf(const QString& name)
{
    return name.section('\'', 0, 0);
}

} // namespace pursuit::formula
