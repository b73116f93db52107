#pragma once

#include "rules/catalogue.hpp"

#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace chariot {

/// The entries of one kind, in catalogue order. Copies share their storage until one is changed.
template <class T>
class Table {
public:
    [[nodiscard]] std::span<const T> entries() const { return data_->entries; }

    /// The entry with exactly this id, or null.
    [[nodiscard]] const T* find(std::string_view id) const {
        const auto found = data_->positions.find(id);
        return found == data_->positions.end() ? nullptr : &data_->entries[found->second];
    }

    /// Adds an entry, or replaces the one with its id.
    void put(T entry) {
        if (data_.use_count() > 1)
            data_ = std::make_shared<Data>(*data_);
        const auto [position, added] = data_->positions.try_emplace(entry.id, data_->entries.size());
        if (added)
            data_->entries.push_back(std::move(entry));
        else
            data_->entries[position->second] = std::move(entry);
    }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    struct Data {
        std::vector<T> entries;
        std::unordered_map<Id, std::size_t, Hash, std::equal_to<>> positions;
    };
    std::shared_ptr<Data> data_ = std::make_shared<Data>();
};

/// Every number and entry that the formulas use. Cheap to copy.
struct Rules {
    Table<Breed> animals;
    Table<Barding> bardings;
    Table<Harness> harnesses;
    Table<Material> materials;
    Table<FittingRule> fittings;
    Table<ItemRule> items;
    Table<AttackRule> attacks;
    Table<TraitRule> traits;
    Table<SkillRule> skills;
    Table<FaultRule> faults;
    Table<SizeRow> sizes;
    Table<EncumbranceRow> encumbrance;
    Table<ScoreRow> scores;
    Table<SkillCostRow> skill_costs;
    Table<Constant> constants;

    /// These rules overlaid by house rules, with each changed number marked Basis::changed.
    [[nodiscard]] Result<Rules> with(const HouseRules& house_rules) const;
};

} // namespace chariot
