#include "stats/conversion_table.hpp"

#include "core/embedded.hpp"
#include "core/format.hpp"
#include "core/xml_element.hpp"
#include "rules/own_figures.hpp"
#include "stats/formulas.hpp"

#include <cmath>

namespace chariot::editions {
namespace {

struct Table {
    /// In the order of Edition.
    std::vector<std::array<int, 2>> strengths;
    std::map<int, int> pd_by_dr;
    std::vector<Gift> gifts;
};

const Table& table() {
    static const Table read = [] {
        constexpr std::string_view path = "editions.xml";
        const XmlSource source(embedded_file(path), path);
        Table made;
        XmlElement(source).each([&](const XmlElement& row) {
            const auto whole = [&](std::string_view name) { return row.whole(name, {0, 100}).value_or(0); };
            if (row.is("strength"))
                made.strengths.push_back({whole("third"), whole("fourth")});
            else if (row.is("armour"))
                made.pd_by_dr.emplace(whole("dr"), whole("pd"));
            else
                made.gifts.push_back({row.text("trait"), row.text("brings"), whole("level")});
        });
        return made;
    }();
    return read;
}

// A rule's attributes, as numbers.
class Values {
public:
    Values(RuleValues& values, RuleKind kind, const Entry* rule)
        : values_(values), schema_(schema_of(kind)), rule_(rule != nullptr ? *rule : blank_entry(kind)) {}

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }

    [[nodiscard]] std::string text(std::string_view name) const {
        return has(name) ? values_.find(name)->second : schema_.field(name)->get(rule_).value;
    }

    [[nodiscard]] Number number(std::string_view name) const {
        return parse_number(text(name), {-1'000'000, 1'000'000}, name);
    }
    [[nodiscard]] int whole(std::string_view name) const { return round_down(number(name)); }

    void set(std::string_view name, Number value) {
        const Range range = schema_.field(name)->range;
        values_.insert_or_assign(std::string(name),
                                 decimal(std::clamp(value, Number(range.least), Number(range.most))));
    }

private:
    RuleValues& values_;
    const RuleSchema& schema_;
    const Entry& rule_;
};

// Third edition's Move is top speed, which is twice Basic Move for all but the odd breed.
void convert_breed(Values& breed, Edition to) {
    if (breed.has("st"))
        breed.set("st", Number(animal_st(breed.whole("st"), to)));
    if (!breed.has("move"))
        return;
    if (to == Edition::fourth) {
        breed.set("move", Number(nearest(breed.number("move") / 2)));
        breed.set("enhanced-move", Number(1));
    } else {
        breed.set("move", Number(round_down(breed.number("move") * stride_of(breed.number("enhanced-move")))));
    }
}

void convert_armour(Values& armour, bool shield, Edition to) {
    if (shield && armour.has(to == Edition::third ? "db" : "pd"))
        to == Edition::third ? armour.set("pd", armour.number("db") + Number(1))
                             : armour.set("db", armour.number("pd") - Number(1));
    else if (to == Edition::third && armour.has("dr"))
        armour.set("pd", Number(pd_for(armour.whole("dr"))));
}

} // namespace

int animal_st(int st, Edition to) {
    const auto wanted = static_cast<std::size_t>(to);
    const std::size_t given = 1 - wanted;
    const auto& rows = table().strengths;
    const auto above = std::ranges::find_if(rows, [&](const auto& row) { return row.at(given) >= st; });
    const std::array<int, 2> low = above != rows.begin() && above != rows.end() ? *(above - 1) : std::array<int, 2>{};
    const std::array<int, 2> high = above == rows.end() ? rows.back() : *above;
    return std::max(nearest(Number(low.at(wanted)) + (Number(st - low.at(given)) * (high.at(wanted) - low.at(wanted)) /
                                                      (high.at(given) - low.at(given)))),
                    1);
}

int pd_for(int dr) {
    const auto above = table().pd_by_dr.upper_bound(dr);
    return above == table().pd_by_dr.begin() ? 0 : std::prev(above)->second;
}

std::span<const Gift> gifts() {
    return table().gifts;
}

void convert_values(RuleValues& values, RuleKind kind, const Entry* rule, Edition to) {
    Values figures(values, kind, rule);
    const bool to_fourth = to == Edition::fourth;
    if (kind == RuleKind::animal) {
        convert_breed(figures, to);
    } else if (kind == RuleKind::harness && figures.has("factor")) {
        // Lift goes as the square of ST.
        const double factor = figures.number("factor").to_double();
        figures.set("factor",
                    Number(static_cast<int>(std::lround(100 * (to_fourth ? factor * factor : std::sqrt(factor))))) /
                        100);
    } else if ((kind == RuleKind::fitting || kind == RuleKind::fault) && figures.has("move")) {
        const int move = figures.whole("move");
        figures.set("move", Number(to_fourth ? (move / 2) + (move % 2) : move * 2));
    } else if (kind == RuleKind::item || kind == RuleKind::barding || kind == RuleKind::material) {
        convert_armour(figures, kind == RuleKind::item && figures.text("covers") == keyword(Coverage::shield), to);
    }
    std::erase_if(values, [&](const auto& value) { return !schema_of(kind).field(value.first)->counts_in(to); });
}

} // namespace chariot::editions
