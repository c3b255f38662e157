#include "core/equations/scope.h"

#include "core/base/tr.h"

namespace pursuit::equations {

void Scope::forgetDefined()
{
    for (auto name = mDefinitions.keyBegin(); name != mDefinitions.keyEnd(); ++name)
        mNodes.remove(*name);
}

formula::Graph::Id Scope::add(const formula::Expression& expression)
{
    return mGraph.add(expression, [this](const QString& name) { return nodeOf(name); });
}

formula::Graph::Id Scope::nodeOf(const QString& name)
{
    constexpr qsizetype longestChain = 200;
    mUsed << name;
    if (mNodes.contains(name))
        return mNodes[name];
    if (mUnfinished.contains(name))
        throw InputError(Tr::tr("%1 is defined by way of itself: %2.")
                             .arg(name, (mUnfinished.mid(mUnfinished.indexOf(name)) << name).join(" → ")));
    if (mUnfinished.size() == longestChain)
        throw InputError(Tr::tr("a name may be defined by way of at most %1 others in a row.").arg(longestChain));
    mUnfinished << name;
    const formula::Graph::Id node = add(mDefinitions.value(name));
    mUnfinished.removeLast();
    return mNodes[name] = node;
}

} // namespace pursuit::equations
