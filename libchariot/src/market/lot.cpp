#include "market/lot.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "market/appraisal.hpp"
#include "market/teller.hpp"
#include "model/access.hpp"
#include "model/conditions.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"
#include "stats/crew_templates.hpp"

namespace chariot::market {
namespace {

MarketSecrets& secrets_of(Market& market) {
    if (!market.secrets)
        refuse("this is the players' copy of the market; only the GM's can draw listings");
    return *market.secrets;
}

Random next_draw(MarketSecrets& order) {
    order.drawn = order.drawn % limits::seed.most + 1;
    return Random(static_cast<std::uint64_t>(order.seed), static_cast<std::uint64_t>(order.drawn));
}

// A share of a value, as a price that someone would chalk up.
Money chalked(Money value, Range percent, Random& random) {
    const Money price = std::min(value * random.between(percent.least, percent.most) / 100, Money(limits::amount.most));
    const int step = price < Money(100) ? 1 : price < Money(1000) ? 5 : price < Money(10'000) ? 25 : 100;
    return whole_dollars(price / step) * step;
}

// The asking price rests on what is admitted, so it says nothing of what is hidden.
void set_prices(Listing& listing, const DealerKind& dealer, const Rules& rules, Random& random) {
    const Appraisal appraisal = appraise(listing.wares, rules);
    listing.asking = chalked(appraisal.fair_price.value, dealer.asks, random);
    const Money believed = std::min(appraisal.true_value.value, appraisal.fair_price.value);
    listing.secrets.lowest = std::min(chalked(believed, dealer.takes, random), listing.asking);
}

int next_number(const Market& market) {
    return market.listings.empty() ? 1 : std::ranges::max(market.listings, {}, &Listing::number).number + 1;
}

bool has_style(const Market& market, Style style) {
    return std::ranges::any_of(market.listings, [&](const Listing& listing) {
        const auto* chariot = std::get_if<Chariot>(&listing.wares);
        return chariot != nullptr && chariot->body.style == style;
    });
}

Listing drawn_listing(Market& market, int number, const Rules& rules) {
    MarketSecrets& order = secrets_of(market);
    if (order.least_price && order.most_price && *order.least_price > *order.most_price)
        refuse("the least price, {}, is above the most, {}", show(*order.least_price), show(*order.most_price));
    const DealerKind& dealer = lore().dealers.at(order.honesty);
    Random random = next_draw(order);
    std::set<Id> seen;
    for (const Listing& other : market.listings)
        each_condition(other.wares, [&](const Condition& condition) {
            for (const Fault& fault : condition.faults)
                seen.insert(fault.id);
        });

    constexpr int most_tries = 2000;
    std::set<Money> prices;
    for (int tries = 0; tries < most_tries; ++tries) {
        std::optional<Draft> draft = draft_wares(order, rules, random);
        // A mixed lot shows every people once before it shows any twice, where the prices allow.
        constexpr int choosy_tries = 30;
        if (!draft || (!order.culture && tries < choosy_tries && has_style(market, draft->culture->style)))
            continue;
        add_faults(draft->wares, dealer, seen, rules, random);
        Listing listing{number, draft->wares};
        set_prices(listing, dealer, rules, random);
        prices.insert(listing.asking);
        if (listing.asking < order.least_price.value_or(Money()) ||
            listing.asking > order.most_price.value_or(listing.asking))
            continue;
        Teller teller(market, rules, random);
        teller.name(draft->wares);
        listing.wares = draft->wares;
        listing.history = teller.history(*draft);
        listing.pitch = teller.pitch(listing.wares);
        listing.secrets.note = teller.hook(*draft);
        return listing;
    }
    if (prices.empty())
        refuse("no such chariot is legal under these rules; try another culture or TL");
    refuse("nothing turned up in that price range; this dealer asks from about {} to {} for such stock",
           show(*prices.begin()), show(*prices.rbegin()));
}

} // namespace

Market make_lot(const MarketSecrets& order, int count, const Rules& rules) {
    check_range(Number(count), limits::listings, "the number of listings");
    Market market{.secrets = order};
    validate(market, rules);
    Random random(static_cast<std::uint64_t>(order.seed));
    market.dealer = random.pick(name_parts(order.culture.value_or(Style::plain)).first);
    market.name = filled(random.pick(lore().lines.at("sign")), "dealer", market.dealer);
    market.description = random.pick(lore().lines.at("motto"));
    for (; count > 0; --count)
        add_listing(market, rules);
    return market;
}

void add_listing(Market& market, const Rules& rules) {
    market.listings.push_back(drawn_listing(market, next_number(market), rules));
    validate_listing_number(market, market.listings.size() - 1);
}

void reroll(Market& market, std::size_t listing, const Rules& rules) {
    if (market.listings.at(listing).secrets.locked)
        refuse("that listing is locked; unlock it first");
    market.listings[listing] = drawn_listing(market, market.listings[listing].number, rules);
}

void reroll_unlocked(Market& market, const Rules& rules) {
    for (std::size_t index = 0; index < market.listings.size(); ++index)
        if (!market.listings[index].secrets.locked)
            reroll(market, index, rules);
}

void put_up_for_sale(Market& market, Wares wares, const Rules& rules) {
    MarketSecrets& order = secrets_of(market);
    Random random = next_draw(order);
    Listing listing{next_number(market), std::move(wares)};
    if (auto* chariot = std::get_if<Chariot>(&listing.wares)) {
        listing.history = std::exchange(chariot->description, "");
        chariot->quantity = 1;
        chariot->cargo.clear();
        for (CrewMember& member : chariot->crew)
            member = Place{role_of(member)};
    }
    set_prices(listing, lore().dealers.at(order.honesty), rules, random);
    listing.pitch = Teller(market, rules, random).pitch(listing.wares);
    listing.secrets.locked = true;
    market.listings.push_back(std::move(listing));
    validate_listing_number(market, market.listings.size() - 1);
}

int merchant_of(const MarketSecrets& dealer) {
    return dealer.merchant.value_or(lore().dealers.at(dealer.honesty).merchant);
}

int fast_talk_of(const MarketSecrets& dealer) {
    return dealer.fast_talk.value_or(lore().dealers.at(dealer.honesty).fast_talk);
}

Money lowest_price(const Listing& listing, const Rules& rules) {
    const auto& lowest = listing.secrets.lowest;
    return std::min(lowest ? *lowest : appraise(listing.wares, rules).true_value.value, listing.asking);
}

} // namespace chariot::market
