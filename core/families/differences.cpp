#include "core/families/differences.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"

namespace pursuit {
namespace {

/// By slope × s + constant.
void multiply(Polynomial& polynomial, double slope, double constant)
{
    polynomial.push_back(0);
    for (qsizetype m = polynomial.size() - 1; m > 0; --m)
        polynomial[m] = constant * polynomial[m] + slope * polynomial[m - 1];
    polynomial[0] *= constant;
}

} // namespace

QString chosenOrders(int lowest, int highest)
{
    return Tr::tr("%1 to %2, chosen as it goes; %3 with equal steps").arg(lowest).arg(highest).arg(equalStepOrder);
}

double integralOverStep(const Polynomial& polynomial)
{
    double sum = 0;
    for (qsizetype m = 0; m < polynomial.size(); ++m)
        sum += polynomial[m] / static_cast<double>(m + 1);
    return sum;
}

Polynomial lagrangeBasis(const std::vector<double>& nodes, std::size_t index)
{
    Polynomial basis{1};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (i != index)
            multiply(basis, 1 / (nodes[index] - nodes[i]), -nodes[i] / (nodes[index] - nodes[i]));
    }
    return basis;
}

Coefficient computedWeight(double value)
{
    return {value, QString::number(value, 'g', 4)};
}

Differences::Differences(std::size_t size, int mostPoints)
    : mSize(size), mMostPoints(mostPoints), mPast((mostPoints + 1) * size), mCarried(mPast), mOffered(mPast)
{
}

void Differences::start(sdk::Values value)
{
    mTimes = {0};
    std::ranges::copy(value, mPast.begin());
}

void Differences::aim(double h, int mostPoints)
{
    mStep = h;
    mUsed = std::min(mostPoints, points());
    double beta = 1;
    for (int j = 0; j < mUsed; ++j) {
        if (j > 0)
            beta *= reach(j - 1) / (mTimes.front() - mTimes[j]);
        for (std::size_t i = j * mSize; i < (j + 1) * mSize; ++i)
            mCarried[i] = beta * mPast[i];
    }
}

void Differences::offer(sdk::Values value)
{
    std::ranges::copy(value, mOffered.begin());
    for (std::size_t i = 0; i < mUsed * mSize; ++i)
        mOffered[i + mSize] = mOffered[i] - mCarried[i];
}

void Differences::keep()
{
    mPast.swap(mOffered);
    mTimes.insert(mTimes.begin(), mTimes.front() + mStep);
    mTimes.resize(std::min(mUsed + 1, mMostPoints));
    // Counted from the newest, so that short steps keep their digits however late they come.
    std::ranges::transform(mTimes, mTimes.begin(), [newest = mTimes.front()](double t) { return t - newest; });
}

void Differences::raise(Polynomial& basis) const
{
    const double slope = mStep / reach(static_cast<int>(basis.size()) - 1);
    multiply(basis, slope, 1 - slope);
}

State Differences::through(int k) const
{
    State coefficients((k + 1) * mSize);
    Polynomial basis{1};
    for (int j = 0; j <= k; ++j) {
        const sdk::Values weight = j < k ? carried(j) : miss(k);
        for (std::size_t i = 0; i < basis.size() * mSize; ++i)
            coefficients[i] += basis[static_cast<qsizetype>(i / mSize)] * weight[i % mSize];
        if (j < k)
            raise(basis);
    }
    return coefficients;
}

double OrderChoice::takeBest()
{
    const auto* best = std::ranges::max_element(promised);
    best = *best > promised[1] ? best : &promised[1];
    order = from - 1 + static_cast<int>(best - promised.data());
    reason = Reason::Best;
    return *best;
}

Operation OrderChoice::remark() const
{
    QStringList promises;
    for (int i = 0; i < 3; ++i) {
        if (promised[i] > 0)
            promises << Tr::tr("%1 times as long at order %2")
                            .arg(readableNumber(std::min(promised[i], 1e3), 3), QString::number(from - 1 + i));
    }
    QString why;
    switch (reason) {
    case Reason::Start:
        why = Tr::tr("With no past points it starts at its lowest order, and with a short step.");
        break;
    case Reason::Best:
        why = Tr::tr("The last step's estimates allowed a step %1. So this one has order %2.")
                  .arg(promises.join("; "), QString::number(order));
        break;
    case Reason::Waiting:
        why = Tr::tr("It stays at order %1: after a change it waits some steps before the next, to remain stable.")
                  .arg(order);
        break;
    case Reason::Rejected:
        why = Tr::tr("After a rejection it goes on at order %1.").arg(order);
        break;
    }
    return {.kind = Operation::Kind::Remark, .caption = why};
}

} // namespace pursuit
