#include "core/refusal.hpp"
#include "core/text.hpp"
#include "market/deal.hpp"
#include "market/market_sheets.hpp"
#include "model/secrets.hpp"
#include "sheet/sheet_text.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"
#include "support/used_lot.hpp"

#include <set>

namespace chariot::test {

class StrikingDealsTest : public QObject {
    Q_OBJECT

    Campaign campaign_;

    [[nodiscard]] const Listing& listing() const { return campaign_.markets.front().listings.front(); }
    [[nodiscard]] market::Prospect prospect(DealStep step) const {
        return market::prospect_of(campaign_.markets.front(), 0, market::buyers_in(campaign_).front(), step,
                                   builtin_rules());
    }
    // What has been found after the step.
    std::string take(DealStep step, int buyer, int dealer = 10) {
        market::take_step(campaign_.markets.front(), 0, market::buyers_in(campaign_).front(), step, {buyer, dealer},
                          builtin_rules());
        std::string found;
        for (const market::FaultLine& fault : market::appraise(listing().wares, builtin_rules()).faults)
            if (!fault.hidden)
                append(found, fault.rule.id, " ");
        return found;
    }

private Q_SLOTS:
    void init() { campaign_ = used_lot(); }

    void inspecting_finds_what_the_roll_reaches() {
        QCOMPARE(prospect(DealStep::carpentry).chance, digits("0.7407"));
        QCOMPARE(take(DealStep::carpentry, 11), "cracked-axle");
        QCOMPARE(prospect(DealStep::carpentry).obstacle, "Already tried.");
        QVERIFY(!attempt([&] { take(DealStep::carpentry, 3); }));
        init();
        QCOMPARE(take(DealStep::carpentry, 12), "");
        init();
        QCOMPARE(take(DealStep::carpentry, 10), "cracked-axle two-wrecks");
    }

    void a_test_drive_shows_up_the_horse() {
        QCOMPARE(prospect(DealStep::test_drive).target.value, 10);
        QCOMPARE(take(DealStep::test_drive, 15), "");
        init();
        QCOMPARE(take(DealStep::test_drive, 14), "spavin");
    }

    void a_caught_lie_gives_up_ownership_and_then_the_worst() {
        QCOMPARE(prospect(DealStep::detect_lies).chance, digits("0.4536")); // (46656 - 4332 ties) / 2
        QCOMPARE(take(DealStep::detect_lies, 10), "");
        init();
        QCOMPARE(take(DealStep::detect_lies, 9), "pledged");
        init();
        QCOMPARE(take(DealStep::detect_lies, 7), "two-wrecks pledged");
    }

    void found_faults_are_leverage() {
        take(DealStep::carpentry, 10);
        QCOMPARE(prospect(DealStep::haggle).target.value, 14);
        take(DealStep::haggle, 10);
        QCOMPARE(listing().price(), Money(3600)); // won by 2: 40% of 1,000
        take(DealStep::haggle, 12);
        QCOMPARE(listing().price(), Money(3600));
        take(DealStep::haggle, 3, 18);
        QCOMPARE(listing().price(), Money(3000));
        QCOMPARE(prospect(DealStep::haggle).obstacle, "The price is final.");
    }

    void a_secret_is_known_without_taking_it_out() {
        Chariot quail = std::get<Chariot>(campaign_.markets[0].listings[0].wares);
        QVERIFY(holds_secrets(campaign_) && holds_secrets(campaign_.markets[0]) && holds_secrets(quail));
        QVERIFY(withhold_secrets(campaign_));
        quail = std::get<Chariot>(campaign_.markets[0].listings[0].wares);
        QVERIFY(!holds_secrets(campaign_) && !holds_secrets(campaign_.markets[0]) && !holds_secrets(quail));

        // A rule for a fault is a secret until that fault is found.
        quail.house_rules = campaign_.house_rules = {{RuleKind::fault, "pledged", false, {}}};
        QVERIFY(holds_secrets(campaign_) && holds_secrets(quail));
        quail.condition.faults = {{"pledged", false}};
        campaign_.chariots = {quail};
        QVERIFY(!holds_secrets(campaign_) && !holds_secrets(quail));
    }

    void a_haggle_tells_both_rolls_and_no_saying_twice() {
        std::set<std::string> sayings;
        for (int round = 0; round < 3; ++round) {
            const auto told = market::take_step(campaign_.markets.front(), 0, market::buyers_in(campaign_).front(),
                                                DealStep::haggle, {5, 14}, builtin_rules());
            CHECK_CONTAINS(told.at(0), "rolls 5 against 12 and the dealer rolls 14: won by");
            sayings.insert(told.at(1));
        }
        QCOMPARE(sayings.size(), 3U);
    }

    void an_insult_ends_the_haggling() {
        take(DealStep::haggle, 15);
        QCOMPARE(prospect(DealStep::haggle).obstacle, "The price is final.");
    }

    void too_little_money_changes_nothing() {
        CHECK_CONTAINS(attempt([&] { market::buy(campaign_, 0, 0, "Menna"); }).error().message,
                       "Quail costs $4,000, and the purse holds $3,500: $500 short");
        QVERIFY(campaign_ == used_lot());
    }

    void buying_repairing_and_selling_back() {
        take(DealStep::carpentry, 11);
        take(DealStep::haggle, 3, 18);
        const market::Sale sale = market::buy(campaign_, 0, 0, "Menna");
        QCOMPARE(campaign_.purse, Money(500));
        QVERIFY(campaign_.markets.front().listings.empty());
        QCOMPARE(figures(campaign_.chariots.front()).team.off_road.move.value, 12);
        const std::string bill = sheet_text(sheet::bill_of_sale(sale, builtin_rules(), Units::imperial));
        QVERIFY2(bill.contains("Cracked axle") && bill.contains("$3,000") && !bill.contains("Spavin"), bill.c_str());

        QVERIFY(!attempt([&] { market::repair(campaign_, sale.bought, {0, 1}); }));
        market::repair(campaign_, sale.bought, {0, 0});
        QCOMPARE(campaign_.purse, Money(432));
        QCOMPARE(figures(campaign_.chariots.front()).vehicle.max_load.value, Weight(450));

        take_aboard(campaign_, 0, 0, 0);
        const Money offer = market::dealers_offer(campaign_.chariots.front(), builtin_rules());
        QCOMPARE(offer, Money(2625));
        market::sell_back(campaign_, sale.bought, offer, 0);
        QCOMPARE(campaign_.purse, Money(3057));
        QVERIFY(campaign_.chariots.empty());
        QCOMPARE(campaign_.roster.characters.at(0).name, "Menna");
        QCOMPARE(market::appraise(listing().wares, builtin_rules()).faults.size(), 3U);
    }
};
CHARIOT_SUITE(StrikingDealsTest)

} // namespace chariot::test

#include "striking_deals_test.moc"
