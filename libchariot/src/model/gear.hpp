#pragma once

#include <chariot/model/character.hpp>

#include "rules/tables.hpp"

namespace chariot {

/// An attack that a row has: the catalogue's, or one stated on the spot with its bonuses.
struct HeldAttack {
    const AttackRule* rule = nullptr;
    /// Null for the catalogue's.
    const Attack* own = nullptr;
};

/// The attacks that a row states, as rules. `stated` must outlive this.
class OwnAttacks {
public:
    OwnAttacks(std::span<const Attack> stated, std::string_view weapon);
    [[nodiscard]] std::vector<HeldAttack> held() const;

private:
    std::span<const Attack> stated_;
    std::vector<AttackRule> rules_;
};

/// What an item is, taking the catalogue and its own row together. Both arguments must outlive this.
class Gear {
public:
    Gear(const Item& item, const Rules& rules);

    [[nodiscard]] const Item& item() const { return *item_; }
    [[nodiscard]] const ItemRule& rule() const { return own_rule_ ? *own_rule_ : *listed_; }
    /// With its quality: "Khopesh (fine)".
    [[nodiscard]] std::string name() const;
    /// They last as long as this does.
    [[nodiscard]] std::vector<HeldAttack> attacks() const;
    /// For one, of its quality.
    [[nodiscard]] Sourced<Money> price() const;
    [[nodiscard]] Sourced<Weight> weight() const;

private:
    const Item* item_;
    const Rules* rules_;
    const ItemRule* listed_;
    std::unique_ptr<ItemRule> own_rule_;
    OwnAttacks own_attacks_;
};

/// The catalogue's attacks for an item, as its row would state them.
[[nodiscard]] std::vector<Attack> stated_attacks(const Id& item, const Rules& rules);

/// The same item as the user's own, which needs no catalogue.
[[nodiscard]] Item made_own(const Item& item, const Rules& rules);

/// Adds an item to `house_rules` as a new entry, and makes the row use it. Any of its owner's own skills that it is
/// used with go the same way. `rules` are all those in force.
void make_house_rule(Item& item, std::span<Skill> skills, HouseRules& house_rules, const Rules& rules);

} // namespace chariot
