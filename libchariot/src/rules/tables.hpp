#pragma once

#include "core/text.hpp"
#include "rules/catalogue.hpp"
#include "rules/id_index.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace chariot {

/// The entries of one kind, in catalogue order. Copies share their storage until one is changed.
template <class T>
class Table {
public:
    [[nodiscard]] std::span<const T> entries() const { return data_->entries; }

    /// The entry with exactly this id, or null.
    [[nodiscard]] const T* find(std::string_view id) const {
        return id.empty() ? nullptr : at(data_->index.search(id));
    }
    [[nodiscard, gnu::always_inline]] const T* find_key(const IdKey& id) const { return at(data_->index.find(id)); }

    /// The first entry whose display name stands for this id, or null.
    [[nodiscard]] const T* find_named(std::string_view id) const {
        const auto found = std::ranges::find_if(data_->entries, [&](const T& each) { return has_slug(each.name, id); });
        return found == data_->entries.end() ? nullptr : &*found;
    }

    /// Adds an entry, or replaces the one with its id.
    void put(T entry) {
        if (data_.use_count() > 1)
            data_ = std::make_shared<Data>(*data_);
        if (const std::size_t position = data_->index.search(entry.id); position != IdIndex::absent) {
            data_->entries[position] = std::move(entry);
        } else {
            data_->index.add(entry.id);
            data_->entries.push_back(std::move(entry));
        }
    }

private:
    [[nodiscard]] const T* at(std::size_t position) const {
        return position == IdIndex::absent ? nullptr : &data_->entries[position];
    }

    struct Data {
        std::vector<T> entries;
        IdIndex index;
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
