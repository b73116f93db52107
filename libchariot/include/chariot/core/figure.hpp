#pragma once

#include <chariot/core/units.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace chariot {

/// Where a number comes from, from the firmest to the most open to argument.
enum class Basis : std::uint8_t {
    design,   ///< the user's own choice
    notes,    ///< the chariot notes
    basic,    ///< the Basic Set, third edition
    vehicles, ///< GURPS Vehicles, second edition
    house,    ///< this project's own figure or ruling
    changed,  ///< a house rule in the user's file
};

/// A value with its basis.
template <class T>
struct Sourced {
    T value{};
    Basis basis = Basis::design;
};

/// What a number measures, which decides how it is shown.
enum class Unit : std::uint8_t { plain, dollars, pounds, points, cubic_feet, yards, seconds, mph, mph_per_second };

/// What a term does to the running result. A heading starts the working of another figure.
enum class Step : std::uint8_t { add, multiply, divide, becomes, remark, heading };

/// One line of a figure's working.
struct Term {
    Step step = Step::add;
    std::string label;
    Number value;
    Unit unit = Unit::plain;
    Basis basis = Basis::design;
};

/// Terms that give the figure when applied in order to zero.
using Working = std::vector<Term>;

/// A result, the least firm basis among its terms, and the terms themselves when they were asked for.
template <class T>
struct Figure : Sourced<T> {
    Unit unit = Unit::plain;
    Working working;
};

/// Whether to record working. Bulk work leaves it out, and pays nothing for labels.
enum class Detail : std::uint8_t { figures, working };

} // namespace chariot
