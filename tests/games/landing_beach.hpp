#pragma once

#include "games/landing/landing.hpp"
#include "games/landing/scenario.hpp"

namespace chariot::games::landing::trial {

/// A position set up by hand. Rows 1 to 8 are land, 9 is beach, 10 and 11 shallow, 12 moderate, 13 and 14 deep.
/// It starts with the Romans aboard and holding their fire, and the Britons roused, far off in row 1.
class Beach {
public:
    explicit Beach(std::vector<std::string> switches = {});

    [[nodiscard]] Counter& operator[](std::string_view name);
    /// What is printed on a counter, to change it.
    [[nodiscard]] Card& card(std::string_view name);
    /// The name of a counter's hex, or "lost".
    [[nodiscard]] std::string where(std::string_view name);

    /// Stands a counter in a hex: a Roman off its galley, a crew in its chariot.
    Beach& put(std::string_view name, std::string_view hex, std::optional<int> facing = {});
    /// Stands a crew in a hex, and leaves its chariot where it is.
    Beach& afoot(std::string_view name, std::string_view hex);
    Beach& orders(int side);
    Beach& shocks(int side);
    /// Lets the fleet shoot, from the next phase.
    Beach& open_fire();

    /// `object` names a hex or a counter, as the act needs. What the present order allows comes first.
    [[nodiscard]] std::optional<Choice> find(Act act, std::string_view name, std::string_view object = {});
    [[nodiscard]] bool can(Act act, std::string_view name, std::string_view object = {}) {
        return find(act, name, object).has_value();
    }
    /// Throws unless the choice is legal, uses up exactly these dice and leaves a sound position.
    Beach& act(Act act, std::string_view name, std::string_view object = {}, const std::vector<int>& dice = {});
    Beach& end(const std::vector<int>& dice = {});
    /// Takes the computer's choice for the side to move, and says what it was.
    Act computer_acts(const std::vector<int>& dice = {});
    /// The risks that the choice is offered with, in whole percent.
    [[nodiscard]] std::vector<int> odds(Act act, std::string_view name, std::string_view object = {});
    /// The shock column that one unit would attack another on.
    [[nodiscard]] int column(std::string_view attacker, std::string_view defender);

    std::shared_ptr<Charts> charts;
    Battle battle;
    Log log;

private:
    Beach& play(const Choice& choice, const std::vector<int>& dice);
};

} // namespace chariot::games::landing::trial
