#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "io/sheet_text.hpp"
#include "io/stats_json.hpp"
#include "sheet/binder.hpp"
#include "sheet/market_sheets.hpp"
#include "sheet/stat_sheet.hpp"
#include "sheet/summary.hpp"

namespace chariot::cli {
namespace {

class StatsCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", files_, "Chariots or campaigns", true);
        arguments.flag("--explain", explain_, "Show the working of every figure, and where each number comes from");
        arguments.flag("--json", json_, "Print JSON, always in pounds and yards");
        arguments.flag("--metric", metric_, "Show kilograms and metres");
        audience_.declare(arguments);
    }

    int run() override {
        std::vector<Campaign> campaigns;
        std::string text;
        for (const std::string& file : files_) {
            Loaded loaded = load_argument(file, audience_.value());
            if (!json_)
                add_text(text, loaded);
            else if (loaded.lone_chariot && files_.size() == 1)
                text = chariot_json(require(evaluate(loaded.campaign.chariots.front(), builtin_rules(), detail())),
                                    detail());
            else
                campaigns.push_back(std::move(loaded.campaign));
        }
        deliver(campaigns.empty() ? text : campaigns_json(campaigns, detail()));
        return exit_ok;
    }

private:
    [[nodiscard]] Detail detail() const { return explain_ ? Detail::working : Detail::figures; }

    void add_text(std::string& text, const Loaded& loaded) const {
        const Units units = units_for(metric_);
        const auto add = [&](const sheet::Sheet& sheet) { append(text, sheet_text(sheet, detail()), "\n\n"); };
        const auto subjects = sheet::subjects_of(loaded.campaign, detail());
        if (!loaded.lone_chariot && !sheet::only_markets(loaded.campaign))
            add(sheet::summary_sheet(loaded.campaign, subjects, units));
        for (const auto& subject : subjects)
            add(sheet::stat_sheet(subject, units));
        const Rules rules = rules_of(loaded.campaign);
        for (const Character& character : loaded.campaign.roster.characters)
            add(sheet::character_sheet(character, rules, units));
        for (const Market& market : loaded.campaign.markets)
            add(sheet::market_sheet(market, rules, units));
    }

    std::vector<std::string> files_;
    AudienceOption audience_;
    bool explain_ = false;
    bool json_ = false;
    bool metric_ = false;
};

const bool stats_registered = register_command<StatsCommand>(
    {30,
     "stats",
     "Work out a design's figures",
     {"chariot stats falcon.xml", "chariot stats falcon.xml --explain", "chariot stats war.xml --json"}});

} // namespace
} // namespace chariot::cli
