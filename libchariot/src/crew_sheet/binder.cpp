#include "crew_sheet/binder.hpp"

#include "crew_sheet/crew_sheet.hpp"
#include "crew_sheet/summary.hpp"
#include "market/market_sheets.hpp"
#include "model/access.hpp"
#include "stats/totals.hpp"

#include <map>

namespace chariot::sheet {
namespace {

std::string binder_title(const Campaign& campaign, bool summary) {
    if (only_markets(campaign))
        return market::name_of(campaign.markets.front());
    if (!summary && !campaign.chariots.empty())
        return display_name(campaign.chariots.front());
    if (!summary && !campaign.roster.characters.empty())
        return display_name(campaign.roster.characters.front());
    return display_name(campaign);
}

} // namespace

bool only_markets(const Campaign& campaign) {
    return !campaign.markets.empty() && campaign.chariots.empty() && campaign.roster == Roster();
}

Binder binder_of(const std::vector<Sheet>& sheets) {
    Binder binder{sheets.empty() ? "" : sheets.front().title};
    for (const Sheet& sheet : sheets)
        binder.sheets.emplace_back([sheet] { return sheet; });
    return binder;
}

Binder campaign_binder(Campaign campaign, Units units, bool summary) {
    Binder binder{binder_title(campaign, summary)};
    const auto rules = std::make_shared<const Rules>(rules_of(campaign));
    const auto whole = std::make_shared<const Campaign>(std::move(campaign));
    if (summary && !only_markets(*whole))
        binder.sheets.emplace_back([=] { return summary_sheet(*whole, subjects_of(*whole), units); });
    // Each side prints together: its chariots, and then its people on foot.
    std::map<std::string_view, std::vector<std::function<Sheet()>>> by_side;
    for (const Chariot& chariot : whole->chariots)
        by_side[chariot.side].emplace_back([whole, rules, units, &chariot] {
            return crew_sheet(std::make_shared<const Evaluated>(market::appraised(chariot, *rules)), units);
        });
    for (const Character& character : whole->roster.characters)
        by_side[character.side].emplace_back(
            [whole, rules, units, &character] { return character_sheet(character, *rules, units); });
    const std::vector<std::string> sides = sides_of(*whole);
    for (const std::string& side : sides.empty() ? std::vector<std::string>(1) : sides)
        std::ranges::move(by_side[side], std::back_inserter(binder.sheets));
    // A summary already lists spare animals in full.
    if (!summary)
        for (const Animal& animal : whole->roster.animals)
            binder.sheets.emplace_back([whole, rules, units, &animal] { return animal_sheet(animal, *rules, units); });
    for (const Market& market : whole->markets)
        binder.sheets.emplace_back([whole, rules, units, &market] { return market_sheet(market, *rules, units); });
    return binder;
}

Sheet counter_sheet(const Campaign& campaign) {
    Sheet sheet{"Counters", "One inch to the yard  ·  print at actual size, not fitted to the page", {}};
    for (auto& subject : subjects_of(campaign))
        sheet.bands.push_back(wide({"", {}, {Picture{std::move(subject), PictureKind::counter}}}));
    return sheet;
}

} // namespace chariot::sheet
