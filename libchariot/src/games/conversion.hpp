#pragma once

#include "games/book.hpp"

namespace chariot::games {

/// A design as a profile of the book's converted kind, each figure with its working.
/// Fields that the conversion does not name take their usual values. Refuses a chariot that cannot be driven.
[[nodiscard]] Profile convert(const Book& book, std::shared_ptr<const Evaluated> design);

} // namespace chariot::games
