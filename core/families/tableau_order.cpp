#include "core/base/numbers.h"
#include "core/families/tableau.h"

#include <algorithm>
#include <cmath>

namespace pursuit {
namespace {

constexpr int highestTreeOrder = 10;
constexpr double conditionSlack = 1e-12;

/// A rooted tree stands for one order condition (Butcher): b . weights = 1 / density.
struct Tree {
    int order = 1;
    double density = 1;
    std::vector<std::size_t> children; ///< Indices of earlier trees, never increasing.
    std::vector<double> weights;
};

double dot(const Weights& row, const std::vector<double>& values)
{
    double sum = 0;
    for (std::size_t j = 0; j < row.size(); ++j)
        sum += row[j].value * values[j];
    return sum;
}

/// Each tree arises once, by grafting its lowest-indexed child on a smaller tree.
void addTreesOfOrder(int order, const Tableau& tableau, std::vector<Tree>& trees)
{
    const std::size_t known = trees.size();
    for (std::size_t branch = 0; branch < known; ++branch) {
        for (std::size_t stock = 0; stock < known; ++stock) {
            if (trees[stock].order + trees[branch].order != order ||
                (stock > 0 && branch > trees[stock].children.back()))
                continue;
            Tree tree = trees[stock];
            tree.density = tree.density / tree.order * order * trees[branch].density;
            tree.order = order;
            tree.children.push_back(branch);
            for (std::size_t i = 0; i < tree.weights.size(); ++i)
                tree.weights[i] *= dot(tableau.a[i], trees[branch].weights);
            trees.push_back(std::move(tree));
        }
    }
}

QString conditionText(const std::vector<Tree>& trees, std::size_t root)
{
    const QString letters = "ᵢⱼₖₗₘₙₚᵣₛₜ";
    QString text = QString("Σ b") + letters[0];
    std::vector<std::size_t> nodes{root};
    for (std::size_t n = 0; n < nodes.size(); ++n) {
        const QChar letter = letters[static_cast<qsizetype>(n)];
        const std::vector<std::size_t>& children = trees[nodes[n]].children;
        if (const auto leaves = std::ranges::count(children, std::size_t{0}); leaves > 0)
            text += QString(" c") + letter + (leaves > 1 ? superscript(static_cast<int>(leaves)) : QString());
        for (const std::size_t child : children) {
            if (child != 0) {
                text += QString(" a") + letter + letters[static_cast<qsizetype>(nodes.size())];
                nodes.push_back(child);
            }
        }
    }
    return text;
}

} // namespace

OrderCheck checkOrderConditions(const Tableau& tableau)
{
    std::vector<Tree> trees{{.weights = std::vector<double>(tableau.b.size(), 1.0)}};
    std::size_t next = 0;
    for (int order = 1; order <= highestTreeOrder; ++order) {
        addTreesOfOrder(order, tableau, trees);
        for (; next < trees.size(); ++next) {
            const Tree& tree = trees[next];
            const double found = dot(tableau.b, tree.weights);
            if (!(std::abs(found - 1 / tree.density) <= conditionSlack))
                return {order - 1, conditionText(trees, next),
                        order == 1 ? "1" : "1/" + readableNumber(tree.density, 9), found};
        }
    }
    return {highestTreeOrder};
}

} // namespace pursuit
