#include <chariot/io/xml.hpp>
#include <chariot/market.hpp>

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "market/appraisal.hpp"
#include "market/lot.hpp"
#include "model/access.hpp"
#include "model/herds.hpp"
#include "model/secrets.hpp"
#include "model/sides.hpp"
#include "stats/totals.hpp"

namespace chariot {

Result<Campaign> players_copy(const Campaign& campaign, const std::optional<std::string>& side) {
    return attempt([&] {
        if (!campaign.sent.empty())
            refuse("this is a players' copy already; save it, and give the GM the file");
        Campaign copy = campaign;
        give_ids(copy);
        if (side) {
            for (Side& mark : copy.sides)
                mark.players = false;
            mark_side(copy, {side_called(copy, *side), true});
        } else if (lacks_party(copy)) {
            refuse("everything here has a side, and none is marked as the players'; say which is theirs");
        }
        withhold_secrets(copy);
        copy.sides = marks_for(copy, Sides(copy));
        copy.merged.clear();
        copy.journey.reset();
        for (Chariot& chariot : copy.chariots)
            chariot.weariness.reset();
        copy.sent = trimmed(to_xml(copy));
        return copy;
    });
}

std::vector<std::string> contents_of(const Campaign& copy) {
    const Sides sides(copy);
    const Rules rules = rules_of(copy);
    std::vector<std::string> lines;
    const auto list = [&](std::string line, const std::string& description) {
        append(line, description.empty() ? "" : fmt::format("Its public description: “{}”", description), ". ");
        lines.push_back(description.empty() ? line + "." : line);
    };
    const auto whose = [&](const auto& thing) {
        return sides.is_party(thing) ? "" : fmt::format(", revealed from the side {}", in_quotes(thing.side));
    };
    list(fmt::format("The campaign {}, with a purse of {}", in_quotes(display_name(copy)), show(copy.purse)),
         copy.description);
    for (const Chariot& chariot : copy.chariots) {
        list(fmt::format("The {} {}{}, {}with {}",
                         chariot.quantity > 1 ? fmt::format("{} chariots of", chariot.quantity) : "chariot",
                         display_name(chariot), whose(chariot), chariot.quantity > 1 ? "each " : "",
                         counted(chariot.team.size(), "animal", "animals")),
             chariot.description);
        for (const CrewMember& member : chariot.crew)
            if (const auto* const person = std::get_if<Character>(&member))
                list(fmt::format("{}, aboard {}", display_name(*person), display_name(chariot)), person->description);
    }
    for (const Character& person : copy.roster.characters)
        list(fmt::format("{}, on the roster{}", display_name(person), whose(person)), person.description);
    for (const Animal& herd : herds_of(copy.roster.animals))
        list(fmt::format("{}, on the roster{}", market::name_of(herd, rules), whose(herd)), "");
    for (const Market& market : copy.markets)
        list(fmt::format("{}, with {}", market::name_of(market),
                         counted(std::ssize(market.listings), "listing", "listings")),
             "");
    std::string rest;
    append(rest, copy.house_rules.empty() ? "" : counted(std::ssize(copy.house_rules), "house rule", "house rules"));
    append(rest, copy.ledger.empty() ? "" : counted(std::ssize(copy.ledger), "line", "lines") + " of the ledger");
    append(rest, copy.news.empty() ? "" : counted(std::ssize(copy.news), "line", "lines") + " of news for them");
    if (!rest.empty())
        list(rest, "");
    return lines;
}

} // namespace chariot
