#pragma once

#include <chariot/core/error.hpp>

#include "race/track.hpp"

#include <string_view>
#include <vector>

namespace chariot {

/// The ids of the tracks compiled into the library. The first is the usual one.
[[nodiscard]] std::vector<std::string_view> track_ids();

/// A built-in track by its id or name, or else the track file at that path.
[[nodiscard]] Result<race::Track> load_track(std::string_view name);

/// `name` is the file's, for messages.
[[nodiscard]] Result<race::Track> read_track(std::string_view bytes, std::string_view name);

} // namespace chariot
