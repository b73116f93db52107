#pragma once

#include <chariot/io/xml.hpp>

namespace chariot::test {

/// A buyer, and one chariot for sale at $4,000 that can be had for $3,000. New, its vehicle is $375 and each horse
/// $2,000.
[[nodiscard]] Campaign used_lot();

} // namespace chariot::test
