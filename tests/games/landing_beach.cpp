#include "games/landing_beach.hpp"

#include "games/landing/shock.hpp"

#include <cmath>

namespace chariot::games::landing::trial {
namespace {

std::shared_ptr<Charts> usual_charts(std::vector<std::string> switches) {
    Setup setup = usual_setup(scenario());
    setup.switches = std::move(switches);
    // The rules are tried on the usual profiles, so that the ready-made forces can be tuned freely.
    for (Force& force : setup.forces) {
        std::erase_if(force.profiles,
                      [](const Profile& each) { return each.name == "Fir Band" || each.name == "Box Band"; });
        for (Profile& profile : force.profiles)
            if (profile.kind != "skirmishers")
                profile.figures = scenario().book.usual_profile(profile.kind).figures;
    }
    return std::make_shared<Charts>(scenario().book, setup);
}

} // namespace

Beach::Beach(std::vector<std::string> switches)
    : charts(usual_charts(std::move(switches))), battle(deployed(scenario().book, charts)) {
    charts->catapult_shots = 0;
    for (Hex hex = 0; Counter & counter : battle.counters)
        if (counter.side() == britain && counter.in_field())
            battle.place(counter, hex++, facing_south);
    battle.alarm = true;
    battle.roused = true;
    orders(rome);
}

Counter& Beach::operator[](std::string_view name) {
    const auto found = std::ranges::find(battle.counters, name, &Counter::name);
    if (found == battle.counters.end())
        throw std::logic_error("no counter is called " + std::string(name));
    return *found;
}

Card& Beach::card(std::string_view name) {
    return charts->cards.at(static_cast<std::size_t>((*this)[name].id));
}

std::string Beach::where(std::string_view name) {
    return (*this)[name].status == CounterState::lost ? "lost" : battle.shore().name((*this)[name].hex);
}

Beach& Beach::put(std::string_view name, std::string_view hex, std::optional<int> facing) {
    Counter& counter = (*this)[name];
    if (counter.aboard())
        counter.carrier = nobody;
    battle.place(counter, battle.shore().named(hex), facing.value_or(counter.facing));
    return *this;
}

Beach& Beach::afoot(std::string_view name, std::string_view hex) {
    (*this)[name].carrier = nobody;
    return put(name, hex);
}

Beach& Beach::orders(int side) {
    begin_phase(battle, side, log);
    return *this;
}

Beach& Beach::shocks(int side) {
    orders(side).battle.stage = Stage::shock;
    return *this;
}

Beach& Beach::open_fire() {
    charts->catapult_shots = scenario().book.constant("catapult-shots");
    return *this;
}

std::optional<Choice> Beach::find(Act act, std::string_view name, std::string_view object) {
    const int piece = (*this)[name].id;
    int wanted = nobody;
    if (!object.empty())
        wanted = act == Act::move || act == Act::dismount || act == Act::withdraw ? battle.shore().named(object)
                                                                                  : (*this)[object].id;
    for (const Choice& choice : legal_choices(battle))
        if (act_of(choice) == act && choice.piece == piece && (object.empty() || choice.a == wanted))
            return choice;
    return std::nullopt;
}

Beach& Beach::act(Act act, std::string_view name, std::string_view object, const std::vector<int>& dice) {
    const auto choice = find(act, name, object);
    if (!choice)
        throw std::logic_error(fmt::format("{} may not do act {} to {}", name, static_cast<int>(act), object));
    return play(*choice, dice);
}

Beach& Beach::end(const std::vector<int>& dice) {
    return play(choice_to(Act::end), dice);
}

std::vector<int> Beach::odds(Act act, std::string_view name, std::string_view object) {
    std::vector<int> percents;
    for (const Risk& risk : Landing(battle).offer(find(act, name, object).value()).risks)
        percents.push_back(static_cast<int>(std::lround(risk.chance * 100)));
    return percents;
}

Act Beach::computer_acts(const std::vector<int>& dice) {
    const Choice choice = Landing(battle).shortlist().front();
    play(choice, dice);
    return act_of(choice);
}

int Beach::column(std::string_view attacker, std::string_view defender) {
    return clash(battle, (*this)[attacker], (*this)[defender]).column;
}

Beach& Beach::play(const Choice& choice, const std::vector<int>& dice) {
    Landing game(battle);
    Cup cup = Cup::loaded(dice);
    game.apply(choice, cup, log);
    battle = game.battle();
    if (cup.thrown() != std::ssize(dice) || !game.fault().empty())
        throw std::logic_error(fmt::format("{} of {} dice were thrown. {}", cup.thrown(), dice.size(), game.fault()));
    return *this;
}

} // namespace chariot::games::landing::trial
