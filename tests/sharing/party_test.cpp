#include "support/samples.hpp"
#include "support/suite.hpp"
#include "support/used_lot.hpp"

#include <chariot/market.hpp>

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "market/deal.hpp"
#include "market/ledger.hpp"
#include "market/trade.hpp"
#include "model/identity.hpp"
#include "model/secrets.hpp"
#include "model/sides.hpp"
#include "model/unseen_faults.hpp"
#include "stats/individuals.hpp"
#include "stats/totals.hpp"

namespace chariot::test {

class PartyTest : public QObject {
    Q_OBJECT

    static Campaign war(std::string_view marks = "") {
        return require(read_xml(fmt::format(R"(<campaign version="3" name="War" purse="20000">{}
<chariot name="Kite" quantity="2"><house-rules><animal id="line-horse" price="2500"/></house-rules><body volume="30"/>
<condition><fault id="woodworm" hidden="true"/><fault id="cracked-axle"/></condition>
<team><animal id="line-horse" count="2"/></team><crew><character name="Laeg" role="driver" wage="460"/></crew></chariot>
<chariot name="Ambush" side="Romans"><body volume="30"/><team><animal id="pony" count="2"/></team>
<crew><character name="Gaius" role="driver" wage="800"/></crew></chariot>
<roster><character name="Ann"/></roster></campaign>)",
                                            marks)))
            .campaign;
    }

    static Campaign copy_of(const Campaign& own) {
        return require(read_xml(to_xml(require(players_copy(own))))).campaign;
    }

    static std::string merged(Campaign& own, Campaign& theirs, std::string_view refused = "nothing at all") {
        give_fresh_ids(theirs);
        std::string text;
        for (const std::string& line : require(merge_players_copy(
                 own, theirs, {}, [&](const Proposal& each) { return !each.text.contains(refused); })))
            append(text, line, "\n");
        return text;
    }

    static std::string news_for(const Campaign& own) {
        std::string text;
        for (const std::string& line : copy_of(own).news)
            append(text, line, "\n");
        return text;
    }

    static Campaign yard() {
        Campaign campaign = used_lot();
        campaign.purse = Money(9000);
        return campaign;
    }

private Q_SLOTS:
    static void another_side_is_sent_only_once_it_is_revealed() {
        QVERIFY(!to_xml(copy_of(war())).contains("Romans") && !to_xml(copy_of(war())).contains("Gaius"));
        QCOMPARE(copy_of(war("<side name='romans' revealed='true'/>")).chariots.size(), 2U);
        Campaign own = war();
        own.chariots[1].revealed = true;
        unharness(own, 1, 0);
        own.roster.characters[0].side = "Romans";
        const Campaign copy = copy_of(own);
        QVERIFY(copy.chariots.size() == 2 && copy.roster.animals.size() == 1 && copy.roster.characters.empty());
        CHECK_CONTAINS(contents_of(copy).at(3), "Ambush, revealed from the side \"Romans\"");
    }

    static void the_gms_own_output_has_every_side() {
        Campaign own = war();
        QVERIFY(withhold_secrets(own, Audience::all_sides));
        QVERIFY(own.chariots.size() == 2 && holds_secrets(own) && !holds_secrets(own, Audience::all_sides));
    }

    static void with_every_thing_on_a_side_one_must_be_marked() {
        Campaign own = war();
        set_side(own, {{0}, {0}}, "Iceni");
        QVERIFY(lacks_party(own) && !players_copy(own) && !choose_party(own, "Gauls"));
        QCOMPARE(require(players_copy(own, "iceni")).chariots.at(0).name, "Kite");
        QVERIFY(choose_party(own, "Romans") && !lacks_party(own));
        QCOMPARE(copy_of(own).chariots.at(0).name, "Ambush");
    }

    static void wages_are_the_partys() {
        Campaign own = war("<side name='Romans' revealed='true'/>");
        market::pay_wages(own);
        QCOMPARE(own.ledger.at(0).amount, Money(-920));
        Campaign theirs = copy_of(own);
        market::pay_wages(theirs);
        QCOMPARE(theirs.ledger.at(1).amount, Money(-920));
    }

    static void the_ledger_keeps_only_the_amount_of_a_secret_dealing() {
        Campaign own = yard();
        set_side(own, market::buy(own, 0, 0, "Gaius"), "Romans");
        const Campaign copy = copy_of(own);
        QVERIFY(!to_xml(copy).contains("Quail") && !to_xml(copy).contains("Gaius"));
        QCOMPARE(copy.ledger.at(0).amount, Money(-4000));
    }

    static void a_side_set_by_the_gm_does_not_cost_the_players_their_edit() {
        Campaign own = war();
        Campaign theirs = copy_of(own);
        own.chariots[0].side = "Red";
        theirs.chariots[0].body.volume = 40;
        merged(own, theirs);
        QVERIFY(own.chariots[0].side == "Red" && own.chariots[0].body.volume == 40);
    }

    static void two_players_each_add_a_mule() {
        Campaign own = war();
        std::array copies{copy_of(own), copy_of(own)};
        for (Campaign& theirs : copies) {
            theirs.roster.animals.push_back({"mule"});
            merged(own, theirs);
        }
        QCOMPARE(own.roster.animals.size(), 2U);
    }

    static void a_file_that_comes_back_gives_only_its_new_edit() {
        Campaign own = war();
        Campaign theirs = copy_of(own);
        theirs.chariots[0].name = "Hawk";
        theirs.roster.animals = {{"mule", 1, "Fig"}, {"mule", 1, "Date"}};
        merged(own, theirs);
        own.chariots[0].name = "Kite";
        own.roster.animals.pop_back();
        own.roster.animals[0].name = "Plum";
        theirs.roster.characters[0].st = 12;
        QCOMPARE(merged(own, theirs), "Ann: ST goes from 10 to 12.");
        QVERIFY(own.chariots[0].name == "Kite" && own.roster.animals.size() == 1);
    }

    static void each_of_a_split_squadron_keeps_its_hidden_fault() {
        Campaign own = war();
        Campaign theirs = copy_of(own);
        split_squadrons(theirs, {{0}});
        merged(own, theirs);
        QCOMPARE(own.chariots.size(), 3U);
        for (const Chariot& each : own.chariots)
            QVERIFY(each.quantity == 1 &&
                    std::ranges::count(each.condition.faults, Fault{"woodworm", true}) == (each.side.empty() ? 1 : 0));
    }

    static void each_of_it_still_comes_to_the_gms_encounter() {
        Campaign own = war();
        Campaign theirs = copy_of(own);
        own.encounters = {{.name = "Ford", .forces = {{.who = own.chariots[0].uid, .count = 2}}}};
        split_squadrons(theirs, {{0}});
        merged(own, theirs);
        const std::vector<Contingent>& forces = own.encounters.at(0).forces;
        QCOMPARE(forces.size(), 2U);
        QVERIFY(forces[0].count == 1 && forces[1].count == 1 && forces[1].who == theirs.chariots[1].uid);
    }

    static void a_change_to_a_squadron_reaches_each_chariot_that_the_gm_has_split_from_it() {
        Campaign own = war();
        Campaign theirs = copy_of(own);
        split_squadrons(own, {{0}});
        const std::string second_driver = display_name(own.chariots[1].crew[0]);
        market::repair(theirs, {{0}}, {0, "cracked-axle"});
        theirs.chariots[0].name = "Hawk";
        theirs.chariots[0].body.wounds = 3;
        auto& driver = std::get<Character>(theirs.chariots[0].crew[0]);
        std::tie(driver.name, driver.st) = std::tuple("Lugh", 12);
        QVERIFY(!merged(own, theirs).contains("in place of"));
        QCOMPARE(own.chariots.size(), 3U);
        for (const auto& [index, name, person, wounds] :
             {std::tuple{0U, "Hawk", std::string("Lugh"), 3}, {1U, "Hawk 2", second_driver, 0}}) {
            const Chariot& each = own.chariots[index];
            QCOMPARE(each.name, name);
            QCOMPARE(display_name(each.crew.at(0)), person);
            QCOMPARE(std::get<Character>(each.crew[0]).st, 12);
            QVERIFY(each.quantity == 1 && each.body.wounds == wounds);
            QVERIFY(each.condition.faults == (std::vector<Fault>{{"woodworm", true}}));
        }
    }

    static void a_squadron_that_the_gm_has_split_can_come_back_twice_or_smaller() {
        Campaign own = war();
        Campaign theirs = copy_of(own);
        split_squadrons(own, {{0}});
        theirs.chariots[0].name = "Hawk";
        merged(own, theirs);
        theirs.earlier.push_back(own.merged.at(0));
        theirs.roster.characters[0].st = 12;
        QCOMPARE(merged(own, theirs), "Ann: ST goes from 10 to 12.");
        theirs.earlier.push_back(own.merged.at(1));
        theirs.chariots[0].quantity = 1;
        QCOMPARE(merged(own, theirs), "Hawk 2 is gone.");
        QCOMPARE(own.chariots.size(), 2U);
    }

    static void players_change_no_rule_and_nothing_of_another_side() {
        Campaign own = war("<side name='Romans' revealed='true'/>");
        const Campaign before = own;
        Campaign theirs = copy_of(own);
        theirs.chariots[0].house_rules[0].values["price"] = "1";
        theirs.house_rules = theirs.chariots[0].house_rules;
        theirs.chariots[1].body.wounds = 30;
        theirs.chariots[0].gm_note = "Mine";
        theirs.sides.at(0).players = true;
        const std::string told = merged(own, theirs);
        CHECK_CONTAINS(told, "only the GM changes the rules");
        CHECK_CONTAINS(told, "Ambush is not the party’s");
        QVERIFY(own.chariots == before.chariots && own.house_rules.empty() && own.sides == before.sides);
    }

    static void a_listing_is_sold_once_and_the_second_buyer_is_told() {
        Campaign own = yard();
        std::array copies{copy_of(own), copy_of(own)};
        market::buy(copies[0], 0, 0, "Menna");
        market::buy(copies[1], 0, 0, "Bran");
        merged(own, copies[1]);
        merged(own, copies[0]);
        QVERIFY(own.chariots.size() == 1 && own.purse == Money(5000) && own.ledger.size() == 1);
        CHECK_CONTAINS(news_for(own), "Menna came too late, and pays nothing");
    }

    static void what_two_players_both_pay_for_or_sell_counts_once() {
        Campaign own = war();
        std::array copies{copy_of(own), copy_of(own)};
        for (Campaign& theirs : copies) {
            market::pay_wages(theirs);
            market::repair(theirs, {{0}}, {0, "cracked-axle"});
            market::sell_back(theirs, {{0}}, Money(1000), {});
            merged(own, theirs);
            QCOMPARE(own.purse, theirs.purse);
            QVERIFY(own.chariots.size() == 2 && own.chariots[0].quantity == 1);
        }
    }

    static void a_repair_to_what_another_has_sold_costs_nothing() {
        Campaign own = war();
        own.chariots[0].quantity = 1;
        std::array copies{copy_of(own), copy_of(own)};
        market::sell_back(copies[0], {{0}}, Money(1000), {});
        market::repair(copies[1], {{0}}, {0, "cracked-axle"});
        merged(own, copies[0]);
        CHECK_CONTAINS(merged(own, copies[1]), "is not paid for, since it has been sold");
        QVERIFY(own.purse == Money(21'000) && own.chariots.size() == 1);
    }

    static void what_is_bought_back_is_theirs_to_change() {
        Campaign own = yard();
        market::sell_back(own, market::buy(own, 0, 0, "Menna"), Money(3000), 0);
        Campaign theirs = copy_of(own);
        market::buy(theirs, 0, 0, "Menna");
        theirs.chariots[0].name = "Prodigal";
        merged(own, theirs);
        QCOMPARE(own.chariots.at(0).name, "Prodigal");
    }

    static void a_refused_purchase_or_sale_leaves_things_and_money_alone() {
        Campaign own = yard();
        own.chariots = {preset("egyptian")};
        give_ids(own);
        const Campaign before = own;
        Campaign theirs = copy_of(own);
        market::buy(theirs, 0, 0, "Menna");
        take_aboard(theirs, 0, 1, 0);
        market::sell_back(theirs, {{0}}, Money(500), {});
        merged(own, theirs, " for $");
        QVERIFY(own.chariots == before.chariots && own.roster.characters.size() == 1 && own.markets == before.markets);
        QCOMPARE(own.purse, before.purse);
        CHECK_CONTAINS(news_for(own), "The GM did not take");
    }

    static void the_dice_of_a_preview_are_those_that_count() {
        Campaign own = yard();
        Campaign theirs = copy_of(own);
        for (const DealStep step : {DealStep::carpentry, DealStep::haggle, DealStep::haggle})
            theirs.markets[0].listings[0].asked.push_back({step, "Menna"});
        Campaign trial = own;
        const std::string preview = merged(trial, theirs);
        CHECK_CONTAINS(preview, "the dealer rolls");
        QCOMPARE(merged(own, theirs), preview);
        CHECK_CONTAINS(news_for(own), "Menna rolls");
        QVERIFY(!news_for(own).contains("the dealer rolls"));
    }

    static void a_side_that_was_theirs_for_one_copy_rolls_its_own_skill() {
        Campaign own = yard();
        own.roster.characters[0].skills[0].level = 30;
        own.roster.characters[0].side = "Egypt";
        own.roster.characters.emplace_back();
        Campaign theirs = require(players_copy(own, "Egypt"));
        theirs.markets[0].listings[0].asked = {{DealStep::carpentry, "Menna"}};
        CHECK_CONTAINS(merged(own, theirs), "against 30");
    }

    static void they_inspect_and_buy_in_one_trip() {
        for (const auto& [limit, despite_faults, outcome] :
             {std::tuple{4000, true, "is bought for $4,000"},
              {4000, false, "a fault has come to light"},
              {3999, true, "its price is $4,000, and the limit was $3,999"}}) {
            Campaign own = yard();
            own.roster.characters[0].skills[0].level = 30;
            Campaign theirs = copy_of(own);
            Listing& listing = theirs.markets[0].listings[0];
            listing.asked = {{DealStep::carpentry, "Menna"}};
            listing.buy_at = Money(limit);
            listing.despite_faults = despite_faults;
            merged(own, theirs);
            CHECK_CONTAINS(news_for(own), "Cracked axle");
            CHECK_CONTAINS(news_for(own), outcome);
            QCOMPARE(news_for(own).ends_with("The purse goes from $9,000 to $5,000."), own.purse == Money(5000));
            QCOMPARE(own.purse, Money(limit == 4000 && despite_faults ? 5000 : 9000));

            Campaign next = copy_of(own);
            next.description = "Seen";
            merged(own, next);
            QVERIFY(!news_for(own).contains("Cracked axle"));
        }
    }

    static void a_lot_with_a_key_follows_from_nothing_smaller() {
        const std::string key = fresh_lot_key();
        QVERIFY(key.size() == 64 && key != fresh_lot_key());
        const auto wares = [](const MarketSecrets& order) { return require(stock_lot(order, 3)).listings; };
        QVERIFY(wares({.seed = 1, .key = key}) == wares({.seed = 2, .key = key}));
        for (const std::size_t digit : {0U, 63U}) {
            std::string other = key;
            other[digit] = 'z';
            QVERIFY(wares({.key = key}) != wares({.key = other}));
        }
    }

    static void every_hidden_fault_bites_alike_in_disguise() {
        for (const FaultRule& rule : builtin_rules().faults.entries()) {
            Chariot chariot = preset("egyptian");
            (rule.part == FaultPart::animal ? chariot.team.animals[0].condition : chariot.condition).faults = {
                {rule.id, true}};
            const Stats truth = require(evaluate(chariot));
            disguise_hidden_faults(chariot, builtin_rules());
            const Stats felt = require(evaluate(chariot));
            QVERIFY2(!to_xml(chariot).contains(rule.id), rule.id.c_str());
            QCOMPARE(felt.team.off_road.move.value, truth.team.off_road.move.value);
            QCOMPARE(felt.vehicle.hp.value, truth.vehicle.hp.value);
            QCOMPARE(felt.vehicle.front.dr.value, truth.vehicle.front.dr.value);
        }
    }

    static void no_dealer_buys_an_animal_that_is_down() {
        Campaign own{.roster = {{}, {{.id = "mule", .name = "Fig", .wounds = {200}}}}};
        CHECK_CONTAINS(attempt([&] {
                           market::sell_back(own, {{}, {}, {0}}, Money(1), {});
                       })
                           .error()
                           .message,
                       "is down");
    }
};
CHARIOT_SUITE(PartyTest)

} // namespace chariot::test

#include "party_test.moc"
