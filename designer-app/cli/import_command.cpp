#include <chariot/gcs.hpp>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace chariot::cli {
namespace {

class ImportCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", files_, "Character sheets from GCS", true);
        arguments.option("-o,--output", "FILE", output_, "Save a campaign that holds them, in place of printing them");
        declare_rules(arguments, rules_);
        declare_audience(arguments, audience_);
    }

    int run() override {
        Campaign campaign;
        campaign.house_rules = load_house_rules(rules_, audience_);
        for (const std::string& file : files_) {

            const auto [name, bytes] = read_argument(file);
            const GcsImport found = require(read_gcs(bytes, name, *require(overlay(campaign.house_rules))));
            if (campaign == Campaign())
                campaign = found.campaign();
            else
                require(add_campaign(campaign, found.campaign()));
            for (const std::string& line : found.report)
                tell(line);
        }
        deliver(output_.empty() ? require(roster_xml(campaign)) : to_xml(campaign), output_);
        return exit_ok;
    }

private:
    std::vector<std::string> files_;
    std::vector<std::string> rules_;
    std::string output_;
    Audience audience_ = Audience::players;
};

} // namespace

CommandEntry import_command() {
    return {"import",
            "Bring in a crew member or animal from GCS",
            {"chariot import archer.gcs", "chariot import archer.gcs horse.gcs -o roster.xml"},
            std::make_unique<ImportCommand>()};
}

} // namespace chariot::cli
