#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "io/preset_subject.hpp"
#include "io/scenario_file.hpp"
#include "io/scenario_json.hpp"
#include "io/sheet_text.hpp"
#include "play/game/conversion.hpp"
#include "play/game/seating.hpp"
#include "play/scenarios.hpp"
#include "sheet/binder.hpp"
#include "sheet/scenario_sheet.hpp"

namespace chariot::cli {
namespace {

/// Gives a refusal the name of the file or option that it came from.
template <class Work>
void blaming(std::string_view source, Work work) {
    if (const Result<void> done = attempt(work); !done)
        refuse("{}: {}", source, done.error().message);
}

std::vector<play::Profile> profiles_of(const play::Book& book,
                                       const std::vector<std::shared_ptr<const Evaluated>>& designs) {
    std::vector<play::Profile> profiles;
    profiles.reserve(designs.size());
    for (const auto& design : designs)
        profiles.push_back(play::convert(book, design));
    return profiles;
}

class ScenarioCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("GAME", "GAME", game_, "road, arena or landing", true);
        arguments.option("FILE", "FILE", files_, "One side each: a chariot, a campaign's chariots, or a force file");
        arguments.option("--preset", "NAME", presets_, "A side of presets, with commas between; may be repeated");
        arguments.option("--force", "ID", forces_, "A side with this ready-made force; may be repeated");
        arguments.option("--sides", "N", sides_, "How many play; sides that are not given are ready-made");
        arguments.option("--players", "LIST", players_, "computer (the default) or random for each side, with commas");
        arguments.option("--switch", "ID", switches_, "Flip one of our rulings; may be repeated");
        arguments.option("--runs", "N", runs_, "Play this many games, and print win rates in place of a log");
        arguments.option("--seed", "N", seed_, "The same seed gives the same results; the default is a fresh one");
        arguments.option("--threads", "N", threads_, "Threads for --runs; the default is one for each core");
        arguments.flag("--reference", reference_, "Print the reference page, and play nothing");
        arguments.flag("--explain", explain_, "Show how each design's profile was worked out");
        arguments.flag("--json", json_, "Print JSON");
        audience_.declare(arguments);
    }

    int run() override {
        const play::Scenario& scenario = play::scenario_named(game_);
        if (reference_ && (json_ || runs_))
            refuse("--reference plays nothing, so it does not go with --json or --runs");
        const int runs = runs_ ? parse_whole(*runs_, {1, most_runs}, "--runs") : 0;
        const int threads = threads_ ? parse_whole(*threads_, {1, most_threads}, "--threads") : 0;
        const int seed = seed_ ? parse_whole(*seed_, {0, most_seed}, "--seed") : fresh_seed();
        const play::Setup sides = setup(scenario);
        play::Match match(scenario, sides, players(sides.forces.size()), seed);

        const Detail detail = explain_ ? Detail::working : Detail::figures;
        if (reference_) {
            deliver(sheet_text(sheet::reference_sheet(scenario, match.setup()), detail));
        } else if (runs > 0) {
            const Batch batch{runs, static_cast<std::uint64_t>(seed), threads,
                              [&](int done) { show_progress(done, runs); }};
            if (const auto odds = play::prospects(scenario, match.setup(), match.players(), batch))
                deliver(json_ ? prospects_json(match, *odds, detail)
                              : sheet_text(sheet::prospects_sheet(match, *odds), detail));
        } else {
            match.play_on();
            deliver(json_ ? match_json(match, detail) : sheet_text(sheet::match_sheet(match), detail));
        }
        return exit_ok;
    }

private:
    void seat_file(play::Seating& seating, const play::Book& book, const std::string& file) const {
        const Input input = read_argument(file);
        if (is_force_file(input.bytes, input.name)) {
            const play::Force force = require(read_force(book, input.bytes, input.name));
            blaming(input.name, [&] { seating.seat(force); });
            return;
        }
        const auto designs = sheet::subjects_of(load_input(input, audience_.value()).campaign);
        blaming(input.name, [&] { seating.seat_chariots(profiles_of(book, designs)); });
    }

    [[nodiscard]] play::Setup setup(const play::Scenario& scenario) const {
        play::Seating seating(scenario, sides_ ? std::optional(parse_whole(*sides_, scenario.book.sides, "--sides"))
                                               : std::nullopt);
        for (const std::string& file : files_)
            seat_file(seating, scenario.book, file);
        for (const std::string& list : presets_) {
            std::vector<std::shared_ptr<const Evaluated>> designs;
            for (const std::string_view name : split(list, ','))
                designs.push_back(preset_subject(name));
            blaming("--preset " + list, [&] { seating.seat_chariots(profiles_of(scenario.book, designs)); });
        }
        for (const std::string& id : forces_)
            blaming("--force " + id, [&] { seating.seat(scenario.book.force(id)); });
        play::Setup made{seating.forces(), {}};
        for (const std::string& id : switches_)
            play::flip(scenario.book, made, id);
        return made;
    }

    [[nodiscard]] std::vector<play::Player> players(std::size_t sides) const {
        std::vector<play::Player> listed;
        for (const std::string_view word : split(players_, ','))
            listed.push_back(static_cast<play::Player>(
                parse_choice(word, std::span(Keywords<play::Player>::words).first<2>(), "--players")));
        if (listed.size() > 1 && listed.size() != sides)
            refuse("there are {} players for {} sides; give one for all, or one for each", listed.size(), sides);
        listed.resize(sides, listed.empty() ? play::Player::computer : play::Player(listed.front()));
        return listed;
    }

    std::string game_;
    AudienceOption audience_;
    std::vector<std::string> files_;
    std::vector<std::string> presets_;
    std::vector<std::string> forces_;
    std::vector<std::string> switches_;
    std::string players_;
    std::optional<std::string> sides_;
    std::optional<std::string> runs_;
    std::optional<std::string> seed_;
    std::optional<std::string> threads_;
    bool reference_ = false;
    bool explain_ = false;
    bool json_ = false;
};

const bool scenario_registered = register_command<ScenarioCommand>(
    {75,
     "scenario",
     "Play a tabletop scenario once for its log, or many times for win rates",
     {"chariot scenario road --seed 7", "chariot scenario road falcon.xml --preset hittite --runs 1000 --json",
      "chariot scenario road falcon.xml --reference --explain"}});

} // namespace
} // namespace chariot::cli
