#pragma once

#include "sharing/review.hpp"

namespace chariot::sharing {

/// Whatever has left a squadron in the GM's campaign leaves it in the base and in the players' copy too, so that what
/// they have done to the squadron reaches each of its chariots.
void follow_splits(Merge& merge);

} // namespace chariot::sharing
