#pragma once

#include "core/formula/graph.h"
#include "core/formula/interval.h"

#include <pursuitlab/problem.h>

namespace pursuit::sdk::lanes {
struct Stage;
struct Groups;
} // namespace pursuit::sdk::lanes

namespace pursuit::formula {

/// Some of a graph's nodes, compiled into a list of instructions. The graph's inputs are the time, then the variables,
/// then the constants. All that depends only on constants is worked out once. Immutable, and cheap to copy.
class Tape {
public:
    Tape(const Graph& graph, std::span<const Graph::Id> outputs, std::size_t variables, sdk::Values constants = {});

    /// The same instructions, for other values of the constants.
    Tape with(sdk::Values constants) const;
    bool sharesCodeWith(const Tape& other) const { return mCode == other.mCode; }
    std::size_t outputs() const { return mCode->outputs.size(); }
    std::size_t length() const { return mCode->instructions.size(); }
    /// What the instructions need of the numbers and the constants.
    sdk::Values fixed() const { return mFixed; }

    void run(double t, sdk::Values y, sdk::Output results) const;
    /// Of a tape with one output.
    double valueAt(double t, sdk::Values y) const;
    /// Bounds the outputs. With a `rounding`, every number on the way is taken to be in doubt by that share.
    void enclose(Interval t, std::span<const Interval> y, std::span<Interval> results, double rounding = 0) const;
    /// sdk::lanes::LaneEquations::evaluate, to the same bits as run(). The outputs are the rates, and each lane's
    /// constants are those of fixed().
    bool runStages(std::span<const sdk::lanes::Stage> stages, const sdk::lanes::Groups& groups) const;

    /// Its result goes in the register after the last one's.
    struct Instruction {
        Op op = Op::Number;
        std::array<std::uint32_t, 3> operands{};
    };

    /// The registers hold the time and the variables, then the fixed values, then the results of the instructions.
    struct Code {
        std::size_t inputs = 0;
        std::vector<Graph::Node> preparation; ///< What does not vary. Its operands are places in this list.
        std::vector<std::size_t> fixed;       ///< The places there that the instructions read.
        std::vector<Instruction> instructions;
        /// For each, whether it and the next are sums, differences or products, and only the next reads its result.
        std::vector<std::uint8_t> joinsNext;
        std::vector<std::uint32_t> outputs;
        bool readsTime = false;

        /// Fills in the results among the registers.
        void execute(double* r) const
        {
            std::size_t result = firstResult();
            for (const auto& [op, operands] : instructions) {
                const double a = r[operands[0]];
                const double b = r[operands[1]];
                // Plain tests for the commonest are predicted better than the jump that valueOf makes.
                if (op == Op::Multiply)
                    r[result++] = a * b;
                else if (op == Op::Subtract)
                    r[result++] = a - b;
                else
                    r[result++] = op == Op::Add ? a + b : valueOf(op, a, b, r[operands[2]]);
            }
        }
        std::size_t firstResult() const { return inputs + fixed.size(); }
        std::size_t registers() const { return firstResult() + instructions.size(); }
    };

    const Code& code() const { return *mCode; }

private:
    Tape(std::shared_ptr<const Code> code, sdk::Values constants);

    std::shared_ptr<const Code> mCode;
    std::vector<double> mFixed;
};

} // namespace pursuit::formula
