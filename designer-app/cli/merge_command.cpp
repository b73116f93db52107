#include <chariot/market.hpp>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace chariot::cli {
namespace {

class MergeCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", file_, "The GM's campaign", true);
        arguments.option("COPY", "COPY", copy_, "The players' copy, as they have saved it", true);
        arguments.flag("--accept", accept_, "Save the changes in FILE, where otherwise they are only listed");
        arguments.option("--seed", "N", seed_, "For the rolls that they have asked for; the default is a fresh one");
    }

    int run() override {
        Loaded own = require(load(file_));
        const Input copy = read_argument(copy_);
        const std::vector<std::string> changes =
            require(merge_players_copy(own.campaign, require(read_xml(copy.bytes, copy.name)).campaign, seed_));
        if (changes.empty()) {
            tell("There is nothing new in it.");
            return exit_ok;
        }
        if (accept_ && own.has_comments)
            refuse("{} has comments, which saving would not keep; take them out first", file_);
        if (accept_)
            deliver(to_xml(own.campaign), file_);
        for (const std::string& change : changes)
            deliver(change + "\n");
        if (!accept_)
            tell("Nothing was saved. Add --accept to make these changes; any dice are then rolled again.");
        return exit_ok;
    }

private:
    std::string file_;
    std::string copy_;
    std::optional<int> seed_;
    bool accept_ = false;
};

} // namespace

CommandEntry merge_command() {
    return {"merge",
            "Take in what the players have done in their copy",
            {"chariot merge lot.xml players.xml", "chariot merge lot.xml players.xml --accept"},
            std::make_unique<MergeCommand>()};
}

} // namespace chariot::cli
