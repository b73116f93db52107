#include "games/arena/cast.hpp"

#include "games/arena/terms.hpp"

#include <algorithm>
#include <array>

namespace chariot::games::arena {
namespace {

// The rows of the table "wear".
enum class Wear : std::uint8_t { front, side, rear, warrior };

Dial worn_dial(const Profile& profile, const std::string& prefix, Wear wear) {
    const Terms& t = terms();
    const Table& table = t.book.table("wear");
    const int clicks = profile[prefix + "clicks"];
    const int last = std::max(clicks - 1, 1);
    const int invulnerable = wear == Wear::rear ? 0 : profile["invulnerable"];
    const int protected_clicks = wear == Wear::rear ? 0 : invulnerable + profile["tough"];
    // A chariot's dial turns on through one and two skulls, with the figures of its last click.
    const int spent = wear == Wear::warrior ? clicks : clicks + most_skulls - 1;
    Dial dial;
    for (int taken = 0; taken <= spent; ++taken) {
        const auto worn = [&](int fresh, std::size_t column) {
            const int loss = table.whole(static_cast<std::size_t>(wear), column);
            return std::max(1, fresh - (2 * loss * std::min(taken, last) + last) / (2 * last));
        };
        Click click{worn(profile["speed"], 1), worn(profile[prefix + "attack"], 2),
                    worn(profile[prefix + "defence"], 3), worn(profile[prefix + "damage"], 4)};
        if (taken < protected_clicks)
            click.armour = taken < invulnerable ? t.invulnerability : t.toughness;
        if (wear == Wear::warrior) {
            click.skulls = taken == clicks ? most_skulls : 0;
            click.demoralized = taken >= clicks - profile["demoralized"];
        } else {
            click.skulls = std::max(0, most_skulls - (spent - taken));
        }
        dial.push_back(click);
    }
    return dial;
}

Model model_of(const Profile& profile, int side) {
    Model model{Sort::warrior, profile.name, side, profile["points"], profile["range"], {}, profile.likeness};
    if (profile.kind == "chariot") {
        const Dial flank = worn_dial(profile, "side-", Wear::side);
        model.sort = Sort::chariot;
        model.dials = {worn_dial(profile, "", Wear::front), flank, worn_dial(profile, "rear-", Wear::rear), flank};
    } else {
        model.dials = {worn_dial(profile, "", Wear::warrior)};
    }
    return model;
}

Model building_model(const Table& table, std::size_t row) {
    const Click click{0, table.whole(row, 2), table.whole(row, 3), table.whole(row, 4), terms().toughness};
    Dial dial(static_cast<std::size_t>(table.whole(row, 1)) + 1, click);
    dial.back().skulls = most_skulls;
    return {.sort = Sort::building, .name = table.rows[row][0], .range = table.whole(row, 5), .dials = {dial}};
}

} // namespace

std::string_view section_name(Quarter section) {
    constexpr auto names = std::to_array<std::string_view>({"front", "right side", "rear", "left side"});
    return names[static_cast<std::size_t>(section)];
}

Cast cast_of(const Setup& setup) {
    Cast cast;
    for (const Force& force : setup.forces)
        cast.sides.push_back(force.name);
    for (const std::string_view kind : {"chariot", "warrior"})
        for (int side = 0; const Force& force : setup.forces) {
            for (const Profile& profile : force.profiles)
                if (profile.kind == kind)
                    cast.models.push_back(model_of(profile, side));
            ++side;
        }
    cast.first_building = static_cast<int>(cast.models.size());
    const Table& buildings = terms().book.table("buildings");
    for (std::size_t row = 0; row < buildings.rows.size(); ++row)
        cast.models.push_back(building_model(buildings, row));
    cast.truce_bars_shoves = setup.flipped("truce-bars-shoves");
    cast.odd_players = setup.flipped("odd-players");
    return cast;
}

} // namespace chariot::games::arena
