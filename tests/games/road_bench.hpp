#pragma once

#include "core/refusal.hpp"
#include "games/road/road_race.hpp"
#include "games/road/scenario.hpp"
#include "support/suite.hpp"

namespace chariot::test {

/// Sets up positions in the road race and plays them with loaded dice. Lengths are half inches, and `inch` is two.
struct RoadBench {
    using Act = games::road::Act;
    using RacerState = games::road::RacerState;
    using Figures = std::vector<std::pair<std::string, int>>;
    static constexpr int inch = games::road::inch;
    static constexpr int miss = 1;

    /// Unless `figures` says otherwise: M8, S4, T4, W4, no save, 85 points, and one crew of WS3, S3, I3, A1 and Ld7.
    struct Entry {
        int side;
        /// In inches.
        double nose;
        double left;
        Figures figures{};
    };

    const games::Scenario& road = games::road::scenario();
    std::optional<games::road::RoadRace> race;
    games::Log account;

    [[nodiscard]] games::Profile chariot(const Figures& figures) const {
        games::Profile profile = road.book.usual_profile("chariot");
        for (const Figures& list : {Figures{{"s", 4}, {"save", 7}, {"crew", 1}}, figures})
            for (const auto& [field, value] : list)
                profile.set(field, value);
        return profile;
    }

    [[nodiscard]] auto card(const std::vector<Entry>& entries, std::vector<std::string> switches = {}) const {
        games::Setup setup{{{"Reds", {}}, {"Blues", {}}}, std::move(switches)};
        for (const Entry& entry : entries)
            setup.forces.at(static_cast<std::size_t>(entry.side)).profiles.push_back(chariot(entry.figures));
        return std::make_shared<const games::road::Card>(games::road::card_of(road.book, setup));
    }

    /// Side 0 has the first turn, and its entries come first.
    void start(const std::vector<Entry>& entries, std::vector<int> dice = {}, std::vector<std::string> switches = {}) {
        games::road::Traffic traffic(card(entries, std::move(switches)));
        for (int index = 0; const Entry& entry : entries) {
            traffic[index].nose = static_cast<int>(entry.nose * inch);
            traffic[index].left = static_cast<int>(entry.left * inch);
            traffic[index++].status = RacerState::running;
        }
        account = {};
        games::Cup cup = games::Cup::loaded(std::move(dice));
        race.emplace(traffic, 0, cup, account);
    }

    void start_deployment(const std::vector<Entry>& entries, std::vector<int> dice) {
        games::Cup cup = games::Cup::loaded(std::move(dice));
        race.emplace(card(entries), cup, account);
    }

    [[nodiscard]] bool legal(Act kind, int piece, int a = 0, int b = 0) const {
        return std::ranges::count(race->choices(), games::road::act(kind, piece, a, b)) == 1;
    }

    /// Takes a legal choice, which must use exactly these dice.
    void take(const games::Choice& choice, const std::vector<int>& dice = {}) {
        games::Cup cup = games::Cup::loaded(dice);
        if (std::ranges::count(race->choices(), choice) == 0)
            refuse("the choice is not legal");
        race->apply(choice, cup, account);
        if (cup.thrown() != std::ssize(dice) || !race->fault().empty())
            refuse("{} of {} dice were thrown. {}", cup.thrown(), dice.size(), race->fault());
    }

    void ram(const std::vector<int>& dice, int rammer = 0, int target = 1) {
        take(games::road::act(Act::ram, rammer, target), dice);
    }
    void burst(int which, const std::vector<int>& dice) { take(games::road::act(Act::burst, 0, which), dice); }
    void drive(int piece = 0) { take(games::road::act(Act::drive, piece)); }
    /// Everyone goes straight ahead at full speed.
    void drive_to_the_end() {
        while (!race->outcome())
            take(race->choices().front());
    }

    /// Side by side in mid-road, an inch apart, with the rammer on the left.
    void abreast(Figures rammer = {}, Figures target = {}, std::vector<int> dice = {}) {
        start({{0, 12, 8, std::move(rammer)}, {1, 12, 11, std::move(target)}}, std::move(dice));
    }

    [[nodiscard]] const games::road::Runner& at(int index) const { return race->traffic()[index]; }
    [[nodiscard]] std::vector<int> points() const { return race->outcome().value().points; }

    [[nodiscard]] std::string refusal(const std::vector<Figures>& chariots) const {
        games::Force force;
        for (const Figures& figures : chariots)
            force.profiles.push_back(chariot(figures));
        const auto checked = attempt([&] { games::check_force(road, force, 0); });
        return checked ? "" : checked.error().message;
    }
};

} // namespace chariot::test
