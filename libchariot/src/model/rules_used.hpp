#pragma once

#include <chariot/model/campaign.hpp>

#include "rules/overlay.hpp"
#include "rules/tables.hpp"

#include <map>
#include <set>

namespace chariot {

/// A campaign's house rules, made ready for saying which of them bear on each of many things.
class CampaignRules {
public:
    CampaignRules(HouseRules list, Edition edition);
    explicit CampaignRules(const Campaign& campaign) : CampaignRules(campaign.house_rules, campaign.edition) {}

    /// The chariot as it stands alone, having taken along those that bear on it.
    [[nodiscard]] Chariot standalone(Chariot chariot) const;
    [[nodiscard]] HouseRules used_by(const Roster& roster) const;
    /// Drops the chariot's own rules that say just what these do.
    void shed(Chariot& chariot) const;

private:
    class Used;
    [[nodiscard]] HouseRules select(Used& used) const;

    HouseRules list_;
    Rules rules_;
    std::multimap<RuleKey, std::size_t> positions_;
    /// Those that change a fixed table, and so bear on everything.
    std::set<std::size_t> general_;
    /// Those that change a built-in skill, which anyone may roll at its default, or a built-in attack.
    std::vector<Id> skills_;
    std::vector<const AttackRule*> attacks_;
};

/// Those of `used` that add an entry which `destination` lacks.
[[nodiscard]] HouseRules entries_missing(const HouseRules& used, const Rules& destination);

} // namespace chariot
