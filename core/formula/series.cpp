// The recurrences are those of Hairer, Nørsett and Wanner, Solving Ordinary Differential Equations I, section I.8.

#include "core/formula/series.h"

#include "core/formula/convolution.h"

#include <QVarLengthArray>

namespace pursuit::formula {
namespace {

constexpr IndexWeights chainWeights{1, 0};

/// From a f′ = exponent a′ f.
IndexWeights powerWeights(double exponent)
{
    return {exponent, -1};
}

/// Coefficient k of f = a to a constant power, where a starts at zero. A whole power is smooth there, as t⁵ is at the
/// start, so the zero is taken out as a factor.
double powerAtZero(Row f, Row a, double exponent, std::size_t k)
{
    std::size_t zeros = 0;
    while (exponent >= 0 && exponent == std::trunc(exponent) && zeros <= k && a[zeros] == 0)
        ++zeros;
    const double shift = static_cast<double>(zeros) * exponent;
    if (exponent == 0 || zeros > k || shift > static_cast<double>(k))
        return 0;
    const std::size_t index = k - (zeros > 0 ? static_cast<std::size_t>(shift) : 0);
    if (index == 0)
        return std::pow(a[zeros], exponent);
    double sum = 0;
    for (std::size_t j = 1; j <= index; ++j)
        sum += powerWeights(exponent)(static_cast<double>(j), static_cast<double>(index - j), a[zeros + j] * f[k - j]);
    return sum / (static_cast<double>(index) * a[zeros]);
}

/// Coefficient k of the piece that holds just after the start, as far as the coefficients up to k tell.
double ofFirstPiece(Op op, Row a, Row b, Row c, std::size_t k)
{
    const auto startsBelow = [k](Row x, Row y) { return std::lexicographical_compare(x, x + k + 1, y, y + k + 1); };
    // clang-format off
    switch (op) {
    case Op::Abs: return *std::find_if(a, a + k, [](double value) { return value != 0; }) < 0 ? -a[k] : a[k];
    case Op::Min: return startsBelow(b, a) ? b[k] : a[k];
    case Op::Max: return startsBelow(a, b) ? b[k] : a[k];
    case Op::Select: return a[0] != 0 ? b[k] : c[k];
    default: return 0; // Floor and the comparisons, which are constant between their jumps
    }
    // clang-format on
}

/// The series of every register, as they grow.
struct Expansion {
    const Tape::Code* code = nullptr;
    std::span<const Recurrence> recurrences;
    std::span<const Convolution> convolutions;
    double* rows = nullptr;
    std::size_t rowLength = 0;
    double* early = nullptr; ///< The sums of each convolution's early terms.
    double h = 0;
    sdk::Output terms;

    double* row(std::size_t index) const { return rows + index * rowLength; }

    /// The variables' coefficient k, from their rates' coefficient k − 1.
    void integrate(std::size_t k) const
    {
        const std::size_t size = code->inputs - 1;
        const double factor = h / static_cast<int>(k);
        for (std::size_t i = 0; i < size; ++i)
            terms[k * size + i] = row(1 + i)[k] = factor * row(code->outputs[i])[k - 1];
    }

    /// Its own coefficient is still zero, which leaves that term out of a convolution.
    template <typename Convolve>
    double coefficient(const Recurrence& recurrence, Row f, Convolve convolve) const
    {
        const std::size_t k = convolve.order();
        const auto order = static_cast<double>(static_cast<int>(k));
        const Row a = row(recurrence.a);
        const Row b = row(recurrence.b);
        const auto sums = [&](std::size_t which = 0) {
            return early + (recurrence.firstConvolution + which) * ordersInBlock;
        };
        // Reciprocals, because a division would make the next coefficient wait.
        // clang-format off
        switch (recurrence.rule) {
        case Rule::Sum: return a[k] + b[k];
        case Rule::Difference: return a[k] - b[k];
        case Rule::Negative: return -a[k];
        case Rule::Multiple: return a[k] * b[0];
        case Rule::Fraction: return a[k] / b[0];
        case Rule::Product: return convolve(a, b, sums());
        case Rule::Square: return convolve(a, a, sums());
        case Rule::Quotient: return (a[k] - convolve(f, b, sums())) * (1 / b[0]);
        case Rule::Power:
            return a[0] == 0 ? powerAtZero(f, a, b[0], k) : convolve(a, f, sums(), powerWeights(b[0])) * (1 / (order * a[0]));
        case Rule::Root: return (a[k] - convolve(f, f, sums())) * (0.5 / f[0]);
        case Rule::Hypot: return (convolve(a, a, sums()) + convolve(b, b, sums(1)) - convolve(f, f, sums(2))) * (0.5 / f[0]);
        case Rule::Chain: return convolve(a, row(recurrence.c), sums(), chainWeights) * (1 / order);
        case Rule::ChainTwice:
            return (convolve(a, row(recurrence.c), sums(), chainWeights) + convolve(b, row(recurrence.d), sums(1), chainWeights)) * (1 / order);
        default: return ofFirstPiece(recurrence.op, a, b, row(recurrence.c), k);
        }
        // clang-format on
    }

    /// Takes the orders of a block from `Place` on, but none from `end` on.
    template <std::size_t Place, bool IsFirstBlock>
    [[gnu::flatten]] void takeOrders(std::size_t first, std::size_t end) const
    {
        if (first + Place >= end)
            return;
        integrate(first + Place);
        double* f = row(code->firstResult());
        for (const Recurrence& recurrence : recurrences) {
            f[first + Place] = coefficient(recurrence, f, Convolver<Place, IsFirstBlock>{first});
            f += rowLength;
        }
        if constexpr (Place + 1 < ordersInBlock)
            takeOrders<Place + 1, IsFirstBlock>(first, end);
    }
};

struct EarlyPass {
    template <typename Real>
    void operator()(std::type_identity<Real> /*type*/, const Expansion* series, std::size_t first) const
    {
        using Part = std::conditional_t<sdk::lanes::widthOf<Real> <= ordersInBlock, Real, double>;
        double* sums = series->early;
        for (const auto& [rule, a, b, exponent] : series->convolutions) {
            if (rule == Rule::Product)
                sumEarlyTerms<Part>(series->row(a), series->row(b), NoWeights(), first, sums);
            else
                sumEarlyTerms<Part>(series->row(a), series->row(b),
                                    rule == Rule::Chain ? chainWeights : powerWeights(*series->row(exponent)), first,
                                    sums);
            sums += ordersInBlock;
        }
    }
};

} // namespace

void SolutionSeries::expand(double t, sdk::Values y, double h, sdk::Output terms) const
{
    const Tape::Code& code = mTape.code();
    const std::size_t degree = terms.size() / y.size() - 1;
    const std::size_t rowLength = (degree / ordersInBlock + 1) * ordersInBlock;
    const std::size_t allRows = code.registers() * rowLength;
    QVarLengthArray<double, 2048> storage(static_cast<qsizetype>(allRows + mPlan->convolutions.size() * ordersInBlock));
    std::ranges::fill(storage, 0);
    const Expansion series{
        &code, mPlan->recurrences, mPlan->convolutions, storage.data(), rowLength, storage.data() + allRows, h, terms};

    series.row(0)[0] = t;
    series.row(0)[1] = h;
    for (std::size_t i = 0; i < y.size(); ++i)
        terms[i] = *series.row(1 + i) = y[i];
    for (std::size_t i = 0; i < code.fixed.size(); ++i)
        *series.row(code.inputs + i) = mTape.fixed()[i];
    std::size_t result = code.firstResult();
    for (const auto& [op, operands] : code.instructions)
        *series.row(result++) =
            valueOf(op, *series.row(operands[0]), *series.row(operands[1]), *series.row(operands[2]));

    const std::size_t width = std::min(sdk::lanes::widestWidth(), ordersInBlock);
    series.takeOrders<1, true>(0, degree);
    for (std::size_t first = ordersInBlock; first < degree; first += ordersInBlock) {
        sdk::lanes::withWidth(width, EarlyPass(), &series, first);
        series.takeOrders<0, false>(first, degree);
    }
    if (degree > 0)
        series.integrate(degree);
}

} // namespace pursuit::formula
