#pragma once

#include <chariot/io/presets.hpp>

#include "core/refusal.hpp"
#include "stats/totals.hpp"

#include <memory>

namespace chariot {

/// A preset worked out under the built-in rules, ready to enter a race or a game. Refuses an unknown name.
[[nodiscard]] inline std::shared_ptr<const Evaluated> preset_subject(std::string_view name,
                                                                     Edition edition = Edition::third) {
    return subject_of(require(preset_for(edition, name)));
}

} // namespace chariot
