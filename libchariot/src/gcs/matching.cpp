#include "core/format.hpp"
#include "gcs/import.hpp"
#include "model/keywords.hpp"
#include "model/validate.hpp"
#include "stats/crew.hpp"
#include "stats/spells.hpp"

namespace chariot::gcs {
namespace {

// Each step rests on those before it: scores, then skills, then what is rolled from skills.
class Matching {
public:
    Matching(Character& character, const Contents& contents, const Rules& rules, Remarks& remarks)
        : character_(character), contents_(contents), rules_(rules), remarks_(remarks) {}

    void run() {
        match_scores();
        match_lines(character_.skills, contents_.skills, SkillBook(character_, rules_).lines(Detail::figures));
        match_costs();
        const CrewStats first = figures();
        match_lines(character_.techniques, contents_.techniques, first.techniques);
        match_lines(character_.spells, contents_.spells, first.spells);
        match_strength(first);
        match_armour(first);
        match_attacks(figures(), false);
        const CrewStats last = figures();
        match_attacks(last, true);
        match_defences(last);
        if (contents_.points)
            close(character_.bonuses, "points", to_number(*contents_.points - last.points.value));
    }

private:
    [[nodiscard]] CrewStats figures() const { return character_stats(character_, rules_, Detail::figures); }

    void close(Bonuses& bonuses, const std::string& figure, Number gap) const {
        if (gap != Number())
            bonuses[figure] = remarks_.within(gap, limits::bonus, "the bonus to " + figure);
    }

    void close(Bonuses& bonuses, const std::string& figure, Dice shown, Dice ours) const {
        close(bonuses, figure + "-dice", Number(shown.count - ours.count));
        close(bonuses, figure, Number(shown.adds - ours.adds));
    }

    void match_scores() {
        for (const Attribute attribute : all_attributes) {
            const Score& score = contents_.scores.find(keyword(attribute))->second;
            const Range range = attribute_range(rules_);
            // A sheet that does not say what was bought has bought it all.
            const int paid = round_down(contents_.points ? Number(Character().st) + score.bought : score.value);
            const int held = character_.*score_member(attribute) = std::clamp(paid, range.least, range.most);
            close(character_.bonuses, std::string(keyword(attribute)), Number(round_down(score.value) - held));
        }
        const Scores scores(character_, rules_);
        for (const Secondary which : all_secondaries) {
            std::string id(keyword(which));
            std::ranges::replace(id, '-', '_');
            const auto score = contents_.scores.find(id);
            if (score == contents_.scores.end())
                continue;
            if (score->second.bought != Number())
                set_bought(
                    character_, which,
                    std::clamp(scores.usual(which) + score->second.bought, Number(), Number(limits::secondary.most)));
            close(character_.bonuses, std::string(keyword(which)),
                  score->second.value - scores.figure(which, Detail::figures).value);
        }
    }

    template <class Line, class Stats>
    void match_lines(std::vector<Line>& lines, const std::vector<SkillRow>& rows,
                     const std::vector<Stats>& ours) const {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            Line& line = lines[index];
            const std::optional<int> shown = rows[index].level;
            if (shown && ours[index].level) {
                line.bonus = remarks_.within(*shown - ours[index].level->value, limits::skill_bonus,
                                             "the bonus to " + rows[index].name);
            } else if (shown.value_or(0) > 0) {
                line.points = {};
                line.level = remarks_.within(shown.value_or(0), limits::skill_level, rows[index].name);
            }
        }
    }

    // A price of its own is dropped where it says what the catalogue does.
    void match_costs() {
        Character listed;
        for (const Trait& trait : character_.traits)
            listed.traits.push_back({.id = trait.id, .level = trait.level, .self_control = trait.self_control});
        const std::vector<TraitStats> usual = character_stats(listed, rules_, Detail::figures).traits;
        for (std::size_t index = 0; Trait & trait : character_.traits)
            if (usual[index++].points.value == trait.points && !trait.id.empty())
                trait.points.reset();
        for (Item& item : character_.items)
            drop_catalogue_figures(item, rules_);
    }

    void match_strength(const CrewStats& ours) {
        close(character_.bonuses, "lift",
              to_number(contents_.basic_lift.value_or(ours.basic_lift.value) - ours.basic_lift.value));
        close(character_.bonuses, "thrust", contents_.thrust.value_or(ours.thrust.value), ours.thrust.value);
        close(character_.bonuses, "swing", contents_.swing.value_or(ours.swing.value), ours.swing.value);
    }

    void match_armour(const CrewStats& ours) {
        for (const auto& [place, dr] : contents_.dr) {
            for (const Id& id : place == "torso" ? std::vector<Id>{"torso", "back"} : std::vector<Id>{place}) {
                const auto found = std::ranges::find(ours.locations, id, &LocationStats::id);
                close(character_.bonuses, "dr-" + id,
                      Number(dr - (found == ours.locations.end() ? 0 : found->dr.value)));
            }
        }
    }

    // Older sheets add a shield's DB to every defence, and ours keeps it apart.
    [[nodiscard]] int counted_db() const {
        int total = 0;
        for (const ItemRow& row : contents_.items)
            total += row.equipped && row.db_counted && row.quantity > Number() ? row.db : 0;
        return total;
    }

    void match_attack(Attack& attack, const WeaponRow& row, const AttackStats& ours, bool parries) const {
        if (parries) {
            // GCS counts the shield even for a weapon that takes both hands.
            if (row.parry.value_or(0) > 0 && ours.parry)
                close(attack.bonuses, "parry",
                      Number(row.parry.value_or(0) -
                             std::min(ours.parry->bare.value + counted_db(), ours.parry->with_pd.value)));
            return;
        }
        if (row.level && ours.level)
            close(attack.bonuses, "level", Number(*row.level - ours.level->value));
        close(attack.bonuses, "damage", row.damage.value_or(ours.damage.value), ours.damage.value);
        if (row.max_range && ours.missile) {
            close(attack.bonuses, "half-range", row.half_range.value_or(Number()) - ours.missile->half_range.value);
            close(attack.bonuses, "max-range", *row.max_range - ours.missile->max_range.value);
        }
    }

    // Our figures list attacks in this order, and pass over gear that is stowed or that repeats an earlier line.
    void match_attacks(const CrewStats& ours, bool parries) {
        auto next = ours.attacks.begin();
        const auto match_row = [&](std::vector<Attack>& attacks, const Row& row) {
            for (std::size_t index = 0; index < attacks.size(); ++index)
                match_attack(attacks[index], row.weapons[index], *next++, parries);
        };
        const std::vector<Item> before = character_.items;
        for (std::size_t index = 0; index < before.size(); ++index) {
            const Item& item = before[index];
            const auto twin = std::ranges::find_if(before, [&](const Item& other) {
                return other.equipped && other.id == item.id && other.name == item.name &&
                       other.attacks == item.attacks;
            });
            if (!item.equipped)
                continue;
            if (&*twin != &item)
                character_.items[index].attacks =
                    character_.items[static_cast<std::size_t>(twin - before.begin())].attacks;
            else if (item.attacks.empty())
                next += std::ssize(rules_.attacks.of_item(item.id));
            else
                match_row(character_.items[index].attacks, contents_.items[index]);
        }
        for (std::size_t index = 0; Trait & trait : character_.traits)
            match_row(trait.attacks, contents_.traits[index++]);
        for (std::size_t index = 0; Spell & spell : character_.spells)
            match_row(spell.attacks, contents_.spells[index++]);
    }

    void match_defences(const CrewStats& ours) {
        if (const auto level = static_cast<std::size_t>(ours.encumbrance.value); level < contents_.dodge.size()) {
            // Wounds and fatigue halve a bonus too, so the one that gives the figure is found by trying.
            int now = ours.dodge.bare.value;
            const int wanted = contents_.dodge[level] - counted_db();
            for (int tries = 0; now != wanted && tries < 12; ++tries) {
                close(character_.bonuses, "dodge", bonus_to(character_.bonuses, "dodge") + Number(wanted - now));
                now = is_reeling(ours) || is_tired(ours) ? figures().dodge.bare.value : wanted;
            }
        }
        std::optional<int> block;
        for (const ItemRow& row : contents_.items)
            for (const WeaponRow& weapon : row.weapons)
                block = row.equipped ? std::max(block, weapon.block) : block;
        if (block.value_or(0) > 0 && ours.block)
            close(character_.bonuses, "block", Number(block.value_or(0) - counted_db() - ours.block->bare.value));
    }

    Character& character_;
    const Contents& contents_;
    const Rules& rules_;
    Remarks& remarks_;
};

} // namespace

void drop_catalogue_figures(Item& item, const Rules& rules) {
    const ItemRule* const rule = rules.items.find(item.id);
    if (rule != nullptr && item.price == rule->price.value)
        item.price.reset();
    if (rule != nullptr && item.weight == rule->weight.value)
        item.weight.reset();
}

void match_sheet(Character& character, const Contents& contents, const Rules& fourth, Remarks& remarks) {
    // Refuses a list that is over its limit, before anything takes time over it.
    validate(character, fourth);
    Matching(character, contents, fourth, remarks).run();
}

} // namespace chariot::gcs
