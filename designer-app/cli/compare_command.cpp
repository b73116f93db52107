#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/refusal.hpp"
#include "io/sheet_text.hpp"
#include "sheet/binder.hpp"
#include "sheet/comparison.hpp"

namespace chariot::cli {
namespace {

class CompareCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", files_, "Chariots or campaigns", true);
        arguments.flag("--metric", metric_, "Show kilograms and metres");
        audience_.declare(arguments);
    }

    int run() override {
        std::vector<std::shared_ptr<const Evaluated>> subjects;
        for (const Campaign& campaign : load_campaigns(files_, audience_.value()))
            std::ranges::move(sheet::subjects_of(campaign), std::back_inserter(subjects));
        if (subjects.empty())
            refuse("there is no chariot here to compare");
        const Units units = units_for(metric_);
        deliver(sheet_text(sheet::comparison_sheet(sheet::compare(subjects, units), units)));
        return exit_ok;
    }

private:
    std::vector<std::string> files_;
    AudienceOption audience_;
    bool metric_ = false;
};

const bool compare_registered =
    register_command<CompareCommand>({42,
                                      "compare",
                                      "Set chariots side by side",
                                      {"chariot compare war.xml", "chariot compare falcon.xml war.xml --metric"}});

} // namespace
} // namespace chariot::cli
