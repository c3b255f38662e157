#include "core/scheme/dense_output.h"
#include "core/scheme/wide_loop.h"

namespace pursuit {

StepPolynomial::StepPolynomial(const sdk::Step& step, sdk::Values end, sdk::Values endSlope, std::size_t furtherTerms)
    : mStart(step.t), mLength(step.h), mSize(step.y.size()), mTerms((4 + furtherTerms) * mSize)
{
    auto row = mTerms.begin();
    for (const sdk::Values values : {step.y, end, step.slope, endSlope})
        row = std::ranges::copy(values, row).out;
}

void StepPolynomial::operator()(double t, sdk::Output y) const
{
    const double s = (t - mStart) / mLength;
    const std::size_t rows = mTerms.size() / mSize;
    forEachVariable(mSize, [&]<typename Real>(std::type_identity<Real> /*type*/, std::size_t i) {
        const auto term = [&](std::size_t row) { return sdk::lanes::load<Real>(&mTerms[row * mSize + i]); };
        Real further{};
        for (std::size_t row = rows; row-- > 4;)
            further = term(row) + (row % 2 == 0 ? s : 1 - s) * further;
        const Real y0 = term(0);
        const Real y1 = term(1);
        const Real bend = (1 - 2 * s) * (y1 - y0) + (s - 1) * mLength * term(2) + s * mLength * term(3);
        sdk::lanes::store<Real>((1 - s) * y0 + s * y1 + s * (s - 1) * (bend + s * (s - 1) * further), &y[i]);
    });
}

void PowerSeries::operator()(double t, sdk::Output y) const
{
    const double s = (t - mStart) / mLength;
    for (std::size_t i = 0; i < y.size(); ++i) {
        double sum = 0;
        for (std::size_t end = mTerms.size(); end > 0; end -= y.size())
            sum = sum * s + mTerms[end - y.size() + i];
        y[i] = sum;
    }
}

void DenseSolution::stateAt(double t, sdk::Output y) const
{
    const auto step = std::ranges::lower_bound(mSteps, t, {}, &Step::end);
    if (step == mSteps.end())
        std::ranges::fill(y, notANumber);
    else
        step->output(t, y);
}

} // namespace pursuit
