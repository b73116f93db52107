#pragma once

#include <chariot/core/error.hpp>
#include <chariot/core/report.hpp>
#include <chariot/model/chariot.hpp>

/// The three tabletop games that are not GURPS.
namespace chariot {

/// One side's force, given in one of three ways. It takes the first side that may field it.
struct GameSide {
    /// Names it in an error.
    std::string source{};
    /// The bytes of a force file, or else the id of a ready-made force, or else chariots to convert.
    std::string force_file{};
    std::string ready_made{};
    /// Each must carry its own house rules, as one from `select_chariots` does.
    std::vector<Chariot> chariots{};
};

struct GameQuery {
    /// "road", "arena" or "landing".
    std::string game{};
    /// Sides that are not given are ready-made.
    std::vector<GameSide> sides{};
    /// Empty for the usual number.
    std::optional<int> playing{};
    /// Whether each side chooses at random, in place of the computer's best: one for all, or one for each.
    std::vector<bool> at_random{};
    /// The ids of our rulings to flip.
    std::vector<std::string> switches{};
    /// Gives the reference page, and plays nothing.
    bool reference = false;
    Trials trials{};
};

/// Whether a file's root is `<force>`. It fails on one that is not XML.
[[nodiscard]] Result<bool> is_force_file(std::string_view bytes, std::string_view name);

/// `chariot scenario`. It fails if it is called off.
[[nodiscard]] Result<std::string> game_report(const GameQuery& query, const ReportOptions& options = {});

} // namespace chariot
