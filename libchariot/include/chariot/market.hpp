#pragma once

#include <chariot/core/report.hpp>
#include <chariot/model/campaign.hpp>
#include <chariot/rules/rules.hpp>

/// Second-hand chariots and animals. `rules` are the campaign's, beneath a chariot's own.
namespace chariot {

/// The GM's copy of a dealer's lot. Within one version, the same order and rules always give the same lot.
[[nodiscard]] Result<Market> stock_lot(const MarketSecrets& order, int listings, const Rules& rules = builtin_rules());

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
