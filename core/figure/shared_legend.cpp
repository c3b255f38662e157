#include "core/figure/shared_legend.h"

namespace pursuit::figure {
namespace {

/// A run may go by its short name in one panel and its full name in another.
bool saySame(const LegendEntry& a, const LegendEntry& b)
{
    return a.text == b.text || (a.style.ink >= Ink::Series && a.style.ink == b.style.ink &&
                                a.style.dash == b.style.dash && a.style.opacity == b.style.opacity);
}

bool lookAlike(const LegendEntry& a, const LegendEntry& b)
{
    const auto swatch = [](const LegendEntry& entry) {
        return std::tie(entry.style.ink, entry.style.dash, entry.style.shape, entry.patch, entry.hollow);
    };
    return swatch(a) == swatch(b) && std::abs(a.style.width - b.style.width) < 0.5;
}

bool isRemark(const LegendEntry& entry)
{
    return entry.style.dash == Dash::None && entry.style.shape == Shape::None && !entry.patch;
}

/// `letters` has those of each entry's panels.
void tellApart(std::vector<LegendEntry>& entries, const std::vector<QStringList>& letters, qsizetype panels)
{
    for (std::size_t i = 0; i < entries.size(); ++i) {
        bool isDoubtful = isRemark(entries[i]);
        for (std::size_t other = 0; other < entries.size(); ++other)
            isDoubtful = isDoubtful || (letters[other] != letters[i] && lookAlike(entries[i], entries[other]));
        if (isDoubtful && letters[i].size() < panels)
            entries[i].text += ' ' + letters[i].join(", ");
    }
}

} // namespace

void dropUnusedSymbols(std::vector<LegendEntry>& legend, const std::vector<Drawing>& drawings)
{
    for (LegendEntry& entry : legend) {
        const auto matches = [&](const Symbol& symbol) {
            return symbol.ink == entry.style.ink && symbol.shape == entry.style.shape;
        };
        const auto usesIt = [&](const Drawing& drawing) { return std::ranges::any_of(drawing.front.symbols, matches); };
        if (entry.style.dash != Dash::None && std::ranges::none_of(drawings, usesIt))
            entry.style.shape = Shape::None;
    }
}

std::vector<LegendEntry> takeLegends(std::vector<Figure>& figures, const Arrangement& arrangement)
{
    std::vector<LegendEntry> entries;
    std::vector<QStringList> letters;
    QStringList letterOfFigure;
    qsizetype panels = 0;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const std::optional<std::size_t> outer = arrangement.places[i].insetOf;
        const QString letter = outer ? letterOfFigure.at(static_cast<qsizetype>(*outer)) : panelLetter(panels++);
        letterOfFigure << letter;
        for (const LegendEntry& entry : std::exchange(figures[i].legend, {})) {
            const auto same =
                std::ranges::find_if(entries, [&](const LegendEntry& other) { return saySame(entry, other); });
            if (same == entries.end()) {
                entries.push_back(entry);
                letters.push_back({letter});
                continue;
            }
            if (same->style.shape == Shape::None && same->style.ink == entry.style.ink)
                same->style.shape = entry.style.shape;
            if (QStringList& own = letters[same - entries.begin()]; !own.contains(letter))
                own << letter;
        }
    }
    if (arrangement.hasLetters)
        tellApart(entries, letters, panels);
    // As in each panel, the lines come before the marks.
    std::ranges::stable_partition(entries, [](const LegendEntry& entry) { return entry.style.dash != Dash::None; });
    return entries;
}

} // namespace pursuit::figure
