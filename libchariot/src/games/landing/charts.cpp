#include "games/landing/charts.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

namespace chariot::games::landing {
namespace {

template <class Enum>
Enum chart_word(std::string_view cell) {
    const auto& words = Keywords<Enum>::words;
    const auto* const found = std::ranges::find(words, slug(cell));
    if (found == words.end())
        refuse("the landing's tables have no place for {}", in_quotes(cell));
    return static_cast<Enum>(found - words.begin());
}

std::vector<int> chart_digits(std::string_view cell) {
    std::vector<int> digits;
    for (const std::string_view digit : split(cell, ' '))
        digits.push_back(parse_whole(digit, {0, die_faces - 1}, "a table's figure"));
    return digits;
}

template <class Read>
void read_rows(const Table& table, Read read) {
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        read(table.rows[row], [&](std::size_t column) { return table.whole(row, column); });
}

void read_charts(const Book& book, Charts& charts) {
    for (const char* id : {"land", "water"})
        read_rows(book.table(id), [&](const auto& cells, auto whole) {
            charts.goings.at(std::to_underlying(chart_word<Terrain>(cells[0]))) = {whole(1), whole(2), whole(3)};
        });
    read_rows(book.table("missiles"), [&](const auto& cells, auto whole) {
        charts.weapons.at(std::to_underlying(chart_word<Missile>(cells[0]))) = {
            chart_digits(cells[1]), cells[2] == "never" ? die_faces : whole(2)};
    });
    read_rows(book.table("columns"), [&](const auto& cells, auto whole) {
        charts.columns[{chart_word<Arm>(cells[0]), chart_word<Arm>(cells[1])}] = {whole(2), whole(3), whole(4)};
    });
    read_rows(book.table("shifts"), [&](const auto& cells, auto whole) {
        const auto lower = chart_word<Terrain>(cells[0]);
        const auto higher = chart_word<Terrain>(cells[1]);
        charts.shifts[{higher, lower}] = whole(2);
        charts.shifts[{lower, higher}] = -whole(2);
    });
    for (const auto& cells : book.table("results").rows)
        charts.results.push_back({chart_digits(cells[1]), chart_digits(cells[2])});
}

void add_cards(const Profile& profile, int side, std::vector<Card>& cards) {
    Card card{.name = profile.name, .arm = chart_word<Arm>(profile.kind), .side = side, .ma = profile["ma"]};
    if (card.arm == Arm::galley) {
        card.missile = Missile::catapult;
        card.berths = profile["berths"];
        card.shallow_draught = profile["shallow-draught"] != 0;
        cards.push_back(card);
        return;
    }
    if (card.arm == Arm::chariot) {
        card.likeness = profile.likeness;
        cards.push_back(card);
        card = {.name = profile.name + " crew", .arm = Arm::crew, .side = side, .ma = profile["foot-ma"]};
    }
    card.tq = profile["tq"];
    card.size = profile["size"];
    if (card.arm == Arm::skirmishers)
        card.missile = profile["slings"] != 0 ? Missile::sling : Missile::bow;
    else if (card.arm == Arm::crew || profile["javelins"] != 0)
        card.missile = Missile::javelin;
    cards.push_back(card);
}

} // namespace

Charts::Charts(const Book& book, const Setup& setup)
    : shore(book.table("map")), hits_in_every_hex(setup.flipped("every-hex")),
      wader_modifier(book.constant("wader-modifier") * (setup.flipped("wader-cover") ? 1 : -1)),
      skirmisher_modifier(book.constant("skirmisher-modifier")), woods_modifier(book.constant("woods-modifier")),
      chariot_woods_mp(book.constant("chariot-woods-mp")), stoppage(book.constant("stoppage")),
      catapult_shots(book.constant("catapult-shots")), harassing_range(book.constant("harassing-range")),
      second_move_hits(book.constant("second-move-hits")), recovered_hits(book.constant("recovered-hits")),
      rout_hexes(book.constant("rout-hexes")), rally_bonus(book.constant("rally-bonus")),
      rallied_percent(book.constant("rallied-percent")), superior_attacker(book.constant("superior-attacker")),
      superior_defender(book.constant("superior-defender")), skirmisher_hits(book.constant("skirmisher-hits")),
      withdrawal_hexes(book.constant("withdrawal-hexes")), cohorts_ashore(book.constant("cohorts-ashore")),
      turns(book.constant("turns")) {
    read_charts(book, *this);
    for (int side = 0; Army & each : armies) {
        const Force& force = setup.forces.at(static_cast<std::size_t>(side));
        each.name = force.name;
        int quality = 0;
        for (const Profile& profile : force.profiles) {
            if (profile.kind == "commander")
                command_range = profile["range"];
            if (profile.figures.contains("initiative")) {
                each.leader = profile.name;
                each.initiative = profile["initiative"];
            } else {
                add_cards(profile, side, cards);
                quality += cards.back().tq;
            }
        }
        each.breaking_point = (quality * book.constant("breaking-percent") + 99) / 100;
        ++side;
    }
}

} // namespace chariot::games::landing
