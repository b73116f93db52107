#include <chariot/io/xml.hpp>
#include <chariot/market.hpp>

#include "core/batch.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "market/deal.hpp"
#include "market/ledger.hpp"
#include "market/merge_things.hpp"
#include "market/pairing.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "model/rules_used.hpp"

#include <algorithm>

namespace chariot {
namespace {

using Told = std::vector<std::string>;

// FNV-1a, which is the same on every platform.
std::string digest_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return fmt::format("{:016x}", hash);
}

// Each of `others` cancels one of its like.
template <class Line>
std::vector<Line> without(std::vector<Line> lines, const std::vector<Line>& others) {
    for (const Line& other : others)
        if (const auto found = std::ranges::find(lines, other); found != lines.end())
            lines.erase(found);
    return lines;
}

// The GM's rules stand. An entry that they lack is taken in, since something of the players' may use it.
void merge_rules(Campaign& ours, const Campaign& sent, const Campaign& theirs, Told& told) {
    const HouseRules changed = without(without(theirs.house_rules, sent.house_rules), ours.house_rules);
    const HouseRules missing = entries_missing(changed, rules_of(ours));
    ours.house_rules = merged(std::move(ours.house_rules), missing);
    for (const HouseRule& rule : changed)
        told.push_back(fmt::format("Their house rule for {} is {}.", in_quotes(rule.id),
                                   std::ranges::count(missing, rule) > 0 ? "added" : "left out: yours stand"));
}

void merge_money(Campaign& ours, const Campaign& sent, const Campaign& theirs, Told& told) {
    const std::vector<LedgerEntry> own = without(ours.ledger, sent.ledger);
    std::vector<LedgerEntry> entries = without(theirs.ledger, sent.ledger);
    Money by_hand = theirs.purse - sent.purse;
    for (const LedgerEntry& entry : entries)
        by_hand -= entry.amount;
    entries = without(std::move(entries), own);
    constexpr std::string_view typed = "Typed into the players’ purse";
    if (by_hand != Money())
        for (const LedgerEntry& entry : own)
            by_hand -= entry.what == typed ? entry.amount : Money();
    if (by_hand != Money())
        entries.insert(by_hand > Money() ? entries.begin() : entries.end(),
                       {Dealing::other, std::string(typed), by_hand});
    const Money before = ours.purse;
    for (LedgerEntry& entry : entries) {
        told.push_back(fmt::format("Ledger, {}: {}, {} {}.", keyword(entry.kind), entry.what,
                                   show(std::max(entry.amount, -entry.amount)), entry.amount > Money() ? "in" : "out"));
        market::enter(ours, std::move(entry));
    }
    if (ours.purse != before)
        told.push_back(fmt::format("The purse goes from {} to {}.", show(before), show(ours.purse)));
}

std::map<int, const Listing*> listings_by_ref(const Campaign& campaign) {
    std::map<int, const Listing*> listings;
    for (const Market& market : campaign.markets)
        for (const Listing& listing : market.listings)
            listings[std::visit([](const auto& wares) { return wares.ref; }, listing.wares)] = &listing;
    return listings;
}

// Whatever has been tried since the copy was sent answers a request for the same.
Told settle(Market& market, std::size_t index, const Listing& sent, const Listing& theirs,
            const std::vector<market::Buyer>& buyers, const Rules& rules, Random& random) {
    Told told;
    const auto play = [&](auto step) {
        const Result<Told> lines = attempt(step);
        std::string text = lines ? "" : lines.error().message;
        for (const std::string& line : lines.value_or(Told()))
            append(text, line, " ");
        told.push_back(text);
    };
    Listing& own = market.listings[index];
    if (theirs.shortlisted != sent.shortlisted &&
        std::exchange(own.shortlisted, theirs.shortlisted) != theirs.shortlisted)
        told.emplace_back(theirs.shortlisted ? "Shortlisted." : "No longer shortlisted.");
    const std::vector<Tried> answered = without(own.tried, sent.tried);
    for (const Tried& asked : without(theirs.asked, answered)) {
        const auto found =
            std::ranges::find(buyers, asked.by, [](const market::Buyer& each) { return display_name(each.character); });
        market::Buyer buyer = found != buyers.end() ? *found : market::Buyer{{}, rules};
        buyer.character.name = asked.by;
        play([&] { return take_step(market, index, buyer, asked.step, market::deal_dice(random), rules); });
    }
    if (theirs.bid && std::ranges::count(answered, market::offer_of(*theirs.bid)) == 0)
        play([&] { return market::make_offer(market, index, *theirs.bid, rules); });
    return told;
}

void merge_shopping(Campaign& ours, const Campaign& sent, const Campaign& theirs, Random& random, Told& told) {
    const auto were = listings_by_ref(sent);
    const auto are = listings_by_ref(theirs);
    const Rules rules = rules_of(ours);
    const std::vector<market::Buyer> buyers = market::buyers_in(ours);
    for (Market& market : ours.markets) {
        for (std::size_t index = 0; index < market.listings.size(); ++index) {
            const Listing& own = market.listings[index];
            const int ref = std::visit([](const auto& wares) { return wares.ref; }, own.wares);
            if (were.contains(ref) && are.contains(ref))
                for (const std::string& line :
                     settle(market, index, *were.at(ref), *are.at(ref), buyers, rules, random))
                    told.push_back(
                        fmt::format("Listing {}, {}. {}", own.number, market::name_of(own.wares, rules), line));
        }
    }
}

Campaign as_sent(const Campaign& copy) {
    if (copy.sent.empty())
        refuse("that is not a players' copy, so its changes cannot be told; send the players one, and merge what they "
               "save");
    Result<Loaded> sent = read_xml(copy.sent);
    if (!sent)
        refuse("its <sent> has been damaged, so its changes cannot be told: {}", sent.error().message);
    return std::move(sent->campaign);
}

} // namespace

Result<Campaign> players_copy(const Campaign& campaign, const std::optional<std::string>& side) {
    return attempt([&] {
        if (!campaign.sent.empty())
            refuse("this is a players' copy already; save it, and give the GM the file");
        Campaign copy = campaign;
        if (side) {
            const std::vector<std::string> sides = sides_of(campaign);
            const auto is_theirs = [&](const std::string& each) { return equal_ignoring_case(each, trimmed(*side)); };
            if (std::ranges::none_of(sides, is_theirs))
                refuse("no side is called {}{}", in_quotes(*side),
                       hint(*side, std::vector<std::string_view>(sides.begin(), sides.end())));
            const auto foreign = [&](const auto& each) { return !each.side.empty() && !is_theirs(each.side); };
            std::erase_if(copy.chariots, foreign);
            std::erase_if(copy.roster.characters, foreign);
        }
        withhold_secrets(copy);
        copy.merged.clear();
        copy.journey.reset();
        for (Chariot& chariot : copy.chariots)
            chariot.weariness.reset();
        market::give_refs(copy);
        copy.sent = trimmed(to_xml(copy));
        return copy;
    });
}

Result<std::vector<std::string>> merge_players_copy(Campaign& campaign, const Campaign& copy, std::optional<int> seed) {
    return attempt([&] {
        Campaign sent = as_sent(copy);
        if (!campaign.sent.empty())
            refuse("a players' copy is merged into the GM's own file, and this is another players' copy");
        if (copy.edition != campaign.edition || sent.edition != campaign.edition)
            refuse("one of the two files has been converted since it was sent; convert it back first");
        Told told;
        const std::string digest = digest_of(to_xml(copy));
        if (std::ranges::count(campaign.merged, digest) > 0)
            return told;
        Campaign ours = campaign;
        Campaign theirs = copy;
        withhold_secrets(theirs);
        if (market::pair_up(ours, sent, theirs) == 0 && sent.name != ours.name)
            refuse("that is a copy of {}, and has nothing in common with this campaign", in_quotes(display_name(sent)));
        for (const auto& [what, text] : {std::pair{"name", &Campaign::name}, {"description", &Campaign::description}})
            if (theirs.*text != sent.*text && std::exchange(ours.*text, theirs.*text) != theirs.*text)
                told.push_back(fmt::format("The campaign’s {} is changed.", what));
        merge_rules(ours, sent, theirs, told);
        market::merge_things(ours, sent, theirs, told);
        merge_money(ours, sent, theirs, told);
        Random random(seed_for({.seed = seed}));
        merge_shopping(ours, sent, theirs, random, told);
        market::clear_refs(ours);
        if (ours != campaign) {
            ours.merged.push_back(digest);
            // Two sets of changes that are each sound may not be so together.
            if (const Result<Loaded> reread = read_xml(to_xml(ours)); !reread)
                refuse("their changes and yours do not go together: {}", reread.error().message);
            campaign = std::move(ours);
        }
        return told;
    });
}

} // namespace chariot
