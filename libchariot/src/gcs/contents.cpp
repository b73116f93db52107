#include "gcs/contents.hpp"

#include "core/foreign_files.hpp"
#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "core/xml_source.hpp"
#include "gcs/values.hpp"
#include "rules/keywords.hpp"

#include <nlohmann/json.hpp>

namespace chariot::gcs {
namespace {

constexpr std::string_view resave_advice = "re-save it in an older GCS, one that still opens it";

void refuse_other_formats(std::string_view bytes) {
    if (bytes.size() > max_file_bytes)
        refuse("{}", file_too_large);
    const std::string_view start = trimmed(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    if (start.empty())
        refuse("the file is empty");
    if (const auto kind = start.starts_with('{') ? std::nullopt : kind_of_file(bytes))
        refuse("{}", advice_on(*kind));
    if (start.starts_with('<'))
        refuse("this is not JSON; if it is in GCS's old XML format, {}", resave_advice);
}

void check_root(const Node& root) {
    const std::string type = text_of(field(root, "type"));
    if (root.contains("rows"))
        refuse("this is a GCS library list, not a character; choose a character sheet");
    if (!type.empty() && !equal_ignoring_case(type, "character"))
        refuse("this is a GCS {}, not a character; choose a character sheet", in_quotes(type));
    const std::optional<Number> version = number_of(field(root, "version"), "the version");
    if (!version)
        refuse("this is not a GCS character, as it has no version");
    if (*version < Number(2))
        refuse("this is version {} of GCS's format, which GCS itself no longer opens; {}", *version, resave_advice);
    if (*version > Number(5))
        refuse("this is version {} of GCS's format, and the newest that can be read here is 5", *version);
}

// Fills each @Key@ from the row's replacements.
std::string row_text(const Node& row, const Node& value) {
    std::string text = text_of(value);
    const Node& replacements = field(row, "replacements");
    std::string filled;
    std::size_t done = 0;
    for (std::size_t open = text.find('@'); open != std::string::npos;) {
        const std::size_t close = text.find('@', open + 1);
        const Node& with = field(replacements, text.substr(open + 1, close - open - 1).c_str());
        if (close == std::string::npos || with.is_null() || filled.size() > 10'000) {
            open = close;
            continue;
        }
        filled += text.substr(done, open - done) + text_of(with);
        done = close + 1;
        open = text.find('@', done);
    }
    return storable(filled + text.substr(done));
}

std::string row_name(const Node& row) {
    const std::string name = row_text(row, field(row, {"name", "description"}));
    return name.empty() ? "Unnamed" : name;
}

bool is_disabled(const Node& row) {
    const Node& flag = field(row, "disabled");
    return flag.is_boolean() ? flag.get<bool>() : equal_ignoring_case(text_of(flag), "true");
}

// An empty container has no children to know it by. In version 5 its id starts with a capital.
bool is_container(const Node& row) {
    const std::string id = text_of(field(row, "id"));
    return row.contains("children") || text_of(field(row, "type")).ends_with("container") ||
           (id.size() == 17 && std::string_view("TSPEN").contains(id.front()));
}

std::string trait_variety(const Node& row) {
    std::vector<std::string> names;
    if (const Node& modifiers = field(row, "modifiers"); modifiers.is_array())
        for (const Node& modifier : modifiers)
            if (!is_disabled(modifier))
                names.push_back(row_text(row, field(modifier, "name")));
    return names.size() == 1 && field(row, {"base_points", "points_per_level"}).is_null() ? names.front() : "";
}

class ContentsReader {
public:
    Contents read(const Node& root) {
        read_profile(field(root, "profile"));
        read_scores(field(root, "attributes"));
        read_traits(field(root, {"traits", "advantages"}));
        read_skills(field(root, "skills"));
        read_skills(field(root, "spells"));
        read_items(field(root, "equipment"), Number(1));
        read_notes(field(root, "notes"));
        for (const Node* row : rows_of(field(root, "other_equipment")))
            contents_.stored.push_back(row_name(*row));
        contents_.own_xml = text_of(field(field(field(root, "third_party"), "chariot"), "xml"));
        return std::move(contents_);
    }

private:
    std::vector<const Node*> rows_of(const Node& list) {
        std::vector<const Node*> rows;
        for (const Node& row : list) {
            if (!list.is_array() || !row.is_object())
                refuse("this is not laid out as a GCS character: it has a JSON {} where a row should be",
                       row.type_name());
            if (is_disabled(row))
                contents_.disabled.push_back(row_name(row));
            else
                rows.push_back(&row);
        }
        return rows;
    }

    void read_profile(const Node& profile) {
        contents_.name = text_of(field(profile, "name"));
        // Players type anything here, and nothing else hangs on it.
        if (const auto weight = attempt([&] { return weight_of(field(profile, "weight"), "weight"); }))
            contents_.weight = *weight;
        else
            contents_.odd_weight = text_of(field(profile, "weight"));
        for (const char* const key : {"title", "organization", "religion", "gender", "age", "birthday", "height",
                                      "eyes", "hair", "skin", "handedness", "portrait"})
            if (profile.contains(key))
                contents_.personal.emplace_back(key);
    }

    void read_scores(const Node& list) {
        for (const Node* row : rows_of(list)) {
            std::string id = slug(text_of(field(*row, "attr_id")));
            std::ranges::replace(id, '-', '_');
            // A value of zero is left out, which is not the same as one that is null.
            if (const Node& calc = field(*row, "calc");
                calc.is_object() && !(calc.contains("value") && calc["value"].is_null()))
                contents_.scores[id] = number_of(field(calc, "value"), "the score " + in_quotes(id)).value_or(Number());
            if (id == "hp")
                contents_.hp_lost = round_down(number_of(field(*row, "damage"), "the HP lost").value_or(Number()));
        }
        for (const Attribute attribute : all_attributes)
            if (!contents_.scores.contains(keyword(attribute)))
                refuse("it has no worked-out {}; if it is a character and not a template, save it again from GCS",
                       abbreviation(attribute));
    }

    void read_traits(const Node& list) {
        for (const Node* row : rows_of(list)) {
            const std::string name = row_name(*row);
            if (is_container(*row)) {
                contents_.trait_groups.push_back(name);
                read_traits(field(*row, "children"));
                continue;
            }
            const auto figure = [&](const Node& value, const char* what) {
                return number_of(value, fmt::format("the {} of {}", what, in_quotes(name))).value_or(Number());
            };
            contents_.traits.push_back({text_of(field(*row, "id")), name, trait_variety(*row),
                                        figure(field(*row, "levels"), "level"),
                                        figure(field(field(*row, "calc"), "points"), "cost").as<Points>()});
        }
    }

    void read_skills(const Node& list) {
        for (const Node* row : rows_of(list)) {
            if (is_container(*row)) {
                read_skills(field(*row, "children"));
                continue;
            }
            const std::string name = row_name(*row);
            const Node& level = field(field(*row, "calc"), "level");
            // Some versions mark an unusable skill with the lowest number there is.
            const bool unusable = text_of(level).starts_with('-');
            contents_.skills.push_back(
                {text_of(field(*row, "id")), name, row_text(*row, field(*row, "specialization")),
                 text_of(field(*row, "difficulty")),
                 unusable ? std::nullopt : number_of(level, "the level of " + in_quotes(name)).transform(round_down)});
        }
    }

    // Returns what the rows add to the totals of the container that they are in.
    ItemRow read_items(const Node& list, Number containers) {
        ItemRow sum;
        for (const Node* row : rows_of(list)) {
            ItemRow item{text_of(field(*row, "id")), row_name(*row), {}, {}, {}};
            const std::string of = " of " + in_quotes(item.name);
            const Node& calc = field(*row, "calc");
            const auto price = number_of(field(calc, "extended_value"), "the price" + of);
            const auto weight = weight_of(field(calc, "extended_weight"), "the weight" + of);
            // A quantity of zero is left out, but so is that of a container in old files.
            const bool none = calc.is_object() && price.value_or(Number()) == Number() &&
                              weight.value_or(Weight()) == Weight() && !is_container(*row);
            const Number quantity =
                number_of(field(*row, "quantity"), "the quantity" + of).value_or(Number(none ? 0 : 1));
            item.quantity = quantity * containers;

            const std::size_t place = contents_.items.size();
            contents_.items.emplace_back();
            const ItemRow inside = read_items(field(*row, "children"), item.quantity);
            if (quantity > Number()) {
                item.price = price ? (price->as<Money>() / quantity) - inside.price
                                   : number_of(field(*row, {"base_value", "value"}), "the price" + of)
                                         .value_or(Number())
                                         .as<Money>();
                item.weight =
                    weight ? (*weight / quantity) - inside.weight
                           : weight_of(field(*row, {"base_weight", "weight"}), "the weight" + of).value_or(Weight());
                sum.price += (item.price + inside.price) * quantity;
                sum.weight += (item.weight + inside.weight) * quantity;
            }
            contents_.items[place] = std::move(item);
        }
        return sum;
    }

    void read_notes(const Node& list) {
        for (const Node* row : rows_of(list)) {
            append(contents_.notes, row_text(*row, field(*row, {"markdown", "text", "local_notes", "notes"})), "\n");
            read_notes(field(*row, "children"));
        }
    }

    Contents contents_;
};

} // namespace

Number Contents::score(std::string_view id) const {
    const auto found = scores.find(id);
    return found == scores.end() ? Number() : found->second;
}

Contents read_contents(std::string_view bytes) {
    refuse_other_formats(bytes);
    const Node root = parse_json(bytes);
    check_root(root);
    return ContentsReader().read(root);
}

} // namespace chariot::gcs
