#include "files/format_needed.hpp"

#include <chariot/io/xml.hpp>

#include "rules/first_format.hpp"
#include "rules/keywords.hpp"
#include "rules/overlay.hpp"
#include "rules/rule_field.hpp"

#include <set>

namespace chariot {
namespace {

std::optional<RuleKind> kind_called(std::string_view name) {
    const auto& words = Keywords<RuleKind>::words;
    const auto* const found = std::ranges::find(words, name);
    return found == words.end() ? std::nullopt : std::optional(static_cast<RuleKind>(found - words.begin()));
}

// The entries that house rules have made, here and further out.
class Scope {
public:
    Scope(pugi::xml_node house_rules, const Scope* outer) : outer_(outer) {
        for (const pugi::xml_node rule : house_rules.children()) {
            if (const auto kind = kind_called(rule.name()); kind && !rule.attribute("new").empty())
                made_.insert({*kind, rule.attribute("id").value()});
            if (std::string_view(rule.attribute("levelled").value()) == "true")
                levelled_.emplace(rule.attribute("id").value());
        }
    }

    [[nodiscard]] bool knows(RuleKind kind, std::string_view id) const {
        return id.empty() || first_format::has_entry(kind, id) || made_.contains({kind, Id(id)}) ||
               (outer_ != nullptr && outer_->knows(kind, id));
    }

    // Toughness had no levels, unless a house rule gave it some.
    [[nodiscard]] bool allows_level(const Id& trait, std::string_view level) const {
        return level != "0" && (level.empty() || trait != "toughness" || levelled_.contains(trait) ||
                                (outer_ != nullptr && outer_->allows_level(trait, level)));
    }

private:
    const Scope* outer_;
    std::set<RuleKey> made_;
    std::set<Id> levelled_;
};

bool rule_fits(pugi::xml_node rule, const Scope& scope) {
    const auto knows_skills = [&](const char* list) {
        return std::ranges::all_of(parse_defaults(rule.attribute(list).value(), list), [&](const SkillDefault& each) {
            return first_format::allows("skill", true, "attribute", each.from) ||
                   scope.knows(RuleKind::skill, each.from);
        });
    };
    const std::string_view name = rule.name();
    if (name == "skill")
        return knows_skills("defaults") && knows_skills("routine") &&
               scope.knows(RuleKind::skill, rule.attribute("needs").value());
    return (name != "attack" && name != "trait") || (scope.knows(RuleKind::skill, rule.attribute("skill").value()) &&
                                                     scope.knows(RuleKind::item, rule.attribute("item").value()));
}

bool fits_first_format(pugi::xml_node element, bool is_rule, const Scope& outer) {
    const std::string_view name = element.name();
    // A reader skips the figures of an XML sheet.
    if (name == "derived" || element.type() != pugi::node_element)
        return true;
    constexpr auto later = std::to_array<std::string_view>(
        {"spell", "technique", "bonus", "portrait", "fight", "journey", "ledger", "merged", "sent", "asked"});
    if (std::ranges::count(later, name) > 0 || (name == "attack" && !is_rule))
        return false;
    const bool holds_rules = name == "house-rules";
    const pugi::xml_node rules =
        holds_rules && element.parent() == element.root() ? element : element.child("house-rules");
    const std::optional<Scope> own = rules.empty() ? std::nullopt : std::optional(Scope(rules, &outer));
    const Scope& scope = own ? *own : outer;

    for (const pugi::xml_attribute attribute : element.attributes())
        if (std::string_view(attribute.name()) == "edition" ||
            !first_format::allows(name, is_rule, attribute.name(), attribute.value()))
            return false;
    const char* const id = element.attribute("id").value();
    if (const auto kind = kind_called(name); kind && !scope.knows(*kind, id))
        return false;
    if (is_rule ? !rule_fits(element, scope)
                : name == "trait" && !scope.allows_level(id, element.attribute("level").value()))
        return false;
    return std::all_of(element.begin(), element.end(),
                       [&](pugi::xml_node child) { return fits_first_format(child, holds_rules, scope); });
}

} // namespace

int format_needed(pugi::xml_node root) {
    const Scope none({}, nullptr);
    const auto fits = [&](pugi::xpath_node design) { return fits_first_format(design.node(), false, none); };
    // Nothing in a game or a force has changed, but for the designs that it holds, and cutting in.
    const std::string_view name = root.name();
    const bool old =
        name == "game" || name == "force" ? std::ranges::all_of(root.select_nodes(".//design"), fits) : fits(root);
    const bool cuts_in =
        name == "game" && !root.select_node("self::game[@scenario='arena']/move[@c > 1]").node().empty();
    return old && !cuts_in ? 1 : format_version;
}

} // namespace chariot
