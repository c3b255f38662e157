#include "core/tex/symbols.h"

#include <QHash>

namespace pursuit::tex {
namespace {

// Each character, and then its spellings with commas between. The first is the one that exports use.
constexpr auto ordinarySymbols = R"(α \alpha β \beta γ \gamma δ \delta ϵ \epsilon ε \varepsilon ζ \zeta η \eta θ \theta
    ϑ \vartheta ι \iota κ \kappa λ \lambda μ \mu ν \nu ξ \xi ο o,\omicron π \pi ϖ \varpi ρ \rho ϱ \varrho σ \sigma
    ς \varsigma τ \tau υ \upsilon ϕ \phi φ \varphi χ \chi ψ \psi ω \omega Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi
    Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi Ω \Omega ℓ \ell ℏ \hbar ℜ \Re ℑ \Im ∂ \partial ∇ \nabla ∞ \infty
    ∅ \emptyset,\varnothing ∀ \forall ∃ \exists ¬ \neg,\lnot ∠ \angle △ \triangle ⊤ \top,\intercal □ \square
    … \ldots,\dots ⋯ \cdots ⋮ \vdots ⋱ \ddots ′ \prime ° ^\circ,\degree | \vert ‖ \Vert,\| \ \backslash / / . .
    % \% # \# $ \$ & \& _ \_ ℝ \mathbb{R} ℂ \mathbb{C} ℕ \mathbb{N} ℤ \mathbb{Z} ℚ \mathbb{Q})";
constexpr auto binarySymbols = R"(+ + − - ± \pm ∓ \mp × \times ÷ \div · \cdot ∗ \ast ⋆ \star ∘ \circ • \bullet ∩ \cap
    ∪ \cup ∧ \wedge,\land ∨ \vee,\lor ∖ \setminus ⊕ \oplus ⊗ \otimes ⊙ \odot † \dagger)";
constexpr auto relationSymbols = R"(= = < <,\lt > >,\gt : : ≤ \le,\leq,\leqslant ≥ \ge,\geq,\geqslant ≠ \ne,\neq
    ≈ \approx ∼ \sim ≃ \simeq ≅ \cong ≡ \equiv ≐ \doteq ≔ :=,\coloneqq ∝ \propto ≪ \ll ≫ \gg ≲ \lesssim ≳ \gtrsim
    ≍ \asymp ≺ \prec ≻ \succ ∈ \in ∉ \notin ∋ \ni ⊂ \subset ⊃ \supset ⊆ \subseteq ⊇ \supseteq ⊥ \perp ∥ \parallel
    ∣ \mid → \to,\rightarrow ← \gets,\leftarrow ↔ \leftrightarrow ⇒ \Rightarrow ⇐ \Leftarrow ⇔ \Leftrightarrow
    ⟶ \longrightarrow ⟹ \Longrightarrow,\implies ⟺ \Longleftrightarrow,\iff ↦ \mapsto ↑ \uparrow ↓ \downarrow
    ↗ \nearrow ↘ \searrow)";
constexpr auto openingSymbols = R"(( ( [ \lbrack { \{,\lbrace ⟨ \langle ⌊ \lfloor ⌈ \lceil | \lvert ‖ \lVert)";
constexpr auto closingSymbols =
    R"x() ) ] \rbrack } \},\rbrace ⟩ \rangle ⌋ \rfloor ⌉ \rceil | \rvert ‖ \rVert ! ! ? ?)x";
constexpr auto largeOperators = R"(∑ \sum ∏ \prod ⋃ \bigcup ⋂ \bigcap ∫ \int ∬ \iint ∮ \oint)";

constexpr auto functionNames =
    "arccos arcsin arctan arg cos cosh cot coth csc deg dim exp ker lg ln log sec sin sinh tan tanh";
constexpr auto namesWithLimits = "det gcd inf lim liminf limsup max min sup";

/// By character, and by command.
QHash<QString, Node> makeSymbols()
{
    QHash<QString, Node> symbols;
    const auto add = [&](const QString& list, Role role) {
        const QStringList words = list.simplified().split(' ');
        for (qsizetype i = 0; i < words.size(); i += 2) {
            const QStringList spellings = words[i + 1].split(',');
            const Node node{.kind = Node::Kind::Symbol,
                            .text = words[i],
                            .spelling = spellings.first(),
                            .role = role,
                            .italic = words[i][0].isLower(),
                            .takesLimits = role == Role::Operator && !spellings.first().endsWith("int")};
            for (const QString& key : spellings + QStringList{words[i]}) {
                if (!symbols.contains(key) && key != "o")
                    symbols[key] = node;
            }
        }
    };
    add(ordinarySymbols, Role::Ordinary);
    add(binarySymbols, Role::Binary);
    add(relationSymbols, Role::Relation);
    add(openingSymbols, Role::Open);
    add(closingSymbols, Role::Close);
    add(largeOperators, Role::Operator);
    // These copy first, since adding a key to a QHash may move the others.
    symbols["*"] = symbols.value("∗");
    symbols["⋅"] = symbols.value("·");
    symbols["–"] = symbols.value("−");
    symbols[R"(\bmod)"] = {Node::Kind::Symbol, "mod", R"(\bmod)", Role::Binary};
    symbols[R"(\colon)"] = {Node::Kind::Symbol, ":", R"(\colon)", Role::Punctuation};
    for (const QString& mark : QStringList{",", ";"})
        symbols[mark] = {Node::Kind::Symbol, mark, mark, Role::Punctuation};

    const QStringList withLimits = QString(namesWithLimits).split(' ');
    for (const QString& name : QString(functionNames).split(' ') + withLimits)
        symbols['\\' + name] = {.kind = Node::Kind::Symbol,
                                .text = name,
                                .spelling = '\\' + name,
                                .role = Role::Operator,
                                .takesLimits = withLimits.contains(name)};

    const QHash<QString, double> spaces{{R"(\,)", 0.167}, {R"(\:)", 0.222}, {R"(\;)", 0.278}, {R"(\ )", 0.25},
                                        {R"(\quad)", 1},  {R"(\qquad)", 2}, {R"(\!)", -0.167}};
    for (const auto& [command, width] : spaces.asKeyValueRange())
        symbols[command] = {.kind = Node::Kind::Space, .spelling = command, .size = width};
    symbols["~"] = symbols.value(R"(\ )");
    return symbols;
}

const QHash<QString, Node>& knownSymbols()
{
    static const QHash<QString, Node> symbols = makeSymbols();
    return symbols;
}

} // namespace

std::optional<Node> symbolNamed(const QString& command)
{
    const auto found = knownSymbols().find(command);
    return found == knownSymbols().end() ? std::nullopt : std::optional(*found);
}

QString greekLetter(const QString& name)
{
    std::optional<Node> symbol = symbolNamed('\\' + name);
    if (!symbol || symbol->text.isEmpty() || symbol->text[0].script() != QChar::Script_Greek)
        return {};
    return symbol->text.replace(u'ϵ', u'ε').replace(u'ϕ', u'φ');
}

Node symbolOf(const QString& character)
{
    const QChar first = character[0];
    const bool isPlain = first.unicode() < 0x80 && first.isLetterOrNumber();
    return symbolNamed(character).value_or(Node{.kind = isPlain ? Node::Kind::Symbol : Node::Kind::Words,
                                                .text = character,
                                                .spelling = character,
                                                .italic = first.isLetter()});
}

QStringList symbolNames()
{
    QStringList names = knownSymbols().keys();
    names.removeIf([](const QString& name) { return name.size() < 2 || name[0] != '\\'; });
    names.sort();
    return names;
}

} // namespace pursuit::tex
