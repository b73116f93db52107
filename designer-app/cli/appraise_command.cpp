#include <chariot/market.hpp>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace chariot::cli {
namespace {

class AppraiseCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", file_, "A chariot, animal, campaign or market", true);
        arguments.option("--asking", "N", query_.asking, "The price to judge; a listing's own if left out");
        arguments.option("--name", "NAME", query_.name, "Only the chariot or animal of this name");
        arguments.option("--listing", "N", query_.listing, "Only the listing of this number");
        arguments.flag("--explain", flags_.explain, "Show the working of every figure");
        arguments.flag("--json", flags_.json, "Print JSON");
    }

    int run() override {
        deliver(require(appraisal_report(load_argument(file_).campaign, query_, flags_.options())));
        return exit_ok;
    }

private:
    std::string file_;
    AppraisalQuery query_;
    ReportFlags flags_;
};

} // namespace

CommandEntry appraise_command() {
    return {"appraise",
            "Price a used chariot or animal, and judge a deal",
            {"chariot appraise falcon.xml --asking 650", "chariot appraise ads.xml --listing 3 --explain"},
            std::make_unique<AppraiseCommand>()};
}

} // namespace chariot::cli
