#include "market/deal.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/roll.hpp"
#include "core/text.hpp"
#include "market/lore.hpp"
#include "market/lot.hpp"
#include "market/wares.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "stats/condition.hpp"
#include "stats/skills.hpp"
#include "stats/totals.hpp"

namespace chariot::market {
namespace {

std::string_view skill_for(DealStep step) {
    return step == DealStep::test_drive ? charioteer_skill : step == DealStep::haggle ? "merchant" : keyword(step);
}

Number contest_chance(int own, int other) {
    constexpr std::array ways{1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1};
    int wins = 0;
    for (int mine = 0; const int my_ways : ways) {
        for (int theirs = 0; const int their_ways : ways)
            wins += own - mine > other - theirs++ ? my_ways * their_ways : 0;
        ++mine;
    }
    return Number(wins) / (Odds::out_of * Odds::out_of);
}

std::string obstacle_to(const Listing& listing, const Buyer& buyer, DealStep step, const Rules& rules) {
    const bool chariot = std::holds_alternative<Chariot>(listing.wares);
    if (step == DealStep::carpentry && !chariot)
        return "There is no woodwork.";
    if (step == DealStep::veterinary && chariot && count_conditions(listing.wares) == 1)
        return "There is no animal.";
    if (step != DealStep::haggle)
        return std::ranges::count(listing.tried, Tried{step, display_name(buyer.character)}) > 0 ? "Already tried."
                                                                                                 : "";
    const bool spent =
        std::ranges::count(listing.tried, step, &Tried::step) >= whole_constant(rules, "haggle-rounds").value;
    return listing.firm || spent ? "The price is final." : "";
}

void add_leverage(Tally<int>& target, const Listing& listing, const Rules& rules) {
    const Sourced<int> each = whole_constant(rules, "leverage");
    int left = whole_constant(rules, "leverage-most").value;
    for (const FaultLine& fault : appraise(listing.wares, rules).faults) {
        if (!fault.hidden && !is_virtue(fault.rule) && left > 0) {
            target.add({std::min(each.value, left), each.basis}, "Leverage: {}", fault.title());
            left -= each.value;
        }
    }
}

// The sayings come round in turn, so that none is said twice running.
std::string dealer_says(const Market& market, const Listing& listing, const Lines& lines) {
    return fmt::format("{}: “{}”", market.dealer.empty() ? "The dealer" : market.dealer,
                       lines.at((static_cast<std::size_t>(listing.number) + listing.tried.size()) % lines.size()));
}

std::vector<FaultLine> faults_seen(std::vector<FaultLine> faults, DealStep step, int target, int roll,
                                   const Rules& rules) {
    const bool driving = step == DealStep::test_drive;
    const int bonus = driving ? whole_constant(rules, "test-drive").value : 0;
    const bool critical = outcome_of(target, roll) == Outcome::critical_success;
    std::erase_if(faults, [&](const FaultLine& fault) {
        const bool shows = driving ? fault.rule.on_drive : keyword(fault.rule.found_by) == keyword(step);
        return !fault.hidden || !shows ||
               !(critical || succeeded(outcome_of(target + fault.rule.modifier.value + bonus, roll)));
    });
    return faults;
}

// First what nothing else can find, and then the worst. An honest dealer is hiding nothing else that he knows of.
std::vector<FaultLine> lies_caught(std::vector<FaultLine> faults, Honesty honesty, int margin, const Rules& rules) {
    std::erase_if(faults, [&](const FaultLine& fault) {
        if (fault.rule.found_by == FoundBy::detect_lies)
            return !fault.hidden || margin <= 0 || margin + fault.rule.modifier.value <= 0;
        return !fault.hidden || margin <= 0 || is_virtue(fault.rule) || honesty == Honesty::honest;
    });
    std::ranges::stable_sort(faults, {}, [](const FaultLine& fault) {
        return std::pair(fault.rule.found_by != FoundBy::detect_lies, fault.rule.worth.value);
    });
    const int most = 1 + std::max(margin, 0) / whole_constant(rules, "lies-step").value;
    faults.resize(std::min(faults.size(), static_cast<std::size_t>(most)));
    return faults;
}

void haggle(const Market& market, Listing& listing, int margin, const Rules& rules, Lines& told) {
    const Money before = listing.price();
    if (margin > 0) {
        const Number share =
            std::min(constant(rules, "haggle-win").value + constant(rules, "haggle-margin").value * margin, Number(1));
        const Money room = std::max(before - lowest_price(listing, rules), Money());
        listing.offer = before - std::min(whole_dollars(room * share), room);
    }
    listing.firm = -margin >= whole_constant(rules, "haggle-offence").value;
    const bool moved = listing.price() < before;
    told.push_back(dealer_says(market, listing,
                               lore().lines.at(moved          ? "gives-way"
                                               : listing.firm ? "takes-offence"
                                                              : "stands-firm")));
    told.push_back(fmt::format("The price {} {}.", moved ? "comes down to" : "stays at", show(listing.price())));
}

} // namespace

std::vector<Buyer> buyers_in(const Campaign& campaign) {
    const Rules rules = rules_of(campaign);
    std::vector<Buyer> buyers;
    for (const Chariot& chariot : campaign.chariots)
        for (const CrewMember& member : chariot.crew)
            if (const auto* character = std::get_if<Character>(&member))
                buyers.push_back({*character, require(rules.with(chariot.house_rules))});
    for (const Character& character : campaign.roster.characters)
        buyers.push_back({character, rules});
    return buyers;
}

std::string_view title_of(DealStep step) {
    constexpr auto titles =
        std::to_array<std::string_view>({"Inspect: Carpentry", "Inspect: Charioteer", "Inspect: Animal Handling",
                                         "Inspect: Veterinary", "Test drive", "Detect Lies", "Haggle"});
    return titles.at(static_cast<std::size_t>(step));
}

Prospect prospect_of(const Market& market, std::size_t listing, const Buyer& buyer, DealStep step, const Rules& rules) {
    if (!market.secrets)
        return {"Only the GM’s copy can settle this."};
    const Listing& item = market.listings.at(listing);
    Prospect prospect{obstacle_to(item, buyer, step, rules)};
    const std::string& skill = entry(buyer.rules.skills, skill_for(step)).name;
    Tally<int> target(Detail::working);
    if (buyer.level)
        target.add({*buyer.level}, "{}", skill);
    else if (const auto level = skill_level(buyer.character, skill_for(step), buyer.rules, Detail::figures))
        target.add(*level, "{}", skill);
    else
        return {prospect.obstacle.empty() ? fmt::format("No {}, even by default.", skill) : prospect.obstacle};

    if (step == DealStep::test_drive)
        target.add(whole_constant(rules, "unfamiliar-team"), "Unfamiliar team");
    if (step == DealStep::haggle) {
        add_leverage(target, item, rules);
        prospect.against = merchant_of(*market.secrets);
    } else if (step == DealStep::detect_lies) {
        prospect.against = fast_talk_of(*market.secrets);
    }
    prospect.target = target.take();
    const int level = prospect.target.value;
    prospect.chance =
        prospect.against ? contest_chance(level, *prospect.against) : Number(odds_of(level).successes()) / Odds::out_of;
    if (!can_try(level) && prospect.obstacle.empty())
        prospect.obstacle = fmt::format("{} {} is too low to try.", skill, level);
    return prospect;
}

std::vector<std::string> take_step(Market& market, std::size_t listing, const Buyer& buyer, DealStep step,
                                   DealDice dice, const Rules& rules) {
    const Prospect prospect = prospect_of(market, listing, buyer, step, rules);
    if (!prospect.obstacle.empty() || !market.secrets)
        refuse("{}", prospect.obstacle);
    for (const int roll : {dice.buyer, dice.dealer})
        check_range(Number(roll), {3, 18}, "a roll of three dice");
    Listing& item = market.listings[listing];
    const std::string who = display_name(buyer.character);
    item.tried.push_back({step, who});

    const int target = prospect.target.value;
    const int margin = target - dice.buyer - (prospect.against ? *prospect.against - dice.dealer : 0);
    Lines told{fmt::format("{}. {} rolls {} against {}", title_of(step), who, dice.buyer, target)};
    if (prospect.against)
        told.front() +=
            fmt::format(" and the dealer rolls {}: {}", dice.dealer,
                        margin == 0 ? "a tie" : fmt::format("{} by {}", margin > 0 ? "won" : "lost", std::abs(margin)));
    told.front() += ".";
    if (step == DealStep::haggle) {
        haggle(market, item, margin, rules, told);
        return told;
    }
    std::vector<FaultLine> faults = appraise(item.wares, rules).faults;
    faults = step == DealStep::detect_lies ? lies_caught(std::move(faults), market.secrets->honesty, margin, rules)
                                           : faults_seen(std::move(faults), step, target, dice.buyer, rules);
    for (const FaultLine& fault : faults) {
        condition_at(item.wares, fault.place.owner).faults.at(fault.place.index).hidden = false;
        told.push_back(fmt::format("{}. {} ({}.)", fault.title(), fault.rule.note, fault_effect(fault.rule, rules)));
        const auto patter = lore().patter.find(fault.rule.id);
        if (!is_virtue(fault.rule))
            told.push_back(dealer_says(
                market, item, patter != lore().patter.end() ? patter->second.excuses : lore().lines.at("excuse")));
    }
    // The same words for a failed roll as for sound wares.
    if (faults.empty())
        told.emplace_back(step == DealStep::detect_lies ? "The dealer seems to mean every word."
                                                        : "Nothing new comes to light.");
    return told;
}

} // namespace chariot::market
