#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/refusal.hpp"

#include <chariot/io/presets.hpp>

namespace chariot::cli {
namespace {

class NewCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("PRESET", "PRESET", presets_, "From chariot list. Several make a campaign", true);
        arguments.option("-o,--output", "FILE", output_, "Where to save it; standard output if left out");
    }

    int run() override {
        Campaign campaign;
        for (const std::string& preset : presets_)
            campaign.chariots.push_back(require(load_preset(preset)));
        deliver(presets_.size() == 1 ? to_xml(campaign.chariots.front()) : to_xml(campaign), output_);
        return exit_ok;
    }

private:
    std::vector<std::string> presets_;
    std::string output_;
};

const bool new_registered =
    register_command<NewCommand>({20,
                                  "new",
                                  "Start a design from a preset",
                                  {"chariot new egyptian -o falcon.xml", "chariot new egyptian hittite -o war.xml",
                                   "chariot new zhou | chariot stats -"}});

} // namespace
} // namespace chariot::cli
