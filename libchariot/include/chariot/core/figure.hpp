#pragma once

#include <chariot/core/working.hpp>

#include <cstdint>

namespace chariot {

/// A value with its basis.
template <class T>
struct Sourced {
    T value{};
    Basis basis = Basis::design;
};

/// A result, the least firm basis among its terms, and the terms themselves when they were asked for.
template <class T>
struct Figure : Sourced<T> {
    Unit unit = Unit::plain;
    Working working;
};

/// Whether to record working. Bulk work leaves it out, and pays nothing for labels.
enum class Detail : std::uint8_t { figures, working };

} // namespace chariot
