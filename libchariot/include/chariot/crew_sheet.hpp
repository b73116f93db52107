#pragma once

#include <chariot/core/finding.hpp>
#include <chariot/core/report.hpp>
#include <chariot/io/xml.hpp>
#include <chariot/rules/rules.hpp>

#include <span>

/// What there is to say of designs. Each of these gives whatever it is given, secrets included.
namespace chariot {

/// `chariot stats`.
[[nodiscard]] Result<std::string> stats_report(std::span<const Loaded> files, const ReportOptions& options = {});

/// `chariot compare`: every chariot of these campaigns and their markets, side by side. `sort` names a row to go by.
[[nodiscard]] Result<std::string> comparison_text(std::span<const Campaign> campaigns, Units units = Units::imperial,
                                                  const std::optional<std::string>& sort = {});

/// `chariot list`: "presets", or one kind of entry, such as "animals".
[[nodiscard]] Result<std::string> catalogue_text(std::string_view what, const Rules& rules = builtin_rules());

struct NamedFinding {
    /// The chariot, character, animal or listing that it is about.
    std::string subject;
    Finding finding;
};

/// `chariot check`. It fails where the window could not open the campaign.
[[nodiscard]] Result<std::vector<NamedFinding>> findings_in(const Campaign& campaign);

/// Whom a sheet is for. Later versions may add values at the end.
enum class SheetKind : std::uint8_t {
    crew,       ///< a chariot with its crew, and their action card
    player,     ///< a page for each character
    roster,     ///< a whole side, for the GM
    half_page,  ///< a card for each chariot, character and animal
    index_card, ///< the same at five inches by three
};

struct SheetOptions {
    SheetKind kind = SheetKind::crew;
    /// What a crew sheet leaves out for play. Errors always print.
    bool prices = false;
    bool findings = false;
    bool other_edition = false;
};

} // namespace chariot
