#pragma once

#include "core/keywords.hpp"
#include "core/parse.hpp"
#include "games/force.hpp"

namespace chariot {
class XmlElement;
}

namespace chariot::games {

/// Where a scenario's figure or rule comes from: its own text, the game that it was written for, or us.
enum class Origin : std::uint8_t { scenario, base, ours };

/// One figure of a profile.
struct Field {
    std::string id;
    /// A column heading: "WS".
    std::string label;
    /// In full: "Weapon Skill".
    std::string name;
    Range range{0, 1};
    /// What a profile has when it does not say.
    int usual = 0;
    /// Yes or no, in place of a number.
    bool flag = false;
};

/// A sort of model or unit.
struct Kind {
    std::string id;
    std::string name;
    /// The preset that a profile is drawn as when it names none.
    std::string look;
    std::vector<Field> fields;
};

/// How one field follows from a design: `base` plus the terms, rounded to the nearest and kept within `range`.
struct Formula {
    /// `times` × (the measure, up to `most`, less `over`) ÷ `per`.
    struct Part {
        /// A measure of the design (see measures.cpp), or else a field that is already worked out.
        std::string of;
        bool is_field = false;
        Number over;
        Number times;
        Number per;
        std::optional<Number> most;
    };
    std::string field;
    Number base;
    Range range{0, 1};
    std::vector<Part> parts;
};

/// A ruling that users can flip.
struct Switch {
    std::string id;
    /// What holds when it is flipped.
    std::string name;
};

struct Constant {
    int value = 0;
    Origin origin = Origin::ours;
};

struct Table {
    std::string id{};
    /// Empty for one that the reference leaves out.
    std::string title{};
    Origin origin = Origin::ours;
    std::vector<std::string> headings{};
    std::vector<std::vector<std::string>> rows{};

    /// A cell as a whole number.
    [[nodiscard]] int whole(std::size_t row, std::size_t column) const;
};

/// A paragraph of the reference.
struct Topic {
    std::string title;
    std::string text;
};

struct ReadyForce {
    std::string id;
    /// The only side that may field it, counted from 0.
    std::optional<int> side;
    Force force;
};

/// All that a file in data/scenarios says.
struct Book {
    std::string id;
    std::string name;
    std::string description;
    Range sides{2, 2};
    /// How many play when nobody says.
    int usual_sides = 2;
    std::map<std::string, Constant, std::less<>> constants;
    std::vector<Switch> switches;
    std::vector<Kind> kinds;
    /// The kind that a design becomes, and how.
    std::string converted_kind;
    std::vector<Formula> conversion;
    std::vector<ReadyForce> forces;
    std::vector<Table> tables;
    std::vector<Topic> topics;

    /// Each of these refuses an unknown id.
    [[nodiscard]] int constant(std::string_view wanted) const;
    [[nodiscard]] const Table& table(std::string_view wanted) const;
    [[nodiscard]] const Kind& kind(std::string_view wanted) const;
    [[nodiscard]] const Switch& ruling(std::string_view wanted) const;
    [[nodiscard]] const Force& force(std::string_view wanted) const;

    /// The ready-made force that a side has when nobody says: the sides take those open to them in turn.
    [[nodiscard]] const Force& usual_force(int side) const;
    /// A profile with every field at its usual value.
    [[nodiscard]] Profile usual_profile(std::string_view kind_id) const;
};

/// Reads data/scenarios/ID.xml.
[[nodiscard]] Book read_book(std::string_view id);

/// Reads a profile from an element named for its kind. `children` are allowed in it, and left to the caller.
[[nodiscard]] Profile read_profile(const XmlElement& element, const Book& book,
                                   std::span<const std::string_view> children = {});

} // namespace chariot::games

template <>
struct chariot::Keywords<chariot::games::Origin> {
    static constexpr auto words = std::to_array<std::string_view>({"scenario", "base", "ours"});
};
