#pragma once

#include <chariot/core/report.hpp>
#include <chariot/model/campaign.hpp>
#include <chariot/rules/rules.hpp>

/// Second-hand chariots and animals. `rules` are the campaign's, beneath a chariot's own.
namespace chariot {

/// The GM's copy of a dealer's lot. Within one version, the same order and rules always give the same lot.
[[nodiscard]] Result<Market> stock_lot(const MarketSecrets& order, int listings, const Rules& rules = builtin_rules());

/// A seed for a lot, of too many to guess.
[[nodiscard]] int fresh_lot_seed();

/// The whole campaign as the players know it, for them to shop and edit in. Given a `side`, other sides are left out.
[[nodiscard]] Result<Campaign> players_copy(const Campaign& campaign, const std::optional<std::string>& side = {});

/// Takes into the GM's campaign what has been done in a players' copy, with the secrets back in place, and settles the
/// rolls and offers that wait in it. Returns each change in a sentence; none if that file has been merged before.
/// If it fails, the campaign is as it was. `seed` is for the dice, and is empty for a fresh one.
[[nodiscard]] Result<std::vector<std::string>> merge_players_copy(Campaign& campaign, const Campaign& copy,
                                                                  std::optional<int> seed = {});

/// `chariot ledger`: every line, or the bill for one, counted from 1.
[[nodiscard]] Result<std::string> ledger_text(const Campaign& campaign, std::optional<int> line = {});

/// For one vehicle and its team, without crew or cargo, going by the faults that have been found.
struct Valuation {
    Figure<Money> new_price;
    Figure<Money> fair_price;
    Figure<Money> repairs;
    /// That the longest repair takes.
    int repair_days = 0;
};

[[nodiscard]] Result<Valuation> value_of(const Wares& wares, const Rules& rules = builtin_rules());

struct AppraisalQuery {
    /// The price to judge; empty for a listing's own.
    std::optional<Money> asking{};
    /// Each of these narrows it from every chariot, spare animal and listing.
    std::optional<std::string> name{};
    std::optional<int> listing{};
};

/// `chariot appraise`.
[[nodiscard]] Result<std::string> appraisal_report(const Campaign& campaign, const AppraisalQuery& query,
                                                   const ReportOptions& options = {});

} // namespace chariot
