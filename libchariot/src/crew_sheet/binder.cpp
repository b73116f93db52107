#include "crew_sheet/binder.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "crew_sheet/cards.hpp"
#include "crew_sheet/counters.hpp"
#include "crew_sheet/house_rule_list.hpp"
#include "crew_sheet/player_page.hpp"
#include "crew_sheet/roster.hpp"
#include "crew_sheet/summary.hpp"
#include "market/market_sheets.hpp"
#include "model/access.hpp"
#include "model/herds.hpp"
#include "stats/individuals.hpp"
#include "stats/totals.hpp"

#include <map>

namespace chariot::sheet {
namespace {

std::string binder_title(const Campaign& campaign, bool summary) {
    if (only_markets(campaign))
        return market::name_of(campaign.markets.front());
    if (!summary && !campaign.chariots.empty())
        return display_name(campaign.chariots.front());
    if (!summary && !campaign.roster.characters.empty())
        return display_name(campaign.roster.characters.front());
    return display_name(campaign);
}

// Lists the sheets of a campaign. What it makes keeps the campaign alive.
class Compiler {
public:
    Compiler(Campaign campaign, Job job, std::optional<std::string> member)
        : whole_(std::make_shared<const Campaign>(std::move(campaign))),
          rules_(std::make_shared<const Rules>(rules_of(*whole_))), job_(std::move(job)), member_(std::move(member)),
          sides_(sides_of(*whole_)) {
        job_.campaign = std::make_shared<const CampaignRules>(*whole_);
        sides_.resize(std::max<std::size_t>(sides_.size(), 1));
        for (const Chariot& chariot : whole_->chariots)
            units_[chariot.side].push_back({&chariot, nullptr, [whole = whole_, rules = rules_, &chariot] {
                                                return std::make_shared<const Evaluated>(
                                                    market::appraised(chariot, *rules));
                                            }});
        for (const Character& character : whole_->roster.characters)
            units_[character.side].push_back({nullptr, &character, [whole = whole_, rules = rules_, &character] {
                                                  return actions::on_foot(character, *rules);
                                              }});
    }

    std::vector<std::function<Sheet()>> sheets() && {
        if (job_.options.kind == SheetKind::crew)
            add_crew_sheets();
        else if (job_.options.kind == SheetKind::roster)
            add_rosters();
        else
            add_pages_or_cards();
        return std::move(sheets_);
    }

private:
    // A chariot, or someone on foot.
    struct Unit {
        const Chariot* chariot;
        const Character* character;
        std::function<Subject()> subject;
    };

    // Each side prints together: its chariots, and then its people on foot.
    void each_unit(const std::function<void(const Unit&)>& work) {
        for (const std::string& side : sides_)
            std::ranges::for_each(units_[side], work);
    }

    void add(const Unit& unit, Sheet (*make)(const Subject&, const Job&)) {
        sheets_.emplace_back([subject = unit.subject, make, job = job_] { return make(subject(), job); });
    }

    void add_crew_sheets() {
        const auto whole = whole_;
        const auto rules = rules_;
        const Units units = job_.units;
        const auto add_rules = [&] {
            if (job_.summed_up && !whole_->chariots.empty())
                sheets_.emplace_back([=] { return rules_sheet(*rules, units); });
        };
        if (job_.summed_up && !only_markets(*whole))
            sheets_.emplace_back([=] { return summary_sheet(*whole, subjects_of(*whole), units); });
        if (job_.medium != Medium::screen)
            add_rules();
        const bool gathered = job_.summed_up && job_.medium == Medium::pages;
        each_unit([&](const Unit& unit) {
            if (!gathered || unit.chariot != nullptr)
                add(unit, gathered ? front_sheet : crew_sheet);
        });
        if (gathered)
            each_unit([&](const Unit& unit) { add(unit, unit.chariot != nullptr ? back_sheet : crew_sheet); });
        // A summary already lists spare animals in full.
        if (!job_.summed_up)
            for (const Animal& animal : herds_of(whole->roster.animals))
                sheets_.emplace_back([rules, units, animal] { return animal_sheet(animal, *rules, units); });
        for (const Market& market : whole->markets)
            sheets_.emplace_back([whole, rules, units, &market] { return market_sheet(market, *rules, units); });
        if (job_.medium == Medium::screen)
            add_rules();
    }

    void add_rosters() {
        for (const std::string& side : sides_) {
            // A spare animal with no side is not there to fight.
            std::vector<Animal> beasts;
            std::ranges::copy_if(whole_->roster.animals, std::back_inserter(beasts),
                                 [&](const Animal& each) { return each.side == side && !side.empty(); });
            if (units_[side].empty() && beasts.empty())
                continue;
            sheets_.emplace_back([title = side.empty() ? display_name(*whole_) : side, all = units_[side], beasts,
                                  rules = rules_, units = job_.units, note = sheets_.empty() ? whole_->gm_note : ""] {
                std::vector<Subject> subjects;
                std::ranges::transform(all, std::back_inserter(subjects),
                                       [](const Unit& unit) { return unit.subject(); });
                Sheet sheet = roster_sheet(title, subjects, beasts, *rules, units);
                if (!note.empty())
                    sheet.bands.insert(sheet.bands.begin(), wide({"", {}, {Paragraph{"GM’s note", note}}}));
                return sheet;
            });
        }
    }

    void add_pages_or_cards() {
        const bool pages = job_.options.kind == SheetKind::player;
        const CardSize size = job_.options.kind == SheetKind::index_card ? CardSize::index : CardSize::half_page;
        const Units units = job_.units;
        const auto add_one = [&](const std::function<Subject()>& subject,
                                 const std::function<Sheet(const Subject&)>& make) {
            sheets_.emplace_back([subject, make, pages, job = job_] {
                const Subject made = subject();
                return pages ? job.finished(made, make) : with_entries_marked(made, job.bearing_on(*made), make);
            });
        };
        const auto add_person = [&](const Unit& unit, const Character* character, std::size_t index) {
            if (character != nullptr && (!member_ || equal_ignoring_case(character->name, trimmed(*member_))))
                add_one(unit.subject, [=](const Subject& shown) {
                    return pages ? player_page(shown, index, units) : character_card(shown, index, size, units);
                });
        };
        const bool all_cards = !pages && !member_;
        each_unit([&](const Unit& unit) {
            if (unit.chariot == nullptr)
                return add_person(unit, unit.character, 0);
            if (all_cards)
                add_one(unit.subject, [=](const Subject& shown) { return chariot_card(shown, size, units); });
            for (std::size_t index = 0; index < unit.chariot->crew.size(); ++index)
                add_person(unit, std::get_if<Character>(&unit.chariot->crew[index]), index);
            for (std::size_t line = 0; all_cards && line < herds_of(unit.chariot->team.animals).size(); ++line)
                add_one(unit.subject, [=](const Subject& shown) { return animal_card(shown, line, size, units); });
        });
        for (const Animal& herd : all_cards ? herds_of(whole_->roster.animals) : std::vector<Animal>())
            add_one([animal = herd, rules = rules_] { return spare(animal, *rules); },
                    [=](const Subject& shown) { return animal_card(shown, 0, size, units); });
    }

    static Subject spare(const Animal& animal, const Rules& rules) {
        return std::make_shared<const Evaluated>(
            evaluated(holder_of(animal, std::min(animal.count, most_told_apart)), rules));
    }

    std::shared_ptr<const Campaign> whole_;
    std::shared_ptr<const Rules> rules_;
    Job job_;
    std::optional<std::string> member_;
    std::vector<std::string> sides_;
    std::map<std::string_view, std::vector<Unit>> units_;
    std::vector<std::function<Sheet()>> sheets_;
};

} // namespace

bool only_markets(const Campaign& campaign) {
    return !campaign.markets.empty() && campaign.chariots.empty() && campaign.roster == Roster();
}

Binder binder_of(const std::vector<Sheet>& sheets) {
    Binder binder{sheets.empty() ? "" : sheets.front().title};
    for (const Sheet& sheet : sheets)
        binder.sheets.emplace_back([sheet] { return sheet; });
    return binder;
}

Binder campaign_binder(Campaign campaign, Job job, const std::optional<std::string>& member) {
    const SheetKind kind = job.options.kind;
    Binder binder{binder_title(campaign, job.summed_up)};
    job.summed_up = job.summed_up && kind == SheetKind::crew;
    binder.sheets = Compiler(kind == SheetKind::roster ? in_individuals(std::move(campaign)) : std::move(campaign),
                             std::move(job), member)
                        .sheets();
    if (binder.sheets.empty())
        refuse("there is no {} here to print", kind == SheetKind::player ? "named character" : "chariot or character");
    return binder;
}

} // namespace chariot::sheet
