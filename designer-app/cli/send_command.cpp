#include <chariot/market.hpp>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace chariot::cli {
namespace {

class SendCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", file_, "The GM's campaign or market", true);
        arguments.option("--side", "SIDE", side_, "The players' side; other sides are left out");
        arguments.option("-o,--output", "FILE", output_, "The players' copy; standard output if left out");
    }

    int run() override {
        deliver(to_xml(require(players_copy(load_argument(file_).campaign, side_))), output_);
        return exit_ok;
    }

private:
    std::string file_;
    std::optional<std::string> side_;
    std::string output_;
};

} // namespace

CommandEntry send_command() {
    return {"send",
            "Make the players' copy of a campaign, to be merged later",
            {"chariot send lot.xml -o players.xml"},
            std::make_unique<SendCommand>()};
}

} // namespace chariot::cli
