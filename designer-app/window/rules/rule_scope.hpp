#pragma once

#include "rules/rule_edits.hpp"
#include "window/document/document.hpp"

namespace chariot::window {

/// The list of house rules being edited, the campaign's or one chariot's, and the entry in hand.
struct RuleScope {
    Document& document;
    /// The user's choice, which counts only where there is one to make.
    bool wants_chariot = false;
    RuleKey key{};

    [[nodiscard]] bool is_chariots() const {
        return document.chariot() && (wants_chariot || document.snapshot().is_lone());
    }
    [[nodiscard]] const HouseRules& list() const {
        return is_chariots() ? document.chariot()->chariot.house_rules : document.snapshot().frame().house_rules;
    }
    /// The catalogue without this list, and with it.
    [[nodiscard]] const Rules& beneath() const {
        return is_chariots() ? document.snapshot().rules() : catalogue_of(document.snapshot().frame().edition);
    }
    [[nodiscard]] const Rules& rules() const { return is_chariots() ? document.rules() : document.snapshot().rules(); }

    Edited edit(const Edit& named, const std::function<void(HouseRules&)>& change) const {
        return is_chariots() ? document.edit(named, [&](Chariot& chariot) { change(chariot.house_rules); })
                             : document.edit_campaign(named, [&](Campaign& campaign) { change(campaign.house_rules); });
    }
};

} // namespace chariot::window
