#include <chariot/io/xml.hpp>

#include "core/foreign_files.hpp"
#include "files/design_reader.hpp"
#include "files/fight_xml.hpp"
#include "files/file.hpp"
#include "files/journey_xml.hpp"
#include "files/market_xml.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"
#include "rules/rules_reader.hpp"

namespace chariot {
namespace {

void read_roster_member(const XmlElement& element, Roster& roster, const Rules& rules) {
    if (element.is("character"))
        read_character(element, roster.characters.emplace_back(), rules);
    else if (element.is("animal"))
        roster.animals.push_back(read_animal(element, rules));
}

Campaign read_campaign(const XmlElement& element) {
    element.allow({"name", "purse", "version", "edition"}, {"description", "house-rules", "chariot", "roster", "market",
                                                            "fight", "journey", "ledger", "merged", "sent", "derived"});
    std::size_t chariots = 0;
    element.each([&](const XmlElement& child) {
        if (child.is("chariot"))
            child.check([&] { validate_campaign_size(++chariots); });
    });

    Campaign campaign;
    campaign.name = element.text("name");
    campaign.description = read_description(element);
    campaign.purse = element.exact<Money>("purse", limits::amount).value_or(Money());
    campaign.edition = read_edition(element);
    Rules rules = catalogue_of(campaign.edition);
    if (const auto house_rules = element.child("house-rules"))
        campaign.house_rules = read_house_rules(*house_rules, rules);
    campaign.chariots.reserve(chariots);
    element.each([&](const XmlElement& child) {
        if (child.is("chariot"))
            campaign.chariots.push_back(read_chariot(child, rules));
        else if (child.is("market"))
            campaign.markets.push_back(read_market(child, rules));
        else if (child.is("merged"))
            campaign.merged.push_back(child.content());
    });
    campaign.sent = child_text(element, "sent");
    if (const auto ledger = element.child("ledger"))
        campaign.ledger = read_ledger(*ledger, rules);
    if (const auto journey = element.child("journey"))
        campaign.journey = read_journey(*journey);
    if (const auto fight = element.child("fight"))
        campaign.fight.position = std::make_shared<const fight::Fight>(fight::read_fight(*fight, rules));
    if (const auto roster = element.child("roster")) {
        roster->allow({}, {"character", "animal"});
        roster->each([&](const XmlElement& child) { read_roster_member(child, campaign.roster, rules); });
    }
    return campaign;
}

} // namespace

Result<Loaded> read_xml(std::string_view bytes, std::string_view name) {
    Result<Loaded> read = attempt([&] {
        const XmlSource source(bytes, name);
        const XmlElement root(source);
        Loaded loaded{{}, root.is("chariot"), source.has_comments()};
        // A newer format may have newer editions, and is the better thing to be told of.
        check_version(root, false);
        loaded.campaign.edition = read_edition(root);
        const Rules& catalogue = catalogue_of(loaded.campaign.edition);
        if (root.is("campaign")) {
            check_version(root, true);
            loaded.campaign = read_campaign(root);
        } else if (loaded.lone_chariot) {
            check_version(root, true);
            loaded.campaign.chariots.push_back(read_chariot(root, catalogue));
        } else if (root.is("character") || root.is("animal")) {
            read_roster_member(root, loaded.campaign.roster, catalogue);
        } else if (root.is("house-rules")) {
            root.refuse("this is a pack of house rules, not a design; import it from the House rules window");
        } else {
            constexpr auto roots = std::to_array<std::string_view>({"chariot", "campaign", "character", "animal"});
            root.refuse(
                fmt::format("unknown root element {}{}", in_quotes(storable(root.name())), hint(root.name(), roots)));
        }
        return loaded;
    });
    if (const auto kind = read ? std::nullopt : kind_of_file(bytes); kind && kind != FileKind::design)
        read = std::unexpected(Error{std::string(advice_on(*kind)), std::string(name)});
    return read;
}

Result<Loaded> load(const std::filesystem::path& path) {
    return attempt([&] { return require(read_xml(require(read_file(path)), path_text(path))); });
}

} // namespace chariot
