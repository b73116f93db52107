#include "files/design_reader.hpp"

#include <chariot/io/xml.hpp>

#include "core/batch.hpp"
#include "files/reading_quirks.hpp"
#include "files/saved_fight.hpp"
#include "model/campaign_fields.hpp"
#include "model/portrait.hpp"
#include "rules/own_figures.hpp"
#include "rules/rules_reader.hpp"

namespace chariot {
namespace {

template <class Thing>
void read_element(const XmlElement& element, Thing& thing, const Rules& rules);

template <class Value>
inline constexpr bool is_own_figures = std::is_same_v<Value, RuleValues>;

// Every name that an element of a type may have, and for each of its holders of lists, the names in that.
struct Vocabulary : quirks::OtherNames {
    std::map<std::string_view, std::vector<std::string_view>> holders{};

    template <class Thing>
    void add() {
        const auto note = [](std::vector<std::string_view>& names, std::string_view name) {
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
        };
        each_field<Thing>([&]<class Value>(const ModelField<Thing, Value>& field) {
            if constexpr (is_own_figures<Value>) {
                for (const RuleField* const own : own_fields(*field.entry))
                    note(attributes, own->name);
            } else if constexpr (std::is_same_v<Value, Route>) {
                add<Route>();
            } else if (field.stored != Stored::element) {
                note(attributes, field.name);
            } else if (field.within.empty()) {
                note(children, field.name);
            } else {
                note(children, field.within);
                note(holders[field.within], field.name);
                if (std::is_same_v<Value, std::vector<CrewMember>>)
                    note(holders[field.within], "place");
            }
        });
    }
};

template <class Thing>
const Vocabulary& vocabulary_of() {
    static const Vocabulary known = [] {
        Vocabulary names{quirks::other_names<Thing>()};
        names.add<Thing>();
        return names;
    }();
    return known;
}

// A blank, or "none", means no entry where there need not be one.
Id id_typed(std::string_view typed, RuleKind kind, bool optional, const Rules& rules) {
    if (const Entry* exact = find_entry(rules, kind, typed))
        return exact->id;
    if (optional && (typed.empty() || equal_ignoring_case(typed, "none")))
        return {};
    return resolve_id(rules, kind, typed);
}

template <class Value>
Value value_typed(std::string_view typed, const auto& field, const Rules& rules) {
    if constexpr (is_optional<Value>) {
        return value_typed<typename Value::value_type>(typed, field, rules);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return field.entry ? id_typed(typed, *field.entry, field.written == nullptr, rules) : storable(typed);
    } else if constexpr (std::is_same_v<Value, Uid>) {
        return {storable(typed)};
    } else if constexpr (std::is_same_v<Value, bool>) {
        return parse_flag(typed, field.name);
    } else if constexpr (std::is_enum_v<Value>) {
        return parse_keyword<Value>(typed, field.name);
    } else if constexpr (std::is_same_v<Value, int>) {
        return parse_whole(typed, field.range_for(rules), field.name);
    } else if constexpr (is_amount<Value>) {
        return parse_number(typed, field.range, field.name).template as<Value>();
    } else {
        Value numbers;
        for (const std::string_view each : split(typed, ' '))
            numbers.push_back(parse_whole(each, field.range, field.name));
        return numbers;
    }
}

// "Yes" and "2.50" become "true" and "2.5", so that rows which say the same are equal and save alike.
template <class Rule>
RuleValues read_own_values(const XmlElement& element, RuleKind kind) {
    RuleValues values;
    for (const RuleField* const field : own_fields(kind)) {
        if (auto text = element.read(field->name, [&](std::string_view typed) {
                Rule scratch;
                field->set(scratch, typed, Basis::design);
                return field->get(scratch).value;
            }))
            values.emplace(field->name, std::move(*text));
    }
    return values;
}

void read_bonus(const XmlElement& element, Bonuses& bonuses, BonusHolder holder) {
    element.allow({"to", "amount"});
    element.need("to");
    element.need("amount");
    const Id figure = slug(element.text("to"));
    const Number amount = element.exact<Number>("amount", limits::bonus).value_or(Number());
    element.check([&] { validate_bonus(holder, figure, amount); });
    if (!bonuses.emplace(figure, amount).second)
        element.refuse(fmt::format("there are two bonuses to {}; add them together", in_quotes(figure)));
}

void read_wares(const XmlElement& element, Wares& wares, const Rules& rules) {
    const auto chariot = element.child("chariot");
    const auto animal = element.child("animal");
    if (chariot.has_value() == animal.has_value())
        element.refuse(fmt::format("a {} sells one <chariot> or one <animal>", element.name()));
    if (chariot)
        read_element(*chariot, wares.emplace<Chariot>(), rules);
    else
        read_element(*animal, wares.emplace<Animal>(), rules);
}

void read_crew(const XmlElement& element, std::vector<CrewMember>& crew, const Rules& rules) {
    crew.reserve(std::min(element.size(), limits::crew));
    element.each([&](const XmlElement& child) {
        child.check([&] { validate_crew_size(crew.size() + 1); });
        if (child.is("place"))
            read_element(child, crew.emplace_back().emplace<Place>(), rules);
        else
            read_element(child, std::get<Character>(crew.emplace_back()), rules);
    });
}

// A campaign's chariots do not depend on one another, so many are read on every core.
void read_chariots(const XmlElement& holder, std::string_view name, std::vector<Chariot>& chariots,
                   const Rules& rules) {
    std::vector<XmlElement> elements;
    holder.each(name, [&](XmlElement child) { elements.push_back(std::move(child)); });
    chariots.resize(elements.size());
    for_each_index(elements.size(), chariots_worth_threads,
                   [&](std::size_t at) { read_element(elements[at], chariots[at], rules); });
}

template <class Line>
void read_list(const XmlElement& holder, std::vector<Line>& lines, const auto& field, const Rules& rules) {
    if constexpr (std::is_same_v<Line, CrewMember>) {
        read_crew(holder, lines, rules);
    } else {
        lines.reserve(holder.count(field.name,
                                   field.range.most > 0 ? static_cast<std::size_t>(field.range.most) : holder.size()));
        if constexpr (std::is_same_v<Line, Chariot>)
            return read_chariots(holder, field.name, lines, rules);
        holder.each(field.name, [&](const XmlElement& child) {
            if constexpr (std::is_same_v<Line, std::string>)
                lines.push_back(child.content());
            else
                read_element(child, lines.emplace_back(), rules);
            if constexpr (requires { quirks::added(child, lines, rules); })
                quirks::added(child, lines, rules);
        });
    }
}

template <class Value>
inline constexpr bool is_plain_value =
    std::is_same_v<Value, std::string> || std::is_same_v<Value, Uid> || std::is_arithmetic_v<Value> ||
    std::is_enum_v<Value> || is_amount<Value> || std::is_same_v<Value, std::vector<int>>;
template <class Value>
inline constexpr bool is_plain_value<std::optional<Value>> = is_plain_value<Value>;

// Reads the fields of one element in the order of its table, so its house rules are in force for those after them.
class ElementReader {
public:
    ElementReader(const XmlElement& element, const Rules& rules)
        : element_(element), rules_(&rules), unread_(element.attribute_count()) {}

    template <class Thing>
    void read_fields(Thing& thing) {
        each_field<Thing>([&]<class Value>(const ModelField<Thing, Value>& field) {
            if (field.required)
                element_.need(field.name);
            if constexpr (is_plain_value<Value>)
                read_value(thing.*field.member, field);
            else if (element_.size() > 0 || field.stored == Stored::inlined || std::is_same_v<Value, Wares>)
                read_part(thing.*field.member, field);
        });
    }

    [[nodiscard]] const Rules& rules() const { return *rules_; }

private:
    template <class Thing, class Value>
    void read_value(Value& value, const ModelField<Thing, Value>& field) {
        if (field.stored == Stored::attribute && unread_ > 0) {
            if (auto typed = element_.read(
                    field.name, [&](std::string_view text) { return value_typed<Value>(text, field, *rules_); })) {
                value = std::move(*typed);
                --unread_;
            }
        } else if constexpr (std::is_same_v<Value, std::string>) {
            if (field.stored == Stored::element)
                value = child_text(element_, field.name);
        }
    }

    template <class Thing, class Value>
    void read_part(Value& value, const ModelField<Thing, Value>& field) {
        if constexpr (is_own_figures<Value>) {
            using Rule = std::conditional_t<
                std::is_same_v<Thing, Item>, ItemRule,
                std::conditional_t<std::is_same_v<Thing, Trait>, TraitRule,
                                   std::conditional_t<std::is_same_v<Thing, Skill>, SkillRule, AttackRule>>>;
            if (unread_ > 0)
                value = read_own_values<Rule>(element_, *field.entry);
        } else if constexpr (std::is_same_v<Value, Bonuses>) {
            constexpr BonusHolder holder = std::is_same_v<Thing, Character> ? BonusHolder::character
                                           : std::is_same_v<Thing, Animal>  ? BonusHolder::animal
                                                                            : BonusHolder::attack;
            static_cast<void>(element_.count(field.name, limits::lines));
            element_.each(field.name, [&](const XmlElement& child) { read_bonus(child, value, holder); });
        } else if constexpr (std::is_same_v<Value, Route>) {
            read_fields(value);
        } else if constexpr (std::is_same_v<Value, Wares>) {
            read_wares(element_, value, *rules_);
        } else if constexpr (is_list<Value> && !std::is_same_v<Value, HouseRules>) {
            if (field.within.empty()) {
                read_list(element_, value, field, *rules_);
            } else if (const auto holder = element_.child(field.within)) {
                holder->allow({}, vocabulary_of<Thing>().holders.at(field.within));
                read_list(*holder, value, field, *rules_);
            }
        } else if (const auto child = element_.child(field.name)) {
            read_child(*child, value);
        }
    }

    template <class Value>
    void read_child(const XmlElement& child, Value& value) {
        if constexpr (std::is_same_v<Value, HouseRules>) {
            own_rules_ = std::make_unique<Rules>(*rules_);
            value = read_house_rules(child, *own_rules_);
            rules_ = own_rules_.get();
        } else if constexpr (std::is_same_v<Value, SavedFight>) {
            value = fight::read_fight(child, *rules_);
        } else if constexpr (std::is_same_v<Value, SharedPicture>) {
            child.check([&] {
                if (std::string text = padded_base64(child.content(), "picture"); !text.empty())
                    value.base64 = std::make_shared<const std::string>(std::move(text));
            });
        } else if constexpr (is_optional<Value>) {
            read_element(child, value.emplace(), *rules_);
        } else {
            read_element(child, value, *rules_);
        }
    }

    const XmlElement& element_;
    const Rules* rules_;
    std::unique_ptr<Rules> own_rules_;
    /// Most rows have an attribute or two, and there is no need to look for the rest.
    std::size_t unread_;
};

template <class Thing>
void read_element(const XmlElement& element, Thing& thing, const Rules& rules) {
    element.allow(vocabulary_of<Thing>().attributes, vocabulary_of<Thing>().children);
    if constexpr (requires { quirks::start(element, thing, rules); })
        quirks::start(element, thing, rules);
    ElementReader reader(element, rules);
    reader.read_fields(thing);
    if constexpr (requires { quirks::finish(element, thing, rules); })
        quirks::finish(element, thing, reader.rules());
    if constexpr (std::is_same_v<Thing, Character>)
        element.check([&] { validate_mount_count(thing); });
}

} // namespace

void check_version(const XmlElement& element, bool required) {
    if (required && !element.has("version"))
        element.refuse(fmt::format("<{}> does not say its format; add version=\"{}\"", element.name(), format_version));
    if (const int version = element.whole("version", {1, 1'000'000'000}).value_or(1); version > format_version)
        element.refuse(fmt::format("this file is format version {}, and this Chariot reads up to version {}; open it "
                                   "with a newer Chariot",
                                   version, format_version));
}

Edition read_edition(const XmlElement& root) {
    return root.choice<Edition>("edition").value_or(Edition::third);
}

std::string child_text(const XmlElement& element, std::string_view name) {
    const auto child = element.child(name);
    return child ? child->content() : std::string();
}

template <class Thing>
Thing read_design(const XmlElement& element, const Rules& rules) {
    Thing thing;
    read_element(element, thing, rules);
    return thing;
}

template Campaign read_design(const XmlElement&, const Rules&);
template Backdrop read_design(const XmlElement&, const Rules&);
template Chariot read_design(const XmlElement&, const Rules&);
template Animal read_design(const XmlElement&, const Rules&);
template Character read_design(const XmlElement&, const Rules&);

} // namespace chariot
