#pragma once

#include "crew_sheet/stat_sheet.hpp"
#include "model/rules_used.hpp"

namespace chariot::sheet {

/// What sheets are laid out for.
enum class Medium : std::uint8_t {
    pages,  ///< as little paper as may be
    leaves, ///< each chariot with its action card, apart from the rest
    screen, ///< the crew's numbers first
};

/// What the sheets of one job share.
struct Job {
    Units units = Units::imperial;
    SheetOptions options{};
    Medium medium = Medium::pages;
    /// Null if there are no house rules but each chariot's own.
    std::shared_ptr<const CampaignRules> campaign{};
    /// Other sheets have the rules of play and the campaign's house rules.
    bool summed_up = false;

    /// The house rules that bear on a chariot, or on someone on foot.
    [[nodiscard]] HouseRules bearing_on(const Evaluated& subject) const;
    /// What `make` gives, with house rules marked, and listed if no other sheet does that.
    [[nodiscard]] Sheet finished(const Subject& subject, const std::function<Sheet(const Subject&)>& make) const;
};

/// The whole sheet of a chariot, or of someone on foot.
[[nodiscard]] Sheet crew_sheet(const Subject& subject, const Job& job);
/// A chariot's two halves, for a job that gathers the action cards at its end.
[[nodiscard]] Sheet front_sheet(const Subject& subject, const Job& job);
[[nodiscard]] Sheet back_sheet(const Subject& subject, const Job& job);
/// The rules of play, for a job of several chariots.
[[nodiscard]] Sheet rules_sheet(const Rules& rules, Units units);

} // namespace chariot::sheet
