#include "tests/benchmarks/peers/cvode_stiff.h"

#include <cvode/cvode.h>
#include <nvector/nvector_serial.h>
#include <sunlinsol/sunlinsol_dense.h>
#include <sunmatrix/sunmatrix_dense.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace pursuit::bench {
namespace {

struct Robertson {
    static constexpr std::array initial{1.0, 0.0, 0.0};

    static std::array<double, 3> rates(const double* y)
    {
        return {-0.04 * y[0] + 1e4 * y[1] * y[2], 0.04 * y[0] - 1e4 * y[1] * y[2] - 3e7 * y[1] * y[1],
                3e7 * y[1] * y[1]};
    }

    static std::array<std::array<double, 3>, 3> rows(const double* y)
    {
        return {{{-0.04, 1e4 * y[2], 1e4 * y[1]}, {0.04, -1e4 * y[2] - 6e7 * y[1], -1e4 * y[1]}, {0, 6e7 * y[1], 0}}};
    }
};

struct Hires {
    static constexpr std::array initial{1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0057};

    static std::array<double, 8> rates(const double* y)
    {
        const double binding = 280 * y[5] * y[7];
        return {-1.71 * y[0] + 0.43 * y[1] + 8.32 * y[2] + 0.0007,
                1.71 * y[0] - 8.75 * y[1],
                -10.03 * y[2] + 0.43 * y[3] + 0.035 * y[4],
                8.32 * y[1] + 1.71 * y[2] - 1.12 * y[3],
                -1.745 * y[4] + 0.43 * y[5] + 0.43 * y[6],
                -binding + 0.69 * y[3] + 1.71 * y[4] - 0.43 * y[5] + 0.69 * y[6],
                binding - 1.81 * y[6],
                -binding + 1.81 * y[6]};
    }

    static std::array<std::array<double, 8>, 8> rows(const double* y)
    {
        return {{{-1.71, 0.43, 8.32},
                 {1.71, -8.75},
                 {0, 0, -10.03, 0.43, 0.035},
                 {0, 8.32, 1.71, -1.12},
                 {0, 0, 0, 0, -1.745, 0.43, 0.43},
                 {0, 0, 0, 0.69, 1.71, -280 * y[7] - 0.43, 0.69, -280 * y[5]},
                 {0, 0, 0, 0, 0, 280 * y[7], -1.81, 280 * y[5]},
                 {0, 0, 0, 0, 0, -280 * y[7], 1.81, -280 * y[5]}}};
    }
};

template <typename Problem>
std::vector<double> solveWithCvode(double endTime, double tolerance, double absoluteTolerance)
{
    constexpr std::size_t size = Problem::initial.size();
    const CVRhsFn rates = [](double, N_Vector y, N_Vector dydt, void*) {
        std::ranges::copy(Problem::rates(N_VGetArrayPointer(y)), N_VGetArrayPointer(dydt));
        return 0;
    };
    const CVLsJacFn jacobian = [](double, N_Vector y, N_Vector, SUNMatrix matrix, void*, N_Vector, N_Vector, N_Vector) {
        const auto rows = Problem::rows(N_VGetArrayPointer(y));
        double* entries = SUNDenseMatrix_Data(matrix);
        for (std::size_t i = 0; i < size * size; ++i)
            entries[i] = rows[i % size][i / size];
        return 0;
    };
    std::vector<double> state(Problem::initial.begin(), Problem::initial.end());
    SUNContext context = nullptr;
    SUNContext_Create(nullptr, &context);
    N_Vector y = N_VMake_Serial(size, state.data(), context);
    SUNMatrix matrix = SUNDenseMatrix(size, size, context);
    SUNLinearSolver factors = SUNLinSol_Dense(y, matrix, context);
    void* solver = CVodeCreate(CV_BDF, context);
    CVodeInit(solver, rates, 0, y);
    CVodeSStolerances(solver, tolerance, absoluteTolerance);
    CVodeSetLinearSolver(solver, factors, matrix);
    CVodeSetJacFn(solver, jacobian);
    CVodeSetMaxNumSteps(solver, -1);
    double t = 0;
    const int status = CVode(solver, endTime, y, &t, CV_NORMAL);
    CVodeFree(&solver);
    SUNLinSolFree(factors);
    SUNMatDestroy(matrix);
    N_VDestroy(y);
    SUNContext_Free(&context);
    if (status < 0)
        throw std::runtime_error("CVODE failed");
    return state;
}

} // namespace

std::vector<double> robertsonWithCvode(double endTime, double tolerance, double absoluteTolerance)
{
    return solveWithCvode<Robertson>(endTime, tolerance, absoluteTolerance);
}

std::vector<double> hiresWithCvode(double endTime, double tolerance, double absoluteTolerance)
{
    return solveWithCvode<Hires>(endTime, tolerance, absoluteTolerance);
}

} // namespace pursuit::bench
