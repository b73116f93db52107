#pragma once

#include <string>
#include <vector>

namespace chariot::fuzz {

/// The presets, the frozen samples of the format, and dealers' lots.
[[nodiscard]] std::vector<std::string> design_seeds();
/// The built-in rules and packs, a few entries at a time.
[[nodiscard]] std::vector<std::string> rule_seeds();
/// Exports of the presets' crews, and sheets as GCS's own versions lay them out.
[[nodiscard]] std::vector<std::string> gcs_seeds();
/// Tracks, forces and saved games.
[[nodiscard]] std::vector<std::string> play_seeds();

} // namespace chariot::fuzz
