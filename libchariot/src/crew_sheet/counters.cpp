#include "crew_sheet/counters.hpp"

#include "actions/actor.hpp"
#include "core/refusal.hpp"
#include "model/access.hpp"
#include "model/herds.hpp"
#include "stats/animal.hpp"
#include "stats/individuals.hpp"

namespace chariot::sheet {
namespace {

Picture piece(Chariot holder, std::string name, const Rules& rules, PictureKind kind) {
    holder.name = std::move(name);
    return {std::make_shared<const Evaluated>(Evaluated{std::move(holder), rules, {}}), kind};
}

// An animal's counter has whoever is in its holder on its back.
Picture rider_piece(const Character& rider, const Rules& rules) {
    Chariot holder = holder_of(rider.mount.value(), 1);
    holder.crew = {rider};
    return piece(std::move(holder), display_name(rider) + ", mounted", rules, PictureKind::animal_counter);
}

} // namespace

Picture person_piece(const CrewMember& member, std::string name, const Body& body, const Rules& rules) {
    Chariot holder;
    holder.body = body;
    holder.crew = {member};
    if (auto* const character = std::get_if<Character>(&holder.crew.front()))
        character->mount.reset();
    return piece(std::move(holder), std::move(name), rules, PictureKind::person_counter);
}

Picture animal_piece(const Animal& animal, std::string name, const Rules& rules) {
    return piece(holder_of(animal, 1), std::move(name), rules, PictureKind::animal_counter);
}

std::vector<Picture> pieces_of(const Campaign& campaign, bool with_crews) {
    const Rules rules = rules_of(campaign);
    const std::vector<Subject> chariots = subjects_of(in_individuals(campaign), Detail::figures);
    std::vector<Picture> pieces;
    pieces.reserve(chariots.size());
    for (const Subject& subject : chariots)
        pieces.push_back({subject, PictureKind::counter});
    for (const Subject& subject : chariots)
        for (std::size_t index = 0; with_crews && index < subject->chariot.crew.size(); ++index)
            pieces.push_back(person_piece(subject->chariot.crew[index], actions::crew_name(subject->chariot, index),
                                          subject->chariot.body, subject->rules));
    for (const Character& character : campaign.roster.characters) {
        pieces.push_back(person_piece(character, display_name(character), {}, rules));
        if (character.mount)
            pieces.push_back(rider_piece(character, rules));
    }
    std::ranges::stable_sort(pieces, {}, &Picture::kind);
    for (const Animal& line : herds_of(campaign.roster.animals)) {

        const AnimalStats stats = require(evaluate(line, rules));
        for (int index = 0; index < (line.count > most_told_apart ? 1 : line.count); ++index)
            pieces.push_back(animal_piece(line, animal_name(stats, index), rules));
    }
    return pieces;
}

Sheet counter_sheet(const Campaign& campaign) {
    Sheet sheet{"Counters", "One inch to the yard  ·  print at actual size, not fitted to the page", {}};
    PictureKind last = PictureKind::counter;
    for (std::size_t filled = 0; Picture & each : pieces_of(campaign, true)) {
        const std::size_t abreast = each.kind == PictureKind::person_counter   ? 5
                                    : each.kind == PictureKind::animal_counter ? 2
                                                                               : 1;
        if (std::exchange(last, each.kind) != each.kind || filled % abreast == 0) {
            sheet.bands.emplace_back().columns.resize(abreast);
            filled = 0;
        }
        sheet.bands.back().columns[filled++].push_back({"", {}, {std::move(each)}});
    }
    if (sheet.bands.empty())
        refuse("there is no chariot, character or animal here to make a counter of");
    return sheet;
}

} // namespace chariot::sheet
