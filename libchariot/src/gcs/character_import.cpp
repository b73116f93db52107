#include "core/refusal.hpp"
#include "gcs/conversion.hpp"
#include "gcs/import.hpp"
#include "model/access.hpp"
#include "model/limits.hpp"
#include "rules/lookup.hpp"
#include "stats/skills.hpp"

namespace chariot::gcs {
namespace {

std::string qualified(const std::string& name, const std::string& qualifier) {
    return qualifier.empty() ? name : fmt::format("{} ({})", name, qualifier);
}

// Will and Perception rest on IQ, and nothing here is harder than Hard. A technique names no attribute.
void read_difficulty(std::string_view text, Skill& skill) {
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.empty())
        return;
    if (parts.size() > 1)
        skill.attribute = attribute_of({slug(parts.front())}).value_or(Attribute::iq);
    const Id grade = slug(parts.back());
    skill.difficulty = grade == "e" ? Difficulty::easy : grade == "a" ? Difficulty::average : Difficulty::hard;
}

class CharacterImport {
public:
    CharacterImport(const Contents& contents, const Earlier* earlier, const Rules& rules, Report& report)
        : contents_(contents), earlier_(earlier), rules_(rules), report_(report) {}

    Character run() {
        add_particulars();
        add_lines(&Contents::traits, &Character::traits, "traits");
        add_lines(&Contents::skills, &Character::skills, "skills");
        add_lines(&Contents::items, &Character::items, "items");
        keep_levels();
        if (earlier_ == nullptr)
            character_.role = likely_role();
        report_other_scores();
        return std::move(character_);
    }

private:
    template <class T>
    [[nodiscard]] bool is_unchanged(T Contents::*member) const {
        return earlier_ != nullptr && earlier_->contents.*member == contents_.*member;
    }

    void add_particulars() {
        if (earlier_ != nullptr)
            character_ = earlier_->character;
        if (!is_unchanged(&Contents::name))
            character_.name = contents_.name;
        if (!is_unchanged(&Contents::notes))
            character_.description = contents_.notes;
        if (!is_unchanged(&Contents::weight) && contents_.weight.value_or(Weight()) > Weight())
            character_.weight = contents_.weight.value_or(Weight());
        if (!contents_.odd_weight.empty())
            report_.say(fmt::format("The body weight {} cannot be read, so it is {}", in_quotes(contents_.odd_weight),
                                    show(character_.weight)));
        for (const Attribute attribute : all_attributes)
            character_.*score_member(attribute) = report_.within(round_down(contents_.score(keyword(attribute))),
                                                                 limits::attribute, abbreviation(attribute));
        character_.wounds = report_.within(contents_.hp_lost, limits::wounds, "wounds");
    }

    template <class Row, class Line>
    void add_lines(std::vector<Row> Contents::*rows, std::vector<Line> Character::*lines, std::string_view what) {
        std::map<std::string_view, std::size_t> positions;
        if (earlier_ != nullptr)
            for (std::size_t index = 0; const Row& row : earlier_->contents.*rows)
                positions.emplace(row.id, index++);
        (character_.*lines).clear();
        for (const Row& row : contents_.*rows) {
            const auto position = positions.extract(row.id);
            const Row* old_row = position ? &(earlier_->contents.*rows)[position.mapped()] : nullptr;
            const Line* old_line = position ? &(earlier_->character.*lines).at(position.mapped()) : nullptr;
            std::optional<Line> line = old_row != nullptr && *old_row == row ? *old_line : line_from(row);
            if (!line)
                continue;
            // A row that was only raised or recounted is still the entry that it was, whatever it is called.
            if (old_row != nullptr && *old_row != row && old_row->name == row.name)
                keep_identity(*line, *old_line, row);
            add(std::move(*line), row);
            // Each line is compared with those before it, so a long list must not wait for `evaluate` to refuse it.
            if ((character_.*lines).size() > limits::lines)
                refuse("it is over the limit of 1,000 {} a character", what);
        }
    }

    [[nodiscard]] const Entry* alias(RuleKind kind, const std::string& name) const {
        const Id wanted = slug(name);
        for (const Conversion::Alias& each : conversion().aliases)
            if (each.kind == kind && each.name == wanted)
                return find_entry(rules_, kind, each.id);
        return nullptr;
    }

    [[nodiscard]] const Entry* known(RuleKind kind, const std::string& name) const {
        const Entry* found = match_entry(rules_, kind, name);
        return found != nullptr ? found : alias(kind, name);
    }

    std::optional<Trait> line_from(const TraitRow& row) {
        if (std::ranges::count(conversion().implied_traits, slug(row.name)) > 0) {
            report_.list("Left out, as the scores already cover them", row.name);
            return std::nullopt;
        }
        Trait trait{"", qualified(row.name, row.variety), std::max(round_down(row.levels), 1),
                    report_.within(row.points, limits::points, "the cost of " + row.name)};
        trait.level = report_.within(trait.level, limits::trait_level, "the level of " + row.name);
        const Entry* match = known(RuleKind::trait, row.name);
        const TraitRule* rule = match != nullptr ? rules_.traits.find(match->id) : nullptr;
        // Low Status shares its name with high Status, and is not that advantage.
        if (rule == nullptr || (trait.level > 1 && !rule->levelled) || row.levels < Number() ||
            (row.points < Points() && rule->points.value > Points()) ||
            std::ranges::count(character_.traits, rule->id, &Trait::id) > 0)
            return trait;
        if (const Points cost = rule->points.value * trait.level; cost != row.points)
            report_.list(converted_fate, fmt::format("{} costs {} points, not {}", rule->name, cost, row.points));
        return Trait{rule->id, "", trait.level};
    }

    std::optional<Skill> line_from(const SkillRow& row) {
        const std::string name = qualified(row.name, row.specialisation);
        if (row.level.value_or(0) < 1) {
            report_.list("Left out, as they cannot be rolled", name);
            return std::nullopt;
        }
        Skill skill{.id = "", .level = report_.within(row.level.value_or(0), limits::skill_level, name), .name = name};
        read_difficulty(row.difficulty, skill);
        if (const Entry* renamed = alias(RuleKind::skill, name)) {
            skill.id = renamed->id;
        } else if (const Entry* same = match_entry(rules_, RuleKind::skill, row.name)) {
            skill.id = same->id;
        }
        return skill;
    }

    std::optional<Item> line_from(const ItemRow& row) {
        if (row.quantity <= Number()) {
            report_.list("Left out, as there are none", row.name);
            return std::nullopt;
        }
        Item item{"", 1, row.name, row.price, row.weight};
        if (row.quantity <= Number(limits::count.most) && Number(round_down(row.quantity)) == row.quantity) {
            item.count = round_down(row.quantity);
            if (const Entry* match = known(RuleKind::item, row.name))
                item.id = match->id;
        } else {
            item = {"", 1, fmt::format("{} × {}", row.name, row.quantity), row.price * row.quantity,
                    row.weight * row.quantity};
        }
        item.price = report_.within(item.price.value_or(Money()), limits::amount, "the price of " + row.name);
        item.weight = report_.within(item.weight.value_or(Weight()), limits::amount, "the weight of " + row.name);
        return item;
    }

    void keep_identity(Trait& trait, const Trait& was, const TraitRow& /*row*/) const {
        const TraitRule* rule = rules_.traits.find(was.id);
        if (trait.id.empty() && rule != nullptr && (rule->levelled || trait.level == 1))
            trait = {was.id, was.name, trait.level, trait.points};
    }
    static void keep_identity(Skill& skill, const Skill& was, const SkillRow& row) {
        if (row.specialisation.empty())
            skill = {was.id, Points(), skill.level, was.name, skill.attribute, skill.difficulty};
    }
    void keep_identity(Item& item, const Item& was, const ItemRow& row) const {
        if (item.name != row.name)
            return;
        item = {was.id, item.count, was.name, item.price, item.weight};
        drop_catalogue_figures(item);
    }

    void drop_catalogue_figures(Item& item) const {
        const ItemRule* rule = rules_.items.find(item.id);
        if (rule != nullptr && item.price == rule->price.value)
            item.price.reset();
        if (rule != nullptr && item.weight == rule->weight.value)
            item.weight.reset();
    }

    [[nodiscard]] bool is_new(const std::string& row_id, const auto& rows) const {
        return earlier_ == nullptr ||
               std::ranges::none_of(earlier_->contents.*rows, [&](const auto& row) { return row.id == row_id; });
    }

    void add(Trait trait, const TraitRow& row) {
        if (!trait.id.empty() && std::ranges::count(character_.traits, trait.id, &Trait::id) > 0)
            trait = {"", row.name, trait.level, report_.within(row.points, limits::points, row.name)};
        if (trait.id.empty() && is_new(row.id, &Contents::traits))
            report_.list("Custom traits, at their fourth-edition cost", trait.name);
        character_.traits.push_back(std::move(trait));
    }

    // A catalogue skill stands once, so of two specialities the better one takes it.
    void add(Skill skill, const SkillRow& row) {
        const auto rival = std::ranges::find(character_.skills, skill.id, &Skill::id);
        if (!skill.id.empty() && rival != character_.skills.end()) {
            const auto at = static_cast<std::size_t>(rival - character_.skills.begin());
            const bool better = row.level > skill_rows_[at]->level;
            const SkillRow& lesser = better ? *skill_rows_[at] : row;
            Skill& custom = better ? *rival : skill;
            custom.id.clear();
            custom.name = qualified(lesser.name, lesser.specialisation);
        }
        character_.skills.push_back(std::move(skill));
        skill_rows_.push_back(&row);
    }

    void add(Item item, const ItemRow& row) {
        const bool fresh = is_new(row.id, &Contents::items);
        if (const ItemRule* rule = rules_.items.find(item.id); rule == nullptr && fresh) {
            report_.list("Custom gear, with price and weight but no damage or DR", item.name);
        } else if (fresh) {
            if (equal_ignoring_case(item.name, rule->name))
                item.name.clear();
            else
                report_.list(converted_fate, fmt::format("{} counts as {}", item.name, rule->name));
            drop_catalogue_figures(item);
        }
        character_.items.push_back(std::move(item));
    }

    void keep_levels() {
        for (std::size_t index = 0; Skill & skill : character_.skills)
            settle_name(skill, *skill_rows_[index++]);
        // Points that came back from an export may now buy another level, and stating one level can move others.
        for (bool moved = earlier_ != nullptr; std::exchange(moved, false);) {
            const std::vector<SkillStats> lines = SkillBook(character_, rules_).lines(Detail::figures);
            for (std::size_t index = 0; index < lines.size(); ++index) {
                Skill& skill = character_.skills[index];
                const std::optional<int> wanted = skill_rows_[index]->level;
                if (skill.level || !wanted || (lines[index].level && lines[index].level->value == wanted))
                    continue;
                skill.points = Points();
                skill.level = std::clamp(*wanted, limits::skill_level.least, limits::skill_level.most);
                moved = true;
            }
        }
    }

    void settle_name(Skill& skill, const SkillRow& row) {
        const SkillRule* rule = rules_.skills.find(skill.id);
        if (rule != nullptr)
            skill = {skill.id, skill.points, skill.level, skill.name};
        if (!is_new(row.id, &Contents::skills))
            return;
        const bool renamed = rule != nullptr && alias(RuleKind::skill, skill.name) != nullptr;
        if (rule == nullptr)
            report_.list("Custom skills, at the same level", skill.name);
        else if (renamed)
            report_.list(converted_fate, fmt::format("{} is {} {}", skill.name, rule->name, skill.level.value_or(0)));
        if (renamed || (rule != nullptr && row.specialisation.empty()))
            skill.name.clear();
    }

    [[nodiscard]] Role likely_role() const {
        std::optional<int> driving;
        std::optional<int> fighting;
        for (const Skill& skill : character_.skills) {
            if (skill.id == charioteer_skill)
                driving = skill.level;
            else if (std::ranges::count(rules_.attacks.entries(), skill.id, &AttackRule::skill) > 0)
                fighting = std::max(fighting, skill.level);
        }
        return driving && driving >= fighting ? Role::driver : Role::warrior;
    }

    void report_other_scores() {
        const Number speed = (contents_.score("dx") + contents_.score("ht")) / 4;
        const std::map<std::string_view, Number> usual{
            {"will", contents_.score("iq")}, {"per", contents_.score("iq")}, {"hp", contents_.score("st")},
            {"fp", contents_.score("ht")},   {"basic_speed", speed},         {"basic_move", Number(round_down(speed))}};
        for (const Conversion::Score& score : conversion().scores)
            if (const auto found = usual.find(score.id); found != usual.end() && contents_.scores.contains(score.id) &&
                                                         contents_.score(score.id) != found->second)
                report_.list("Left out, as third edition works them out from the four scores",
                             fmt::format("{} {}", score.name, contents_.score(score.id)));
    }

    const Contents& contents_;
    const Earlier* earlier_;
    const Rules& rules_;
    Report& report_;
    Character character_;
    // The row behind each of the character's skills.
    std::vector<const SkillRow*> skill_rows_;
};

} // namespace

Character character_from(const Contents& contents, const Earlier* earlier, const Rules& rules, Report& report) {
    return CharacterImport(contents, earlier, rules, report).run();
}

} // namespace chariot::gcs
