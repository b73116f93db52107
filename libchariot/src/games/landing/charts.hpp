#pragma once

#include "games/landing/shore.hpp"

namespace chariot::games::landing {

inline constexpr int rome = 0;
inline constexpr int britain = 1;
inline constexpr int die_faces = 10;

/// A crew is the light infantry that a chariot carries.
enum class Arm : std::uint8_t { galley, cohort, skirmishers, warband, crew, chariot };
enum class Missile : std::uint8_t { javelin, bow, sling, catapult };

/// What is printed on a counter. Galleys and chariots have no TQ or Size.
struct Card {
    std::string name{};
    Arm arm = Arm::cohort;
    int side = rome;
    int ma = 0;
    int tq = 0;
    int size = 0;
    std::optional<Missile> missile{};
    int berths = 0;
    bool shallow_draught = false;
    Likeness likeness{};
};

struct Army {
    std::string name{};
    std::string leader{};
    int initiative = 0;
    /// The loss of TQ that breaks it.
    int breaking_point = 0;
};

struct Going {
    int mp = 0;
    int hits = 0;
    int skirmisher_hits = 0;
};

struct Weapon {
    /// The highest roll that hits, from range 1 up.
    std::vector<int> numbers{};
    int low_on = die_faces;
};

/// The hits for each roll of the die.
struct ShockColumn {
    std::vector<int> attacker;
    std::vector<int> defender;
};

/// All that stays the same through one game: the map, the tables and the two armies.
struct Charts {
    Charts(const Book& book, const Setup& setup);

    [[nodiscard]] const Going& going(Terrain terrain) const { return goings[static_cast<std::size_t>(terrain)]; }
    [[nodiscard]] const Weapon& weapon(Missile missile) const { return weapons[static_cast<std::size_t>(missile)]; }
    [[nodiscard]] const Army& army(int side) const { return armies[static_cast<std::size_t>(side)]; }

    Shore shore;
    /// A chariot's crew comes straight after it.
    std::vector<Card> cards;
    std::array<Army, 2> armies;
    int command_range = 0;

    std::array<Going, Keywords<Terrain>::words.size()> goings;
    std::array<Weapon, 4> weapons;
    /// By attacker and defender, then by aspect.
    std::map<std::pair<Arm, Arm>, std::array<int, 3>> columns;
    /// By the attacker's ground and the defender's. Positive is to the right.
    std::map<std::pair<Terrain, Terrain>, int> shifts;
    std::vector<ShockColumn> results;

    bool hits_in_every_hex;
    /// What is added to a missile's roll.
    int wader_modifier;
    int skirmisher_modifier;
    int woods_modifier;
    int chariot_woods_mp;
    int stoppage;
    int catapult_shots;
    int harassing_range;
    int second_move_hits;
    int recovered_hits;
    int rout_hexes;
    int rally_bonus;
    int rallied_percent;
    int superior_attacker;
    int superior_defender;
    int skirmisher_hits;
    int withdrawal_hexes;
    int cohorts_ashore;
    int turns;
};

} // namespace chariot::games::landing

template <>
struct chariot::Keywords<chariot::games::landing::Arm> {
    static constexpr auto words =
        std::to_array<std::string_view>({"galley", "cohort", "skirmishers", "warband", "crew", "chariot"});
};

template <>
struct chariot::Keywords<chariot::games::landing::Missile> {
    static constexpr auto words = std::to_array<std::string_view>({"javelin", "bow", "sling", "catapult"});
};
