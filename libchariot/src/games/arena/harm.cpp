#include "games/arena/harm.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace chariot::games::arena {
namespace {

constexpr int most_tokens = 2;

void break_up(Position& position, int chariot, int by, Cup& cup, Log& log) {
    Fighter& car = position[chariot];
    if (!car.eliminated && position.skulls(chariot) >= terms().wreck_skulls) {
        car.eliminated = true;
        log.say("wreck", chariot, "{} is wrecked, and blocks the track.", position.name(chariot));
        if (const int rider = position.rider(chariot); rider != nobody)
            harm(position, {rider, Quarter::front, cup.d6(), Cause::strain, by}, cup, log);
    }
    if (position.clicks_left(chariot) > 0)
        return;
    car.place = Place::rubble;
    log.say("rubble", chariot, "{} is smashed to rubble.", position.name(chariot));
    if (const int rider = position.rider(chariot); rider != nobody) {
        position[rider].place = Place::floor;
        position[rider].at = car.at;
        log.say("stranded", chariot, "{} is left standing in it.", position.name(rider));
    }
}

void remove_if_spent(Position& position, int id, Log& log) {
    if (position.clicks_left(id) > 0)
        return;
    position[id].eliminated = true;
    if (position.is_building(id)) {
        log.say("ruin", nobody, "{} is silenced.", position.name(id));
    } else {
        position[id].place = Place::gone;
        log.say("eliminated", position.model(id).side, "{} is eliminated.", position.name(id));
    }
}

} // namespace

Quarter live_section(const Position& position, int id, Quarter section) {
    if (position.is_chariot(id))
        for (const int turn : {0, 1, 3, 2}) {
            const auto next = static_cast<Quarter>((static_cast<int>(section) + turn) % section_count);
            if (position.click(id, next).skulls < most_skulls)
                return next;
        }
    return section;
}

int clicks_dealt(const Position& position, const Blow& blow) {
    const Click& click = position.click(blow.target, live_section(position, blow.target, blow.section));
    return std::max(0, blow.damage - (blow.cause == Cause::strain ? 0 : click.armour));
}

std::optional<int> rider_roll(const Position& position, const Blow& blow) {
    if (!position.is_chariot(blow.target) || position.rider(blow.target) == nobody || clicks_dealt(position, blow) == 0)
        return {};
    if (position[blow.target].eliminated)
        return terms().wreck_rider_roll;
    if (blow.cause == Cause::attack && blow.section != Quarter::front)
        return terms().rider_roll;
    return {};
}

void harm(Position& position, const Blow& blow, Cup& cup, Log& log) {
    const int id = blow.target;
    if (position.clicks_left(id) == 0)
        return;
    const Model& model = position.model(id);
    const Quarter section = live_section(position, id, blow.section);
    const int clicks = clicks_dealt(position, blow);
    const std::optional<int> needed = rider_roll(position, blow);
    if (log.listening()) {
        const std::string where = position.is_chariot(id) ? fmt::format(" on the {}", section_name(section)) : "";
        if (clicks == 0)
            log.say("absorbed", model.side, "{} shrugs off the blow{}.", model.name, where);
        else
            log.say("damage", model.side, "{} takes {}{}.", model.name, counted(clicks, "click", "clicks"), where);
    }
    if (clicks == 0)
        return;

    Fighter& fighter = position[id];
    const auto dial = static_cast<std::size_t>(section);
    fighter.taken[dial] = std::min(fighter.taken[dial] + clicks, static_cast<int>(model.dials[dial].size()) - 1);
    if (!fighter.eliminated && blow.by != nobody && blow.by != model.side)
        fighter.damager = blow.by;
    if (needed)
        if (const int roll = cup.d6(); roll >= *needed) {
            const int rider = position.rider(id);
            log.say("blow-through", id, "On a {}, the blow reaches {}.", roll, position.name(rider));
            harm(position, {rider, Quarter::front, clicks, blow.cause, blow.by}, cup, log);
        }
    if (position.is_chariot(id))
        break_up(position, id, blow.by, cup, log);
    else
        remove_if_spent(position, id, log);
}

bool would_push(const Position& position, int id) {
    return !position.has_acted(id) && position[id].tokens == most_tokens - 1;
}

void tire(Position& position, int id, Quarter section, Cup& cup, Log& log) {
    Fighter& fighter = position[id];
    const bool pushed = would_push(position, id);
    if (!position.has_acted(id))
        ++fighter.tokens;
    fighter.acted[static_cast<std::size_t>(section)] = true;
    if (pushed && !fighter.eliminated) {
        log.say("push", position.model(id).side, "{} is pushed, acting two turns running.", position.name(id));
        harm(position, {id, section, 1}, cup, log);
    }
}

bool may_act(const Position& position, int id, Quarter section) {
    const Fighter& fighter = position[id];
    return !fighter.eliminated && !fighter.acted[static_cast<std::size_t>(section)] &&
           position.click(id, section).skulls < most_skulls && (fighter.tokens < most_tokens || position.has_acted(id));
}

} // namespace chariot::games::arena
