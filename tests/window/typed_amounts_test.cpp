#include "core/format.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"
#include "window/driver.hpp"

#include <QSpinBox>

namespace chariot::test {

class TypedAmountsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void fractions_and_commas_are_read_and_the_rest_is_refused_by_name() {
        const Driver user;
        user.menu("New Campaign");
        const auto purse_after = [&](const QString& typed) {
            user.type("Purse", typed);
            return decimal(to_number(user.campaign().purse));
        };
        QCOMPARE(purse_after("1/2"), "0.5");
        QCOMPARE(purse_after("1 1/2"), "1.5");
        QCOMPARE(purse_after("2,5"), "2.5");
        QCOMPARE(purse_after("$2,500"), "2500");
        for (const char* typed : {"12 oxen", "1/0", "1e3", "-4", "99999999999"}) {
            QCOMPARE(purse_after(typed), "2500");
            QVERIFY2(user.status().startsWith("Purse was not changed"), typed);
        }
    }

    static void a_whole_number_is_neither_cut_short_nor_run_together() {
        const Driver user;
        user.open(campaign_of({"egyptian"}));
        const int volume = user.chariot().body.volume;
        for (const auto& [typed, reason] : {std::pair{"500", "from 10 to 100"}, {"44.5", "whole number"}}) {
            user.type("Volume", typed);
            QCOMPARE(user.chariot().body.volume, volume);
            CHECK_CONTAINS(user.status().toStdString(), reason);
        }
        QVERIFY(!user.document().is_modified());
    }

    static void a_long_list_is_shown_a_page_at_a_time() {
        const Driver user;
        Campaign campaign = campaign_of({"egyptian"});
        campaign.chariots.front().cargo.assign(120, {"arrow"});
        user.open(campaign);
        QCOMPARE(user.all("Price each").size(), 50);
        user.choose("Lines on show", "Lines 101 to 120 of 120");
        QCOMPARE(user.all("Price each").size(), 20);
        user.type("Price each", "7", 19);
        QCOMPARE(user.chariot().cargo.back().price, Money(7));
    }
};

CHARIOT_SUITE(TypedAmountsTest)

} // namespace chariot::test

#include "typed_amounts_test.moc"
