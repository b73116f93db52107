#include "support/samples.hpp"
#include "support/suite.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "market/appraisal.hpp"
#include "market/lore.hpp"
#include "market/lot.hpp"
#include "market/sorting.hpp"
#include "market/trade.hpp"
#include "market/wares.hpp"
#include "model/keywords.hpp"
#include "support/property.hpp"

#include <set>

#include <chariot/io/parts.hpp>

namespace chariot::test {

class DealersLotTest : public QObject {
    Q_OBJECT

    static Market lot(const MarketSecrets& order, int count = 6) {
        return market::make_lot(order, count, builtin_rules());
    }

    // The sayings of the data files that a listing uses, found by their longest piece without a blank to fill.
    static std::vector<std::string> sayings_in(const Listing& listing) {
        market::Lines all;
        for (const auto& [id, lines] : market::lore().lines)
            if (!id.ends_with("name") && id != "sign")
                all.insert(all.end(), lines.begin(), lines.end());
        for (const auto& [id, patter] : market::lore().patter)
            all.insert(all.end(), patter.boasts.begin(), patter.boasts.end());
        const std::string text = listing.history + listing.pitch + listing.secrets.note;
        std::erase_if(all, [&](std::string line) {
            for (const char* key : {"name", "place", "fault"})
                line = market::filled(line, key, "|");
            return !std::ranges::all_of(split(line, '|'), [&](std::string_view piece) { return text.contains(piece); });
        });
        return all;
    }

private Q_SLOTS:
    static void a_seed_always_gives_the_same_lot() {
        QVERIFY(lot({.seed = 7}) == lot({.seed = 7}));
        QVERIFY(lot({.seed = 7}).listings != lot({.seed = 8}).listings);
    }

    static void every_culture_gives_legal_designs_at_every_tl() {
        for (const auto& [style, culture] : market::lore().cultures) {
            for (const int tl : {0, 1, 3}) {
                for (const Listing& listing : lot({.seed = tl, .tl = tl, .culture = style}, 4).listings) {
                    const auto& chariot = std::get<Chariot>(listing.wares);
                    QCOMPARE(chariot.body.style, style);
                    Chariot sound = chariot;
                    sound.condition = {};
                    for (Animal& animal : sound.team.animals)
                        animal.condition = {};
                    for (const Finding& finding : figures(sound).findings)
                        QVERIFY2(finding.severity == Severity::note, finding.message.c_str());
                    QVERIFY(listing.secrets.lowest <= listing.asking && listing.secrets.lowest > Money());
                }
            }
        }
    }

    static void the_order_is_kept_to() {
        for (const Listing& listing : lot({.least_price = Money(3000), .most_price = Money(4000)}).listings)
            QVERIFY(listing.asking >= Money(3000) && listing.asking <= Money(4000));
        for (const Listing& listing : lot({.stock = Stock::animals}).listings)
            QVERIFY(std::holds_alternative<Animal>(listing.wares));
        for (const Listing& listing : lot({.stock = Stock::chariots}).listings)
            QCOMPARE(std::get<Chariot>(listing.wares).team.size(), 0);
        CHECK_CONTAINS(attempt([] { return lot({.stock = Stock::animals, .most_price = Money(5)}); }).error().message,
                       "raise the highest price to about");
        CHECK_CONTAINS(attempt([] { return lot({.least_price = Money(6), .most_price = Money(5)}); }).error().message,
                       "above the most");
    }

    static void a_crooked_dealer_is_dearer() {
        const auto paid_for_a_dollar = [](Honesty honesty, bool after_haggling) {
            Money paid;
            Money worth;
            for (const Listing& listing : lot({.honesty = honesty}, 150).listings) {
                paid += after_haggling ? market::lowest_price(listing, builtin_rules()) : listing.asking;
                worth += market::appraise(listing.wares, builtin_rules()).true_value.value;
            }
            return paid.to_double() / worth.to_double();
        };
        for (const bool after_haggling : {false, true}) {
            const double honest = paid_for_a_dollar(Honesty::honest, after_haggling);
            const double sharp = paid_for_a_dollar(Honesty::sharp, after_haggling);
            const double crooked = paid_for_a_dollar(Honesty::crooked, after_haggling);
            qInfo("A dollar's worth costs %.2f, %.2f and %.2f", honest, sharp, crooked);
            QVERIFY(honest < sharp && sharp < crooked && crooked > honest * 1.1);
        }
    }

    static void no_verdict_names_the_dealer_and_few_boasts_hint() {
        constexpr int lots = 40;
        std::array<std::array<int, 3>, 4> verdicts{};
        for (std::size_t honesty = 0; honesty < 3; ++honesty) {
            int hints = 0;
            int pairs = 0;
            int lures = 0;
            for (int seed = 0; seed < lots; ++seed) {
                for (const Listing& listing : lot({.honesty = static_cast<Honesty>(honesty), .seed = seed}).listings) {
                    const market::Appraisal worth = market::appraise(listing.wares, builtin_rules());
                    const market::Verdict verdict = verdict_on(listing.asking, worth, builtin_rules());
                    ++verdicts.at(static_cast<std::size_t>(verdict)).at(honesty);
                    QVERIFY(listing.asking <= worth.new_price.value);
                    lures += verdict == market::Verdict::bargain && worth.true_value.value < listing.asking ? 1 : 0;
                    pairs += std::get<Chariot>(listing.wares).crew.size() >= 2 ? 1 : 0;
                    for (const market::FaultLine& fault : worth.faults)
                        if (const auto patter = market::lore().patter.find(fault.rule.id);
                            patter != market::lore().patter.end())
                            hints += std::ranges::any_of(
                                         patter->second.boasts,
                                         [&](const std::string& boast) {
                                             return std::ranges::all_of(
                                                 split(market::filled(boast, "name", "|"), '|'),
                                                 [&](std::string_view piece) { return listing.pitch.contains(piece); });
                                         })
                                         ? 1
                                         : 0;
                }
            }
            qInfo("of %d: %d hint, %d lure and %d carry two", lots * 6, hints, lures, pairs);
            QVERIFY(hints > 0 && hints < lots * 6); // of two boasts each
            QVERIFY(pairs > lots * 6 * 2 / 3);
            QVERIFY(static_cast<Honesty>(honesty) != Honesty::crooked || lures > 0);
        }
        int named = 0;
        for (const std::array<int, 3>& dealers : verdicts) {
            qInfo("%d %d %d", dealers[0], dealers[1], dealers[2]);
            // Robbery is too rare to give a share.
            const int all = dealers[0] + dealers[1] + dealers[2];
            QVERIFY(all < 5 || std::ranges::max(dealers) * 100 <= all * 55);
            named += std::ranges::max(dealers);
        }
        QVERIFY(named * 100 <= lots * 18 * 55 && std::ranges::min(verdicts.front()) > 0);
    }

    static void a_beginner_can_buy_something_that_moves() {
        for (const Edition edition : {Edition::third, Edition::fourth}) {
            for (int seed = 0; seed < trials(10); ++seed) {
                const Rules& rules = catalogue_of(edition);
                const Market market = market::make_lot({.seed = seed}, 6, rules);
                const Listing& cheapest = market.listings[in_order(market, market::Order::price, rules).front()];
                QVERIFY(cheapest.asking <= Money(1000));
                QVERIFY(evaluate(std::get<Chariot>(cheapest.wares), rules)->team.off_road.move.value > 0);
                QCOMPARE(market::make_lot({.seed = seed, .most_price = Money(1000)}, 3, rules).listings.size(), 3U);
            }
        }
    }

    static void house_rules_put_their_own_beasts_on_sale() {
        const Rules mythic = require(builtin_rules().with(require(load_pack("mythic"))));
        QVERIFY(std::ranges::any_of(market::make_lot({}, 6, mythic).listings, [](const Listing& listing) {
            return builtin_rules().animals.find(std::get<Chariot>(listing.wares).team.animals.front().id) == nullptr;
        }));
    }

    static void twenty_listings_neither_repeat_nor_contradict() {
        for (int seed = 0; seed < 12; ++seed) {
            std::set<std::string> said;
            const Market market = lot(
                {.honesty = static_cast<Honesty>(seed % 3), .seed = seed, .stock = static_cast<Stock>(seed % 4)}, 20);
            for (const Listing& listing : market.listings) {
                QVERIFY(said.insert(market::name_of(listing.wares, builtin_rules())).second);
                QVERIFY2(!(listing.history + listing.pitch + listing.secrets.note).contains('{'),
                         listing.pitch.c_str());
                const std::vector<std::string> sayings = sayings_in(listing);
                QVERIFY(sayings.size() >= 5);
                for (const std::string& saying : sayings)
                    QVERIFY2(said.insert(saying).second, saying.c_str());
                for (const market::FaultLine& fault : market::appraise(listing.wares, builtin_rules()).faults) {
                    QVERIFY2(market::fault_suits(fault.rule, listing.wares, fault.place.owner), fault.rule.id.c_str());
                    if (!fault.hidden)
                        for (const std::string& boast : market::lore().patter.at(fault.rule.id).boasts)
                            QVERIFY2(!std::ranges::count(sayings, boast), boast.c_str());
                }
            }
        }
    }

    static void re_rolling_spares_what_is_locked() {
        Market market = lot({});
        market.listings[1].secrets.locked = true;
        const Market before = market;
        market::reroll_unlocked(market, builtin_rules());
        for (std::size_t index = 0; index < before.listings.size(); ++index) {
            QCOMPARE(market.listings[index] == before.listings[index], index == 1);
            QCOMPARE(market.listings[index].number, before.listings[index].number);
        }
        QVERIFY(!attempt([&] { market::reroll(market, 1, builtin_rules()); }));
    }

    static void a_design_of_ones_own_is_listed_without_its_crew() {
        Market market = lot({}, 1);
        market::put_up_for_sale(market, preset("egyptian"), builtin_rules());
        const Listing& listing = market.listings.back();
        QCOMPARE(listing.number, 2);
        QVERIFY(listing.secrets.locked && !listing.pitch.empty());
        QCOMPARE(figures(std::get<Chariot>(listing.wares)).gear_price.value, Money());
        QVERIFY(listing.asking > market::dealers_offer(listing.wares, builtin_rules()));
    }
};
CHARIOT_SUITE(DealersLotTest)

} // namespace chariot::test

#include "dealers_lot_test.moc"
