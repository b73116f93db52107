#pragma once

#include "core/tally.hpp"
#include "rules/tables.hpp"

#include <functional>

namespace chariot {

/// A level of encumbrance, for a character or a team.
struct Burdened {
    Figure<Encumbrance> level;
    /// Null when immobile.
    const EncumbranceRow* row = nullptr;
    /// The most weight for this level; when immobile, for the last.
    Weight limit;
};

using EncumbranceColumn = Sourced<int> EncumbranceRow::*;

/// What the limits are multiples of: ST, taken as so many pounds, or a lift.
struct Capacity {
    Weight unit;
    /// Empty for ST.
    std::string_view lift{};
};

/// The first level whose limit passes `fits`. `load_basis` is that of the weight being tried.
[[nodiscard]] Burdened encumbrance_of(const Rules& rules, EncumbranceColumn limits, Capacity capacity,
                                      const std::function<bool(Weight)>& fits, Basis load_basis, Detail detail);

/// Slows a Move by its encumbrance. A penalty never takes it under `least`.
void apply_encumbrance(Tally<int>& move, const Burdened& burdened, EncumbranceColumn effects, Sourced<int> least);

} // namespace chariot
