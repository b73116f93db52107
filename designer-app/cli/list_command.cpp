#include <chariot/io/presets.hpp>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/rules_argument.hpp"
#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "io/sheet_text.hpp"
#include "rules/rule_field.hpp"
#include "rules/tables.hpp"
#include "sheet/catalogue_sheet.hpp"

namespace chariot::cli {
namespace {

sheet::Sheet preset_sheet() {
    sheet::Grid grid{{{"id"},
                      {"preset"},
                      {"crew", sheet::Align::right},
                      {"team", sheet::Align::right},
                      {"Move", sheet::Align::right},
                      {"price", sheet::Align::right},
                      {"pack"}}};
    for (const Preset& preset : presets()) {
        const Chariot chariot = require(load_preset(preset.id));
        const Stats stats = require(evaluate(chariot, builtin_rules(), Detail::figures));
        grid.rows.push_back(
            {{preset.id, preset.title, std::to_string(chariot.crew.size()), std::to_string(chariot.team.size()),
              show(stats.team.off_road.move), show(stats.total_price), preset.pack}});
    }
    return {"Presets", "", {sheet::wide({"", {}, {std::move(grid)}})}};
}

class ListCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("WHAT", "WHAT", what_,
                         "presets (the default), animals, materials, fittings, items, skills or another kind");
        arguments.option("--rules", "FILE", rules_, rules_help);
        audience_.declare(arguments);
    }

    int run() override {
        std::vector<std::string_view> kinds{"presets"};
        for (const RuleSchema& schema : rule_schemas())
            kinds.push_back(schema.plural);
        const std::size_t kind = parse_choice(what_, kinds, "list");
        const Rules rules = require(builtin_rules().with(load_house_rules(rules_, audience_.value())));
        deliver(sheet_text(kind == 0 ? preset_sheet() : sheet::catalogue_sheet(rules, rule_schemas()[kind - 1].kind)));
        return exit_ok;
    }

private:
    std::string what_ = "presets";
    std::vector<std::string> rules_;
    AudienceOption audience_;
};

const bool list_registered =
    register_command<ListCommand>({10,
                                   "list",
                                   "List the presets, or part of the catalogue",
                                   {"chariot list", "chariot list animals", "chariot list items --rules war.xml"}});

} // namespace
} // namespace chariot::cli
