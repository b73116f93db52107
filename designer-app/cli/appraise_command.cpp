#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "io/appraisal_json.hpp"
#include "io/sheet_text.hpp"
#include "model/limits.hpp"
#include "sheet/market_sheets.hpp"

namespace chariot::cli {
namespace {

class AppraiseCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", file_, "A chariot, animal, campaign or market", true);
        arguments.option("--asking", "N", asking_, "The price to judge; a listing's own if left out");
        arguments.option("--name", "NAME", name_, "Only the chariot or animal of this name");
        arguments.option("--listing", "N", listing_, "Only the listing of this number");
        arguments.flag("--explain", explain_, "Show the working of every figure");
        arguments.flag("--json", json_, "Print JSON");
    }

    int run() override {
        const Campaign campaign = load_argument(file_).campaign;
        const Rules rules = rules_of(campaign);
        std::vector<market::Offer> offers = chosen(campaign, rules);
        if (asking_ && offers.size() > 1)
            refuse("--asking is the price of one thing, and there are {} here; choose with --name or --listing",
                   offers.size());
        if (asking_)
            offers.front().asking = parse_number(*asking_, limits::amount, "--asking").as<Money>();
        const Detail detail = explain_ ? Detail::working : Detail::figures;
        std::string text;
        for (const market::Offer& offer : offers)
            append(text, sheet_text(sheet::appraisal_sheet(offer.wares, offer.asking, rules), detail), "\n\n");
        deliver(json_ ? appraisals_json(offers, rules, detail) : text);
        return exit_ok;
    }

private:
    [[nodiscard]] std::vector<market::Offer> chosen(const Campaign& campaign, const Rules& rules) const {
        const int number = listing_ ? parse_whole(*listing_, limits::listing_number, "--listing") : 0;
        std::vector<market::Offer> offers;
        const auto consider = [&](const Wares& wares, const Listing* listing) {
            if ((!listing_ || (listing != nullptr && listing->number == number)) &&
                (!name_ || equal_ignoring_case(market::name_of(wares, rules), trimmed(*name_))))
                offers.push_back({wares, listing != nullptr ? std::optional(listing->price()) : std::nullopt});
        };
        for (const Chariot& chariot : campaign.chariots)
            consider(chariot, nullptr);
        for (const Animal& animal : campaign.roster.animals)
            consider(animal, nullptr);
        for (const Market& market : campaign.markets)
            for (const Listing& listing : market.listings)
                consider(listing.wares, &listing);
        if (offers.empty())
            refuse("there is no {}chariot or animal here to appraise", listing_ || name_ ? "such " : "");
        return offers;
    }

    std::string file_;
    std::optional<std::string> asking_;
    std::optional<std::string> name_;
    std::optional<std::string> listing_;
    bool explain_ = false;
    bool json_ = false;
};

const bool appraise_registered = register_command<AppraiseCommand>(
    {63,
     "appraise",
     "Price a used chariot or animal, and judge a deal",
     {"chariot appraise falcon.xml --asking 650", "chariot appraise ads.xml --listing 3 --explain"}});

} // namespace
} // namespace chariot::cli
