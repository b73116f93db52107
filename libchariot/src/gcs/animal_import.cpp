#include "gcs/conversion.hpp"
#include "gcs/import.hpp"
#include "model/limits.hpp"

#include <tuple>

namespace chariot::gcs {
namespace {

bool has_words(std::string_view text, std::string_view words) {
    return fmt::format("-{}-", slug(text)).contains(fmt::format("-{}-", slug(words)));
}

// Beyond either end of the table, the ratio at that end holds.
int third_edition_st(Number fourth) {
    const auto& table = conversion().strengths;
    const auto above = std::ranges::find_if(table, [&](const auto& row) { return Number(row.fourth) >= fourth; });
    const bool inside = above != table.begin() && above != table.end();
    const Conversion::Strength low = inside ? *(above - 1) : Conversion::Strength();
    const Conversion::Strength high = above == table.end() ? table.back() : *above;
    const Number third =
        Number(low.third) + ((fourth - Number(low.fourth)) * (high.third - low.third) / (high.fourth - low.fourth));
    return round_down(third + (Number(1) / 2));
}

int ground_move(const Contents& contents) {
    Number levels;
    for (const TraitRow& trait : contents.traits)
        if (const Id name = slug(trait.name); name == "enhanced-move" || name == "enhanced-move-ground")
            levels += trait.levels;
    return round_down(contents.score("basic_move") * (Number(1) + levels));
}

// A breed that the sheet names, or else one of the kind that it names, or else any; and of those, the most alike.
const Breed& nearest_breed(const std::string& name, int st, int move, const Rules& rules) {
    const auto breeds = rules.animals.entries();
    return *std::ranges::min_element(breeds, {}, [&](const Breed& breed) {
        const std::string_view kind = std::string_view(breed.name).substr(breed.name.rfind(' ') + 1);
        const bool named = has_words(name, breed.name);
        return std::tuple(!named, !has_words(name, kind), std::abs(breed.move.value - move),
                          std::abs(breed.st.value - st));
    });
}

} // namespace

bool is_animal(const Contents& contents) {
    return std::ranges::any_of(conversion().animal_marks, [&](const Conversion::AnimalMark& mark) {
        const auto marks = [&](const std::string& name) {
            // "Animal Friend (Wild Animals)" and the like are a person's.
            return has_words(name.substr(0, name.find('(')), mark.name);
        };
        return contents.score("iq") <= Number(mark.most_iq) &&
               (std::ranges::any_of(contents.trait_groups, marks) ||
                std::ranges::any_of(contents.traits, marks, &TraitRow::name));
    });
}

Animal animal_from(const Contents& contents, const Rules& rules, Report& report) {
    const int st = third_edition_st(contents.score("st"));
    const int move = ground_move(contents);
    const Breed& breed = nearest_breed(contents.name, st, move, rules);
    report.say(fmt::format("{} comes in as a team animal. Its price and looks follow the nearest breed, {}",
                           contents.name, breed.name));
    report.list(converted_fate, fmt::format("ST {} is ST {}", contents.score("st"), st));
    report.list(converted_fate,
                fmt::format("Basic Move {} is Move {} at top speed", contents.score("basic_move"), move));

    Animal animal{.id = breed.id, .name = contents.name};
    animal.st = report.within(st, limits::animal_st, "ST");
    animal.dx = report.within(round_down(contents.score("dx")), limits::animal_score, "DX");
    animal.iq = report.within(round_down(contents.score("iq")), limits::animal_score, "IQ");
    animal.ht = report.within(round_down(contents.score("ht")), limits::animal_score, "HT");
    animal.move = report.within(move, {limits::animal_move.least, breed.move.value + limits::move_above_breed}, "Move");
    if (contents.hp_lost > 0)
        animal.wounds = {report.within(contents.hp_lost, limits::wounds, "wounds")};

    constexpr std::string_view no_place = "Left out, as an animal here has no traits, skills, gear or notes";
    for (const TraitRow& trait : contents.traits) {
        if (slug(trait.name) == "combat-reflexes") {
            animal.war_trained = true;
            report.list(converted_fate, "Combat Reflexes is war training");
        } else if (!has_words(trait.name, "enhanced-move")) {
            report.list(no_place, trait.name);
        }
    }
    for (const SkillRow& skill : contents.skills)
        report.list(no_place, skill.name);
    for (const ItemRow& item : contents.items)
        report.list(no_place, item.name);
    if (!contents.notes.empty())
        report.list(no_place, "its notes");
    return animal;
}

} // namespace chariot::gcs
