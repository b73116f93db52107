#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/keywords.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "market/appraisal.hpp"
#include "model/access.hpp"
#include "stats/totals.hpp"

namespace chariot::cli {
namespace {

class CheckCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", files_, "Chariots or campaigns", true);
        audience_.declare(arguments);
    }

    int run() override {
        int status = exit_ok;
        // One bad file does not stop the others from being checked.
        for (const std::string& file : files_) {
            const Result<int> result = attempt([&] { return check(file); });
            if (!result)
                tell(result.error().file.empty() ? file + ": " + result.error().text() : result.error().text());
            status = std::max(status, result.value_or(exit_bad_input));
        }
        return status;
    }

private:
    [[nodiscard]] int check(const std::string& file) const {
        const Campaign campaign = load_argument(file, audience_.value()).campaign;
        const Rules rules = rules_of(campaign);
        std::array<int, 3> counts{};
        std::string text;
        const auto report = [&](const std::string& name, const std::vector<Finding>& findings) {
            for (const Finding& finding : findings) {
                ++counts.at(static_cast<std::size_t>(finding.severity));
                text += fmt::format("{}: {}: {}: {} [{}]\n", file, name, keyword(finding.severity), finding.message,
                                    keyword(finding.code));
            }
        };
        // The window adds everything up, and cannot open a file whose total is too large to hold.
        Totals totals = totals_of(campaign.roster, rules);
        for (const Chariot& chariot : campaign.chariots) {
            const Stats stats = market::appraised(chariot, rules, Detail::figures).stats;
            totals += totals_of(chariot, stats);
            report(display_name(chariot), stats.findings);
        }
        const auto report_price = [&](const std::string& place, const Wares& wares) {
            if (const std::optional<Finding> trouble = market::pricing_trouble(wares, rules))
                report(place + market::name_of(wares, rules), {*trouble});
        };
        for (const Animal& animal : campaign.roster.animals)
            report_price("", animal);
        for (const Market& market : campaign.markets)
            for (const Listing& listing : market.listings)
                report_price(fmt::format("{}, listing {}, ", market::name_of(market), listing.number), listing.wares);
        for (const Character& character : campaign.roster.characters)
            report(display_name(character), require(evaluate(character, rules, Detail::figures)).findings);
        const auto [errors, warnings, notes] = counts;
        deliver(fmt::format("{}{}: {}, {}, {}\n", text, file, counted(errors, "error", "errors"),
                            counted(warnings, "warning", "warnings"), counted(notes, "note", "notes")));
        return errors > 0 ? exit_design_error : exit_ok;
    }

    std::vector<std::string> files_;
    AudienceOption audience_;
};

const bool check_registered =
    register_command<CheckCommand>({40,
                                    "check",
                                    "List the rules that a design breaks",
                                    {"chariot check falcon.xml", "chariot check falcon.xml war.xml"}});

} // namespace
} // namespace chariot::cli
