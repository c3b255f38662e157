#pragma once

#include "core/formula/expression.h"

#include <functional>
#include <map>
#include <optional>
#include <span>

namespace pursuit::formula {

/// Formulas as primitive operations on numbered inputs. Equal parts are one node, and parts made of numbers are worked
/// out, but nothing is reordered, so the arithmetic rounds as it was typed. A node's id is above those of its operands.
class Graph {
public:
    using Id = int;
    static constexpr Id zero = 0;
    static constexpr Id one = 1;

    struct Node {
        Op op = Op::Number;
        std::array<Id, 3> operands{}; ///< `zero` where it takes none.
        double number = 0;
        std::size_t input = 0; ///< Of an Op::Name.
    };

    Graph();

    const Node& operator[](Id id) const { return mNodes[id]; }
    std::size_t size() const { return mNodes.size(); }

    Id number(double value);
    Id input(std::size_t index);
    /// Takes any operation that can be typed. Throws InputError if the graph grows too large.
    Id apply(Op op, Id a, Id b = zero, Id c = zero);
    /// Multiply, for terms that the program forms: a factor of `zero` gives `zero`, even if the other has no value.
    Id times(Id a, Id b) { return a == zero || b == zero ? zero : apply(Op::Multiply, a, b); }
    Id add(const Expression& expression, const std::function<Id(const QString&)>& nodeOfName);

    /// All that `outputs` are made of, themselves included, in rising order.
    std::vector<Id> partsOf(std::span<const Id> outputs) const;
    /// For each node, whether it depends on an input from `first` up to, but not including, `end`.
    std::vector<bool> dependsOn(std::size_t first, std::size_t end) const;

private:
    Id intern(const Node& node);
    Id primitive(Op op, Id a, Id b = zero, Id c = zero);
    Id power(Id base, Id exponent);

    std::vector<Node> mNodes;
    std::map<std::array<std::uint64_t, 3>, Id> mIds;
};

/// Of one operation, by one of its operands.
Graph::Id partialDerivative(Graph& graph, Graph::Id node, std::size_t operand);

/// The rate of change of each of `outputs`, where input i changes at `rateOfInput(i)`. At a jump or a kink it is that
/// of the piece which holds there.
std::vector<Graph::Id> differentiate(Graph& graph, std::span<const Graph::Id> outputs,
                                     const std::function<Graph::Id(std::size_t)>& rateOfInput);

} // namespace pursuit::formula
