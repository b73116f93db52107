#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/rules_argument.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "io/design_writer.hpp"
#include "io/gcs/gcs.hpp"
#include "model/picks.hpp"
#include "model/rules_used.hpp"

namespace chariot::cli {
namespace {

// A lone character or animal has no room for house rules.
std::string smallest_xml(const Campaign& campaign) {
    const auto& [characters, animals] = campaign.roster;
    if (characters.size() + animals.size() != 1 || !campaign.house_rules.empty())
        return to_xml(campaign);
    XmlWriter writer;
    if (characters.empty())
        write_animal(writer.root("animal"), animals.front());
    else
        write_character(writer.root("character"), characters.front());
    return writer.bytes();
}

class ImportCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", files_, "Character sheets from GCS", true);
        arguments.option("-o,--output", "FILE", output_, "Save a campaign that holds them, in place of printing them");
        arguments.option("--rules", "FILE", rules_, rules_help);
        audience_.declare(arguments);
    }

    int run() override {
        Campaign campaign;
        campaign.house_rules = load_house_rules(rules_, audience_.value());
        for (const std::string& file : files_) {

            const auto [name, bytes] = read_argument(file);
            const GcsImport found = require(read_gcs(bytes, name, rules_of(campaign)));
            if (campaign == Campaign())
                campaign = found.campaign();
            else
                add_from(campaign, found.campaign());
            for (const std::string& line : found.report)
                tell(line);
        }
        if (output_.empty())
            campaign.house_rules = rules_used(campaign.roster, campaign.house_rules);
        deliver(output_.empty() ? smallest_xml(campaign) : to_xml(campaign), output_);
        return exit_ok;
    }

private:
    std::vector<std::string> files_;
    std::vector<std::string> rules_;
    std::string output_;
    AudienceOption audience_;
};

const bool import_registered = register_command<ImportCommand>(
    {55,
     "import",
     "Bring in a crew member or animal from GCS",
     {"chariot import archer.gcs", "chariot import archer.gcs horse.gcs -o roster.xml"}});

} // namespace
} // namespace chariot::cli
