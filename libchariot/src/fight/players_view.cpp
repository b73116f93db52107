#include "fight/players_view.hpp"

#include "core/text.hpp"
#include "fight/field_index.hpp"
#include "fight/keywords.hpp"
#include "fight/states.hpp"

#include <fmt/format.h>

namespace chariot::fight {

bool is_party(const Fight& fight, int side) {
    return std::ranges::count(fight.party, side) > 0;
}

bool is_seen(const Scene& scene, const Target& piece) {
    if (piece.is_fighter())
        return !scene.fighter(piece.piece).hidden;
    bool any_hidden = false;
    for (const Fighter& one : scene.fight.fighters) {
        if (one.station.car == piece.piece && !one.hidden)
            return true;
        any_hidden = any_hidden || one.station.car == piece.piece;
    }
    return !any_hidden;
}

void set_hidden(Fight& fight, const Scene& scene, const Target& piece, bool hidden) {
    for (const int who : scene.fighters())
        if (scene.same_piece(piece, torso_of(who))) {
            fight.fighters[static_cast<std::size_t>(who)].hidden = hidden;
            if (scene.index != nullptr)
                scene.index->watch(who);
        }
}

std::string seen_health(const Scene& scene, const Target& piece) {
    if (!is_party(scene.fight, scene.side_of(piece)))
        return {};
    if (piece.is_fighter() && scene.fighter(piece.piece).is_person())
        return fmt::format("{}/{}", scene.hp_left(piece.piece), scene.stats(piece.piece).hp.value);
    const int lost = piece.is_fighter() ? scene.fighter(piece.piece).wounds : scene.car(piece.piece).wounds;
    return lost > 0 ? fmt::format("{} lost", lost) : "";
}

std::string seen_state(const Scene& scene, const Target& piece) {
    const int who = piece.piece;
    if (is_party(scene.fight, scene.side_of(piece)))
        return piece.is_fighter() ? state_text(scene, who) : car_text(scene, who);
    if (!piece.is_fighter()) {
        const Car& car = scene.car(who);
        return car.gone
                   ? "gone"
                   : those_that_apply({{car.wrecked, "wrecked"},
                                       {car.wounds > 0 && !car.wrecked, "damaged"},
                                       {car.reins == Reins::broken, "reins broken"},
                                       {car.mood == Mood::bucking || car.mood == Mood::bolting, keyword(car.mood)}});
    }
    const Fighter& one = scene.fighter(who);
    if (!scene.is_up(who))
        return one.fate == Fate::up ? "gone" : "down";
    return those_that_apply({{scene.is_reeling(who), "reeling"},
                             {one.wounds > 0 && !scene.is_reeling(who), "wounded"},
                             {one.stunned, "stunned"},
                             {one.posture != Posture::standing, keyword(one.posture)},
                             {one.crippled_arm, "crippled arm"},
                             {one.strained_arm, "strained arm"},
                             {one.crippled_leg, "crippled leg"},
                             {one.aim_seconds > 0, "aiming"},
                             {one.fleeing, "fleeing"}});
}

std::string without_the_hidden(const Scene& scene, int side, std::string line) {
    if (line.empty() || scene.headcount().hidden == 0)
        return line;
    std::vector<std::string_view> names;
    for (const Fighter& one : scene.fight.fighters)
        if (one.hidden)
            names.push_back(one.name);
    for (const int car : scene.cars())
        if (!is_seen(scene, scene.bulk_of(car)))
            names.push_back(scene.car(car).name);
    std::ranges::sort(names, std::greater(), &std::string_view::size);
    constexpr std::string_view unseen = "someone unseen";
    for (const std::string_view name : names) {
        for (std::size_t at = name.empty() ? std::string::npos : line.find(name); at != std::string::npos;
             at = line.find(name, at)) {
            // "Spearman 1" is not "Spearman 12", and nor is "Spearman".
            const std::string_view rest = trimmed(std::string_view(line).substr(at + name.size()));
            if (!rest.empty() && rest.front() >= '0' && rest.front() <= '9') {
                at += name.size();
                continue;
            }
            if (!is_party(scene.fight, side))
                return {};
            line.replace(at, name.size(), unseen);
            at += unseen.size();
        }
    }
    return capitalised(line);
}

} // namespace chariot::fight
