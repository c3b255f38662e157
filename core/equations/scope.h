#pragma once

#include "core/formula/graph.h"

#include <QMap>
#include <QSet>

namespace pursuit::equations {

/// A graph, and what each name stands for in it. A helper or a constant's formula joins the graph when it is first
/// used.
class Scope {
public:
    formula::Graph& graph() { return mGraph; }
    const formula::Graph& graph() const { return mGraph; }

    void bind(const QString& name, formula::Graph::Id node) { mNodes[name] = node; }
    void define(const QString& name, const formula::Expression& expression) { mDefinitions[name] = expression; }
    /// Has each definition joined again at its next use, after a name that it uses was bound anew.
    void forgetDefined();

    /// These throw InputError if a definition goes round in a circle.
    formula::Graph::Id add(const formula::Expression& expression);
    formula::Graph::Id nodeOf(const QString& name);
    const QSet<QString>& used() const { return mUsed; }

private:
    formula::Graph mGraph;
    QHash<QString, formula::Graph::Id> mNodes;
    QMap<QString, formula::Expression> mDefinitions;
    QStringList mUnfinished;
    QSet<QString> mUsed;
};

} // namespace pursuit::equations
