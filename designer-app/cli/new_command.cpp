#include <chariot/io/presets.hpp>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace chariot::cli {
namespace {

class NewCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("PRESET", "PRESET", presets_, "From chariot list. Several make a campaign", true);
        arguments.option("-o,--output", "FILE", output_, "Where to save it; standard output if left out");
        declare_edition(arguments, edition_);
    }

    int run() override {
        Campaign campaign;
        campaign.edition = edition_;
        for (const std::string& preset : presets_)
            require(add_preset(campaign, preset));
        deliver(presets_.size() == 1 ? to_xml(campaign.chariots.front()) : to_xml(campaign), output_);
        return exit_ok;
    }

private:
    std::vector<std::string> presets_;
    std::string output_;
    Edition edition_ = Edition::third;
};

} // namespace

CommandEntry new_command() {
    return {"new",
            "Start a design from a preset",
            {"chariot new egyptian -o falcon.xml", "chariot new egyptian hittite -o war.xml",
             "chariot new zhou | chariot stats -", "chariot new light-chariot --edition 4 -o swallow.xml"},
            std::make_unique<NewCommand>()};
}

} // namespace chariot::cli
