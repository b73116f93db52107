#include "core/text.hpp"
#include "gcs/import.hpp"
#include "stats/crew.hpp"
#include "stats/scores.hpp"

namespace chariot::gcs {
namespace {

template <class T>
struct Versions {
    const T& sent;
    const T& back;

    // Of these members, takes each that has changed.
    void take(T& original, auto... members) const {
        const auto take_one = [&](auto member) {
            if (back.*member != sent.*member)
                original.*member = back.*member;
        };
        (take_one(members), ...);
    }

    // Points and a stated level are two ways to say one thing.
    void take_training(T& original) const {
        if (std::tie(back.points, back.level, back.bonus) != std::tie(sent.points, sent.level, sent.bonus))
            std::tie(original.points, original.level, original.bonus) = std::tie(back.points, back.level, back.bonus);
        take(original, &T::note);
    }
};

void take_changes(Trait& trait, const Versions<Trait>& both) {
    both.take(trait, &Trait::level, &Trait::points, &Trait::note, &Trait::self_control, &Trait::figures,
              &Trait::attacks);
}

void take_changes(Skill& skill, const Versions<Skill>& both) {
    both.take_training(skill);
}

void take_changes(Technique& technique, const Versions<Technique>& both) {
    both.take_training(technique);
    both.take(technique, &Technique::skill, &Technique::modifier, &Technique::limit);
}

void take_changes(Spell& spell, const Versions<Spell>& both) {
    both.take_training(spell);
    both.take(spell, &Spell::energy, &Spell::time, &Spell::attacks);
}

void take_changes(Item& item, const Versions<Item>& both) {
    both.take(item, &Item::count, &Item::price, &Item::weight, &Item::equipped, &Item::note, &Item::figures,
              &Item::attacks);
}

// A character with the names that their lines go by, which are all that a line keeps for certain through GCS.
struct Named {
    const Character& character;
    CrewStats stats;

    template <class Line, class Stats>
    [[nodiscard]] std::vector<std::string> keys(std::vector<Line> Character::*lines,
                                                std::vector<Stats> CrewStats::*figures) const {
        std::map<Id, int> seen;
        std::vector<std::string> all;
        for (std::size_t index = 0; index < (character.*lines).size(); ++index) {
            const std::string& name = (stats.*figures)[index].name;
            const Id stem = slug(name).empty() ? name : slug(name);
            all.push_back(fmt::format("{} {}", stem, ++seen[stem]));
        }
        return all;
    }
};

template <class Line, class Stats>
std::vector<Line> merged_lines(const Named& original, const Named& sent, const Named& back,
                               std::vector<Line> Character::*lines, std::vector<Stats> CrewStats::*figures) {
    const auto keys = std::array{original.keys(lines, figures), sent.keys(lines, figures), back.keys(lines, figures)};
    const auto line_in = [&](const Named& whose, std::size_t list, const std::string& key) -> const Line* {
        const auto found = std::ranges::find(keys.at(list), key);
        return found == keys.at(list).end()
                   ? nullptr
                   : &(whose.character.*lines)[static_cast<std::size_t>(found - keys.at(list).begin())];
    };
    std::vector<Line> kept;
    for (std::size_t index = 0; const std::string& key : keys[0]) {
        Line line = (original.character.*lines)[index++];
        const Line* const was = line_in(sent, 1, key);
        const Line* const now = line_in(back, 2, key);
        if (was != nullptr && now != nullptr)
            take_changes(line, {*was, *now});
        if (was == nullptr || now != nullptr)
            kept.push_back(std::move(line));
    }
    for (std::size_t index = 0; const std::string& key : keys[2])
        if (const Line& line = (back.character.*lines)[index++];
            line_in(sent, 1, key) == nullptr && line_in(original, 0, key) == nullptr)
            kept.push_back(line);
    return kept;
}

// What came back as it was may now give another figure, as when its attribute has risen.
void keep_figures(Character& merged, const Named& sent, const Named& back, const Rules& rules) {
    const Scores before(sent.character, rules);
    const Scores after(back.character, rules);
    const Scores ours(merged, rules);
    for (const Secondary score : all_secondaries) {
        const Number wanted = after.figure(score, Detail::figures).value;
        const Number gap = wanted - ours.figure(score, Detail::figures).value;
        if (gap != Number() &&
            wanted - after.usual(score) != before.figure(score, Detail::figures).value - before.usual(score))
            set_bought(merged, score, std::max(bought(merged, score).value_or(ours.usual(score)) + gap, Number()));
    }
    // Stating one level can move others.
    for (bool moved = true; std::exchange(moved, false);) {
        const std::vector<SkillStats> lines = character_stats(merged, rules, Detail::figures).skills;
        for (std::size_t index = 0; Skill & skill : merged.skills) {
            const SkillStats& line = lines[index++];
            const auto shown = std::ranges::find(back.stats.skills, line.name, &SkillStats::name);
            if (skill.level || shown == back.stats.skills.end() || !shown->learned || !shown->level ||
                std::ranges::count(lines, line.name, &SkillStats::name) > 1 ||
                (line.level && line.level->value == shown->level->value))
                continue;
            skill.points = {};
            skill.level = std::clamp(shown->level->value, 1, 100);
            moved = true;
        }
    }
}

} // namespace

Character with_changes(const Character& original, const Character& sent, const Character& back, const Rules& rules) {
    if (back == sent)
        return original;
    const auto named = [&](const Character& character) {
        return Named{character, character_stats(character, rules, Detail::figures)};
    };
    const Named ours = named(original);
    const Named before = named(sent);
    const Named after = named(back);
    Character merged = original;
    Versions<Character>{sent, back}.take(merged, &Character::name, &Character::description, &Character::st,
                                         &Character::dx, &Character::iq, &Character::ht, &Character::weight,
                                         &Character::wounds, &Character::fatigue, &Character::bonuses,
                                         &Character::portrait);
    merged.traits = merged_lines(ours, before, after, &Character::traits, &CrewStats::traits);
    merged.skills = merged_lines(ours, before, after, &Character::skills, &CrewStats::skills);
    merged.techniques = merged_lines(ours, before, after, &Character::techniques, &CrewStats::techniques);
    merged.spells = merged_lines(ours, before, after, &Character::spells, &CrewStats::spells);
    merged.items = merged_lines(ours, before, after, &Character::items, &CrewStats::items);
    keep_figures(merged, before, after, rules);
    return merged;
}

} // namespace chariot::gcs
