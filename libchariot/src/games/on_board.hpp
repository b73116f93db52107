#pragma once

#include "board/board.hpp"
#include "board/cup.hpp"

namespace chariot::games {

// Every game is played in these terms.
using namespace board;

} // namespace chariot::games
