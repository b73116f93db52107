#include "games/road/card.hpp"

#include <fmt/core.h>

namespace chariot::games::road {
namespace {

Car car_of(const Book& book, const Profile& profile, int side) {
    const auto has = [&](const std::string& flag) { return profile[flag] != 0; };
    return {.name = profile.name,
            .side = side,
            .likeness = profile.likeness,
            .movement = profile["m"],
            .strength = profile["s"],
            .toughness = profile["t"],
            .wounds = profile["w"],
            .save = profile["save"],
            .weapon_skill = profile["ws"],
            .crew_strength = profile["crew-s"],
            .initiative = profile["i"],
            .attacks = profile["crew"] * (profile["a"] + (has("frenzy") ? book.constant("frenzy-attacks") : 0)),
            .impact_hits = book.constant(has("scythes") ? "scythed-hits" : "impact-hits"),
            .leadership = profile["ld"],
            .points = profile["points"],
            .causes_fear = has("fear"),
            .ignores_fear = has("fear") || has("frenzy") || has("stupidity") || has("unbreakable"),
            .frenzied = has("frenzy"),
            .hates = has("hatred"),
            .stupid = has("stupidity"),
            .stubborn = has("stubborn")};
}

} // namespace

std::string inches(int length) {
    return length == 1 ? "½″" : fmt::format("{}{}″", length / inch, length % inch == 0 ? "" : "½");
}

Card card_of(const Book& book, const Setup& setup) {
    const auto length = [&](std::string_view id) { return book.constant(id) * inch; };
    Card card{.teams = {setup.forces.at(0).name, setup.forces.at(1).name},
              .cars = {},
              .road_length = length("road-length"),
              .road_width = length("road-width"),
              .finish = length("road-length") + (setup.flipped("whole-base") ? length("base-length") : 0),
              .deployment_depth = length("deployment-depth"),
              .deployment_gap = length("deployment-gap"),
              .base_length = length("base-length"),
              .base_width = length("base-width"),
              .finish_bonus = book.constant("finish-bonus"),
              .first_deployed_bonus = book.constant("first-deployed-bonus"),
              .drawn_slide = length("drawn-slide"),
              .stubborn_slide = length("stubborn-slide"),
              .afraid_skill = book.constant("afraid-ws"),
              .bursts = {{{length("burst-inches"), book.constant("burst-strength")},
                          {length("hard-burst-inches"), book.constant("hard-burst-strength")}}}};
    for (int side = 0; const Force& force : setup.forces) {
        for (const Profile& profile : force.profiles)
            card.cars.push_back(car_of(book, profile, side));
        ++side;
    }
    return card;
}

} // namespace chariot::games::road
