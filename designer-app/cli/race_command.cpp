#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "io/preset_subject.hpp"
#include "io/race_json.hpp"
#include "io/sheet_text.hpp"
#include "io/tracks.hpp"
#include "model/access.hpp"
#include "play/race/run.hpp"
#include "sheet/binder.hpp"
#include "sheet/race_sheet.hpp"

namespace chariot::cli {
namespace {

class RaceCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", files_, "Chariots, or campaigns, which enter each of their designs once");
        arguments.option("--only", "NAME", only_, "Enter just this chariot from the files; repeat it for each");
        arguments.option("--preset", "NAME", presets_, "Enter a preset, after the files' chariots; may be repeated");
        arguments.option("--track", "TRACK", track_, "circus (the default), sprint, rough, or a track file");
        arguments.option("--laps", "N", laps_, "Laps of a circuit, in place of its usual number");
        arguments.option("--temper", "TEMPER", tempers_,
                         "cautious, steady (the default) or reckless: one for all, or one each with commas between");
        arguments.option("--runs", "N", runs_, "Run this many races, and print the odds in place of an account");
        arguments.option("--seed", "N", seed_, "The same seed gives the same results; the default is a fresh one");
        arguments.option("--threads", "N", threads_, "Threads for --runs; the default is one for each core");
        arguments.flag("--json", json_, "Print JSON, whose figures are always in yards and seconds");
        arguments.flag("--metric", metric_, "Show metres and km/h");
        audience_.declare(arguments);
    }

    int run() override {
        const auto whole = [](const std::optional<std::string>& typed, Range range, std::string_view what) {
            return typed ? std::optional(parse_whole(*typed, range, what)) : std::nullopt;
        };
        const std::optional<int> laps = whole(laps_, {1, race::most_laps}, "--laps");
        const std::optional<int> runs = whole(runs_, {1, most_runs}, "--runs");
        const int threads = whole(threads_, {1, most_threads}, "--threads").value_or(0);
        const auto seed = static_cast<std::uint64_t>(whole(seed_, {0, most_seed}, "--seed").value_or(fresh_seed()));
        const race::Race race = require(race::prepare(entrants(), require(load_track(track_)), laps));

        const Units units = units_for(metric_);
        if (runs) {
            const Batch batch{*runs, seed, threads, [&](int done) { show_progress(done, *runs); }};
            const race::Forecast odds = require(race::forecast(race, batch)).value();
            deliver(json_ ? forecast_json(race, odds) : sheet_text(sheet::forecast_sheet(race, odds, units)));
        } else {
            const race::Record record = race::run(race, seed);
            deliver(json_ ? race_json(race, record, seed, units)
                          : sheet_text(sheet::race_sheet(race, record, seed, units)));
        }
        return exit_ok;
    }

private:
    using Subjects = std::vector<std::shared_ptr<const Evaluated>>;

    [[nodiscard]] Subjects chosen_from(const Subjects& all) const {
        std::vector<std::string> names;
        for (const auto& subject : all)
            names.push_back(display_name(subject->chariot));
        Subjects chosen;
        for (const std::string& wanted : only_) {
            const std::size_t before = chosen.size();
            for (std::size_t index = 0; index < all.size(); ++index)
                if (equal_ignoring_case(names[index], trimmed(wanted)))
                    chosen.push_back(all[index]);
            if (chosen.size() == before)
                refuse("no chariot in the files is named {}{}", in_quotes(wanted),
                       hint(wanted, std::vector<std::string_view>(names.begin(), names.end())));
        }
        return only_.empty() ? all : chosen;
    }

    [[nodiscard]] std::vector<race::Entrant> entrants() const {
        Subjects subjects;
        for (const Campaign& campaign : load_campaigns(files_, audience_.value()))
            std::ranges::move(sheet::subjects_of(campaign), std::back_inserter(subjects));
        subjects = chosen_from(subjects);
        for (const std::string& name : presets_)
            subjects.push_back(preset_subject(name));
        if (std::ssize(subjects) < race::fewest_entrants || std::ssize(subjects) > race::most_entrants)
            refuse("a race takes {} to {} chariots, and this has {}; {}", race::fewest_entrants, race::most_entrants,
                   subjects.size(),
                   std::ssize(subjects) < race::fewest_entrants ? "add a file, or a rival such as --preset biga"
                                                                : "choose among them with --only NAME");

        std::vector<race::Temper> tempers;
        for (const std::string& list : tempers_)
            for (const std::string_view word : split(list, ','))
                tempers.push_back(parse_keyword<race::Temper>(word, "--temper"));
        if (tempers.size() <= 1)
            tempers.assign(subjects.size(), tempers.empty() ? race::Temper::steady : race::Temper(tempers.front()));
        if (tempers.size() != subjects.size())
            refuse("there are {} tempers for {} chariots; give one for all, or one for each", tempers.size(),
                   subjects.size());

        std::vector<race::Entrant> result;
        result.reserve(subjects.size());
        for (std::size_t index = 0; index < subjects.size(); ++index)
            result.push_back({subjects[index], tempers[index]});
        return result;
    }

    std::vector<std::string> files_;
    AudienceOption audience_;
    std::vector<std::string> only_;
    std::vector<std::string> presets_;
    std::vector<std::string> tempers_;
    std::string track_ = "circus";
    std::optional<std::string> laps_;
    std::optional<std::string> runs_;
    std::optional<std::string> seed_;
    std::optional<std::string> threads_;
    bool json_ = false;
    bool metric_ = false;
};

const bool race_registered = register_command<RaceCommand>(
    {70,
     "race",
     "Race chariots once for the story, or many times for the odds",
     {"chariot race falcon.xml --preset biga --seed 7", "chariot race war.xml --track rough --laps 3 --runs 10000",
      "chariot race falcon.xml falcon.xml falcon.xml --temper cautious,steady,reckless --runs 10000 --json"}});

} // namespace
} // namespace chariot::cli
