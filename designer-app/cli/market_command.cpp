#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/rules_argument.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "market/appraisal.hpp"
#include "market/lot.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "stats/totals.hpp"

namespace chariot::cli {
namespace {

class MarketCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("--seed", "N", seed_, "The same seed gives the same lot", true);
        arguments.option("-o,--output", "LOT.xml", output_, "The GM's copy, secrets and all; - for standard output",
                         true);
        arguments.option("--count", "N", count_, "How many listings; 6 if left out");
        arguments.option("--stock", "KIND", stock_,
                         "teams (chariots with them, the default), chariots (without), animals or mixed");
        arguments.option("--culture", "STYLE", culture_,
                         "egyptian, celtic, roman or any other style; a mixture if left out");
        arguments.option("--tl", "N", tl_, "The tech level; 2 if left out");
        arguments.option("--min-price", "N", least_, "The least asking price");
        arguments.option("--max-price", "N", most_, "The greatest asking price");
        arguments.option("--dealer", "KIND", dealer_, "honest, sharp (the default) or crooked");
        arguments.option("--merchant", "N", merchant_, "The dealer's Merchant skill");
        arguments.option("--fast-talk", "N", fast_talk_, "The dealer's Fast-Talk skill");
        arguments.option("--rules", "FILE", rules_, rules_help);
    }

    int run() override {
        Campaign campaign;
        campaign.house_rules = load_house_rules(rules_, Audience::gm);
        const int count = count_ ? parse_whole(*count_, limits::listings, "--count") : market::usual_lot_size;
        campaign.markets = {market::make_lot(order(), count, rules_of(campaign))};
        campaign.name = campaign.markets.front().name;
        deliver(to_xml(campaign), output_);
        if (output_ != "-")
            tell(fmt::format(
                "{}: {}. This is the GM's copy; for a handout, run\n  chariot export {} -o ads.pdf --for players",
                campaign.name, counted(count, "listing", "listings"), output_));
        return exit_ok;
    }

private:
    [[nodiscard]] MarketSecrets order() const {
        MarketSecrets order;
        order.seed = parse_whole(seed_, limits::seed, "--seed");
        if (stock_)
            order.stock = parse_keyword<Stock>(*stock_, "stock");
        if (culture_)
            order.culture = parse_keyword<Style>(*culture_, "culture");
        if (tl_)
            order.tl = parse_whole(*tl_, limits::tl, "--tl");
        if (least_)
            order.least_price = parse_number(*least_, limits::amount, "--min-price").as<Money>();
        if (most_)
            order.most_price = parse_number(*most_, limits::amount, "--max-price").as<Money>();
        if (dealer_)
            order.honesty = parse_keyword<Honesty>(*dealer_, "dealer");
        if (merchant_)
            order.merchant = parse_whole(*merchant_, limits::skill_level, "--merchant");
        if (fast_talk_)
            order.fast_talk = parse_whole(*fast_talk_, limits::skill_level, "--fast-talk");
        return order;
    }

    std::string seed_;
    std::string output_;
    std::optional<std::string> count_;
    std::optional<std::string> stock_;
    std::optional<std::string> culture_;
    std::optional<std::string> tl_;
    std::optional<std::string> least_;
    std::optional<std::string> most_;
    std::optional<std::string> dealer_;
    std::optional<std::string> merchant_;
    std::optional<std::string> fast_talk_;
    std::vector<std::string> rules_;
};

const bool market_registered = register_command<MarketCommand>(
    {62,
     "market",
     "Stock a dealer's lot of second-hand chariots",
     {"chariot market --seed 7 --count 6 -o lot.xml",
      "chariot market --seed 12 --dealer crooked --culture egyptian --max-price 8000 -o lot.xml"}});

} // namespace
} // namespace chariot::cli
