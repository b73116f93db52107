#pragma once

#include <chariot/core/units.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chariot::gcs {

struct TraitRow {
    std::string id;
    std::string name;
    /// The one modifier that gives it its cost, if that is how it is built: "Poor", for Wealth.
    std::string variety;
    Number levels;
    Points points;

    bool operator==(const TraitRow&) const = default;
};

/// A skill, technique or spell.
struct SkillRow {
    std::string id;
    std::string name;
    std::string specialisation;
    /// "dx/a".
    std::string difficulty;
    /// Empty when it cannot be rolled.
    std::optional<int> level;

    bool operator==(const SkillRow&) const = default;
};

struct ItemRow {
    std::string id;
    std::string name;
    /// Multiplied by the number of containers that it is in.
    Number quantity;
    /// For one, without its contents.
    Money price;
    Weight weight;

    bool operator==(const ItemRow&) const = default;
};

/// What a GCS file says, in its own terms but free of its versions' spellings. Containers are opened, and disabled rows
/// are gone.
struct Contents {
    std::string name;
    std::optional<Weight> weight;
    /// By GCS's id: "st", "basic_move". ST, DX, IQ and HT are always there.
    std::map<std::string, Number, std::less<>> scores;
    int hp_lost = 0;
    std::vector<TraitRow> traits;
    std::vector<std::string> trait_groups;
    std::vector<SkillRow> skills;
    std::vector<ItemRow> items;
    std::string notes;

    /// The names of gear that is owned but not carried, of disabled rows, and of the profile's other fields.
    std::vector<std::string> stored;
    std::vector<std::string> disabled;
    std::vector<std::string> personal;
    /// A body weight that is not a number of a known unit.
    std::string odd_weight;
    /// The character as this library wrote it, if it did.
    std::string own_xml;

    [[nodiscard]] Number score(std::string_view id) const;
};

/// Refuses what is not a GCS character of a version that can be read, naming the cause.
[[nodiscard]] Contents read_contents(std::string_view bytes);

} // namespace chariot::gcs
