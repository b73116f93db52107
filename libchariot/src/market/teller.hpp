#pragma once

#include "market/wares.hpp"

namespace chariot::market {

/// Writes a listing's words, using none that the rest of its market has while there are others.
class Teller {
public:
    /// `rules` and `random` must outlive this.
    Teller(const Market& market, const Rules& rules, Random& random);

    /// Gives the wares, and each animal of a team, a name that nothing else in the market has.
    void name(Wares& wares);
    [[nodiscard]] std::string history(const Draft& draft, Money price);
    [[nodiscard]] std::string pitch(const Wares& wares);
    [[nodiscard]] std::string hook(const Draft& draft);

private:
    [[nodiscard]] Lines unsaid(const Lines& lines) const;
    [[nodiscard]] std::string say(const Lines& lines);
    [[nodiscard]] std::string fresh_name(const std::string& list);
    [[nodiscard]] std::string owner_name(const Wares& wares, std::size_t owner) const;
    [[nodiscard]] Lines boasts(const Wares& wares);

    const Rules& rules_;
    Random& random_;
    std::string said_;
    std::set<std::string> names_;
};

} // namespace chariot::market
