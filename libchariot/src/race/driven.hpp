#pragma once

#include "race/run.hpp"

#include <map>
#include <string>

/// A race in which players drive. It is run again from the start with each answer, so taking one back is only
/// leaving it out.
namespace chariot::race {

/// What one player has answered so far.
struct Hand {
    std::vector<Call> calls;
    std::vector<int> dice;
};

/// By racer. The others drive by their tempers.
using Hands = std::map<std::size_t, Hand>;

struct Question {
    std::size_t racer = 0;
    /// Nothing later than this is settled.
    Number time;
    int leg = 0;
    /// How many dice to throw; 0 for a call.
    int dice = 0;
    std::string text;
};

struct Driven {
    Record record;
    /// Empty once the race is decided.
    std::optional<Question> question;
};

[[nodiscard]] Driven drive_race(Race race, const Hands& hands, std::uint64_t seed);

/// What a pace would come to at a bend: "24 mph, control 11".
[[nodiscard]] std::string pace_at(const Race& race, const Question& bend, Temper pace, Units units);

} // namespace chariot::race
