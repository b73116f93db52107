#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/rules_argument.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "io/sheet_text.hpp"
#include "io/suggest_json.hpp"
#include "model/limits.hpp"
#include "model/rules_used.hpp"
#include "rules/lookup.hpp"
#include "sheet/suggestions.hpp"

namespace chariot::cli {
namespace {

// "seat", or "seat=2". Naming one twice adds the counts.
void add_fitting(std::vector<Fitting>& fittings, std::string_view typed, const Rules& rules) {
    const std::size_t mark = typed.find_last_of("=:");
    const Id id = resolve_id(rules, RuleKind::fitting, typed.substr(0, mark));
    const int count = mark == std::string_view::npos ? 1 : parse_whole(typed.substr(mark + 1), limits::count, "count");
    if (const auto same = std::ranges::find(fittings, id, &Fitting::id); same != fittings.end())
        same->count += count;
    else
        fittings.push_back({id, count});
}

class SuggestCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("--budget", "N", budget_, "The most to spend, in dollars; no limit if left out");
        arguments.flag("--without-team", without_team_, "The budget is for the vehicle and harness alone");
        arguments.option("--crew", "N", crew_, "Places, counting the driver's; 2 if left out");
        arguments.option("--tl", "N", tl_, "Tech level; 2 if left out");
        arguments.option("--min-move", "N", min_move_, "The least Move, off-road and loaded");
        arguments.option("--min-dr", "N", min_dr_, "The least DR of floor, front and sides alike");
        for (std::size_t index = 0; const search::Facing facing : search::all_facings)
            arguments.option(facing_option(facing), "N", facing_dr_.at(index++),
                             fmt::format("The least DR of the {}", keyword(facing)));
        arguments.option("--spare-load", "LB", spare_load_, "Pounds to carry besides the crew");
        arguments.flag("--war-trained", demands_.war_trained, "The team must be war-trained");
        arguments.option("--fitting", "ID[=N]", fittings_, "A fitting that it must have; may be repeated");
        arguments.option("--animal", "ID", animals_, "A breed that it may use; may be repeated; any if left out");
        arguments.flag("--unusual", demands_.unusual, "Allow any volume, and teams of one to six");
        arguments.option("--rules", "FILE", rules_, rules_help);
        arguments.flag("--json", json_, "Print JSON, with each design's XML");
        arguments.option("--pick", "WHICH", pick_,
                         "Give one design as XML: cheapest, fastest, toughest, all-round, or its number");
        arguments.option("-o,--output", "FILE", output_, "Save the JSON, or one design: all-round unless --pick says");
    }

    int run() override {
        if (json_ && pick_)
            refuse("--json lists every design and --pick gives one; choose one of them");
        const HouseRules house_rules = load_house_rules(rules_, Audience::players);
        const Rules rules = require(builtin_rules().with(house_rules));
        read_numbers();
        read_lists(rules);
        const search::Answer answer = require(search::suggest(demands_, rules));
        if (json_)
            deliver(suggestions_json(answer, house_rules), output_);
        else if (!pick_ && output_.empty())
            deliver(sheet_text(sheet::suggestions_sheet(answer, rules)));
        else if (answer.designs.empty())
            refuse("there is no design to give\n\n{}", trimmed(sheet_text(sheet::suggestions_sheet(answer, rules))));
        else
            deliver(to_xml(standalone(answer.designs[picked(answer)].chariot, house_rules)), output_);
        return exit_ok;
    }

private:
    static std::string facing_option(search::Facing facing) { return fmt::format("--min-{}-dr", keyword(facing)); }

    void read_numbers() {
        const auto read = [](int& value, const std::optional<std::string>& typed, Range range, std::string_view what) {
            if (typed)
                value = parse_whole(*typed, range, what);
        };
        if (budget_)
            demands_.budget = parse_number(*budget_, limits::amount, "--budget").as<Money>();
        if (spare_load_)
            demands_.spare_load = parse_number(*spare_load_, search::spare_load_range, "--spare-load").as<Weight>();
        demands_.budget_covers_team = !without_team_;
        read(demands_.crew, crew_, search::crew_range, "--crew");
        read(demands_.tl, tl_, limits::tl, "--tl");
        read(demands_.min_move, min_move_, search::move_range, "--min-move");
        for (std::size_t index = 0; const search::Facing facing : search::all_facings) {
            if (facing != search::Facing::barding)
                read(demands_.min_dr.at(index), min_dr_, search::dr_range, "--min-dr");
            read(demands_.min_dr.at(index), facing_dr_.at(index), search::dr_range, facing_option(facing));
            ++index;
        }
    }

    void read_lists(const Rules& rules) {
        for (const std::string& list : fittings_)
            for (const std::string_view typed : split(list, ','))
                add_fitting(demands_.fittings, typed, rules);
        for (const std::string& list : animals_)
            for (const std::string_view typed : split(list, ','))
                demands_.animals.push_back(resolve_id(rules, RuleKind::animal, typed));
    }

    [[nodiscard]] std::size_t picked(const search::Answer& answer) const {
        const std::string typed = pick_.value_or("all-round");
        if (typed.find_first_of("0123456789") == std::string::npos)
            return answer.position_of(parse_keyword<search::Pick>(typed, "pick"));
        return static_cast<std::size_t>(parse_whole(typed, {1, static_cast<int>(answer.designs.size())}, "--pick") - 1);
    }

    search::Demands demands_;
    std::optional<std::string> budget_;
    std::optional<std::string> crew_;
    std::optional<std::string> tl_;
    std::optional<std::string> min_move_;
    std::optional<std::string> min_dr_;
    std::array<std::optional<std::string>, 4> facing_dr_;
    std::optional<std::string> spare_load_;
    std::optional<std::string> pick_;
    std::vector<std::string> fittings_;
    std::vector<std::string> animals_;
    std::vector<std::string> rules_;
    std::string output_;
    bool without_team_ = false;
    bool json_ = false;
};

const bool suggest_registered = register_command<SuggestCommand>(
    {80,
     "suggest",
     "Find the best chariots for a budget",
     {"chariot suggest --budget 6000 --crew 2 --min-move 14",
      "chariot suggest --budget 700 --without-team --animal line-horse --fitting seat=2",
      "chariot suggest --budget 9000 --min-front-dr 3 --war-trained --pick fastest -o swift.xml",
      "chariot suggest --budget 60000 --rules mythic --unusual --json"}});

} // namespace
} // namespace chariot::cli
