#include "core/refusal.hpp"
#include "exports/exports.hpp"
#include "market/lot.hpp"
#include "model/conditions.hpp"
#include "paint/export.hpp"
#include "support/property.hpp"
#include "support/suite.hpp"
#include "support/used_lot.hpp"

#include <QRegularExpression>

namespace chariot::test {

class PlayersFilesTest : public QObject {
    Q_OBJECT

    template <class Thing>
    static void hide_other_faults(Thing& thing, bool animal) {
        each_condition(thing, [&](Condition& condition) {
            std::erase_if(condition.faults, [](const Fault& fault) { return fault.hidden; });
            for (const Fault& fault : any_condition(animal).faults)
                if (std::ranges::count(condition.faults, fault.id, &Fault::id) == 0)
                    condition.faults.insert(condition.faults.begin(), {fault.id, true});
            animal = true;
        });
    }

    static Campaign with_other_secrets(Campaign campaign) {
        for (Chariot& chariot : campaign.chariots)
            hide_other_faults(chariot, false);
        for (Animal& animal : campaign.roster.animals)
            hide_other_faults(animal, true);
        for (Market& market : campaign.markets) {
            market.secrets = any_market_secrets();
            for (Listing& listing : market.listings) {
                listing.secrets = any_listing_secrets();
                hide_other_faults(listing.wares, std::holds_alternative<Animal>(listing.wares));
            }
        }
        campaign.house_rules.push_back({RuleKind::fault, "haunted", true, {{"part", "body"}, {"note", any_text()}}});
        return campaign;
    }

    // The bytes, or the refusal. A PDF says when it was made, and may have an identifier of its own.
    static QString exported(const Campaign& campaign, Format format, Audience audience = Audience::players) {
        const auto bytes = attempt([&] { return paint::export_bytes({campaign}, format, {.audience = audience}); });
        return QString::fromLatin1(QByteArray::fromStdString(bytes ? *bytes : bytes.error().text()))
            .remove(QRegularExpression("/(CreationDate|ModDate) [(][^)]*[)]|/ID .*|xmp:CreateDate.*|uuid:[-0-9a-f]*"));
    }

private Q_SLOTS:
    static void lots_that_differ_only_in_secrets_give_the_same_files() {
        QVERIFY(holds(
            [] {
                Campaign lot;
                lot.markets = {
                    market::make_lot({.seed = any_number(0, 9999), .stock = Stock::mixed}, 3, builtin_rules())};
                const Campaign other = with_other_secrets(lot);
                using enum Format;
                for (const Format format : {xml, pdf, html, md, txt})
                    RC_ASSERT(exported(lot, format) == exported(other, format));
                RC_ASSERT(exported(lot, xml, Audience::gm) != exported(other, xml, Audience::gm));
            },
            12));
    }

    static void so_do_whole_campaigns_in_every_format() {
        QVERIFY(holds(
            [] {
                const Campaign campaign = any_campaign();
                const Campaign other = with_other_secrets(campaign);
                for (std::size_t format = 0; format < Keywords<Format>::words.size(); ++format)
                    RC_ASSERT(exported(campaign, static_cast<Format>(format)) ==
                              exported(other, static_cast<Format>(format)));
            },
            10));
    }

    static void the_players_have_the_figures_as_claimed_and_the_gm_the_truth() {
        const QString players = exported(used_lot(), Format::xml);
        for (const char* secret : {"secrets", "fault", "424242", "3000", "crooked", "goat", "move=\"12\""})
            QVERIFY2(!players.contains(secret), secret);
        QVERIFY(players.contains("max-load=\"450\""));
        const QString gm = exported(used_lot(), Format::xml, Audience::gm);
        QVERIFY(gm.contains("max-load=\"270\""));
        QVERIFY(read_xml(gm.toLatin1().toStdString()).value().campaign == used_lot());
    }
};
CHARIOT_SUITE(PlayersFilesTest)

} // namespace chariot::test

#include "players_files_test.moc"
