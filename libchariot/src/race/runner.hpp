#pragma once

#include "race/race.hpp"
#include "race/record.hpp"

#include <functional>

namespace chariot::race {

/// Dice that a racer must throw.
struct Throw {
    std::size_t racer = 0;
    Happening what = Happening::control;
    Number time;
    int leg = 0;
    /// Empty for a mishap's one die. Everything else takes three.
    std::optional<int> target{};

    [[nodiscard]] int dice() const { return target ? 3 : 1; }
};

/// Gives their sum.
using Roller = std::function<int(const Throw&)>;

/// One racer under way. A leg is driven as `enter`, then any `mishap`, then `leave`.
class Runner {
public:
    /// With no `record` it keeps only its own state.
    Runner(const Race& race, std::size_t index, const Roller& roll, Record* record);

    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] Number time() const { return time_; }
    [[nodiscard]] bool crashed() const { return crashed_; }
    [[nodiscard]] Placing placing() const { return {index_, crashed_, time_, leg_}; }
    /// Charioteer in a contest.
    [[nodiscard]] int contest_skill() const { return skill_ + hindrance_ + plan().contest; }
    [[nodiscard]] const Call& call() const { return plan().call; }

    /// Comes to a leg, before any contest for it.
    void reach(int leg);
    /// Lashes at a rival, which hinders both until the end of the leg.
    void lash(Runner& rival);

    /// Stands for `delay` after the signal, and for longer if its roll in the contest failed.
    void get_away(Number delay, const Roll& roll);
    /// Hangs back, so as to reach the next leg no sooner than `time`.
    void hold_until(Number time);

    enum class Control : std::uint8_t { kept, failed, lost };

    /// Drives to the middle of a leg and makes any control roll. `crowder` has run wide from the lane inside.
    Control enter(int lane, const Runner* crowder);
    /// Something breaks.
    void mishap();
    /// Something breaks on both.
    void collide(Runner& other);
    /// Drives the rest of the leg.
    void leave();

private:
    [[nodiscard]] const Plan& plan() const { return race_->plans[index_][static_cast<std::size_t>(leg_)]; }
    [[nodiscard]] Number half_length(int lane) const;
    Control roll_control(Number safe, Number speed, const Runner* crowder);
    void break_reins();
    [[nodiscard]] Roll roll_for(Happening what, int target) const {
        return {index_, target, (*roll_)({index_, what, time_, leg_, target})};
    }
    void follow(const Motion& motion, Number inside_yards);
    void mark();
    void tell(Happening what, const Runner* other = nullptr, std::optional<Roll> roll = {});

    const Race* race_;
    const Racer* racer_;
    const Roller* roll_;
    Record* record_;
    std::size_t index_;

    Number time_;
    Number yards_;
    Number speed_;
    Number top_speed_;
    int skill_;
    bool cracked_ = false;
    bool crashed_ = false;

    int leg_ = 0;
    int lane_ = 0;
    /// What it is doing in this leg: its fastest, the penalty for that, and the rest of the leg if all goes well.
    Number peak_;
    int overspeed_ = 0;
    Motion rest_;
    bool checked_ = false;
    int hindrance_ = 0;
};

} // namespace chariot::race
