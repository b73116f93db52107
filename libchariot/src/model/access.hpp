#pragma once

#include <chariot/model/campaign.hpp>

#include <array>
#include <string>

namespace chariot {

[[nodiscard]] Role role_of(const CrewMember& member);
[[nodiscard]] int wounds_of(const CrewMember& member);

/// The member of Character that holds an attribute.
[[nodiscard]] constexpr int Character::*score_member(Attribute attribute) {
    constexpr std::array members{&Character::st, &Character::dx, &Character::iq, &Character::ht};
    return members.at(static_cast<std::size_t>(attribute));
}

/// A name to show, even for something unnamed.
[[nodiscard]] std::string display_name(const Character& character);
[[nodiscard]] std::string display_name(const CrewMember& member);
[[nodiscard]] std::string display_name(const Chariot& chariot);
[[nodiscard]] std::string display_name(const Campaign& campaign);

/// Changes how many animals there are, dropping the wounds of any that go.
void set_count(Animal& animal, int count);

/// The least that makes a legal chariot: a bare body, a pair of horses and a place for the driver.
[[nodiscard]] Chariot plain_chariot();

} // namespace chariot
