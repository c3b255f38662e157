#include "core/base/files.h"
#include "core/experiment/workbook_file.h"
#include "core/study/convergence.h"
#include "tests/benchmarks/harness.h"

#include <QFile>

namespace pursuit::bench {
namespace {

constexpr auto squareOfBugs = R"(format = 1
scenario = "bugs"
runs = [{scheme = "euler"}, {scheme = "heun"}, {scheme = "rk4"}]
study = {steps = [10, 20, 40, 80, 160, 320], at = 0.75}
)";

bool isPdf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(4) == "%PDF";
}

void convergenceFigure()
{
    const QString experiment = scratchPath("square.toml");
    const QString ourFile = scratchPath("ours.pdf");
    const QString peerFile = scratchPath("peer.pdf");
    writeFile(experiment, squareOfBugs);
    std::vector<double> peers;
    const Work ours = [&] { outputOf(PROGRAM, {"export", experiment, "--view", "convergence", "-o", ourFile}); };
    const Work peer = [&] { peers = numbersFromScript("matplotlib_convergence.py", {peerFile}); };
    medianSeconds(1, {ours, peer}); // fills both programs' font caches
    const std::vector<double> times = medianSeconds(7, {ours, peer});

    std::vector<double> errors;
    for (const ConvergenceRun& run : studyConvergence(registry(), readWorkbook(registry(), experiment).experiment).runs)
        std::ranges::transform(run.points, std::back_inserter(errors), &Measurement::error);
    requireAgreement(errors, peers, 1e-14, 1e-9);
    require(isPdf(ourFile) && isPdf(peerFile), "a figure is missing");
    report("A convergence figure as PDF, against matplotlib", times[1] / times[0], "x as fast", atLeast(8),
           against(times[0], times[1]));
}

const bool hasFigureGroups = addGroup("figure", convergenceFigure);

} // namespace
} // namespace pursuit::bench
