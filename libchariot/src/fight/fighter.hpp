#pragma once

#include "fight/strike.hpp"

#include <map>

namespace chariot::fight {

/// What someone's last maneuver has left them doing, until their next turn.
enum class Stance : std::uint8_t {
    ready,
    all_out_attack,
    moved_and_attacked,
    // The four kinds of All-Out Defense.
    increased_dodge,
    increased_parry,
    increased_block,
    double_defence,
    waiting,
    braced,
    hunkered,
    stumbling,
    off_balance,
};

enum class Posture : std::uint8_t { standing, crouching, kneeling, sitting, crawling, lying };

/// How a fighter gets about.
struct Station {
    enum class Kind : std::uint8_t { on_foot, aboard, mounted, harnessed };

    Kind kind = Kind::on_foot;
    /// The car that they ride or pull. A mount is harnessed to its own.
    int car = nobody;

    [[nodiscard]] bool is_on_foot() const { return kind == Kind::on_foot; }
    /// In a cab, or in the saddle.
    [[nodiscard]] bool is_aboard() const { return is_in_cab() || is_mounted(); }
    [[nodiscard]] bool is_in_cab() const { return kind == Kind::aboard; }
    [[nodiscard]] bool is_mounted() const { return kind == Kind::mounted; }
    [[nodiscard]] bool is_aboard(int which) const { return is_aboard() && car == which; }
    [[nodiscard]] bool is_harnessed() const { return kind == Kind::harnessed; }
    bool operator==(const Station&) const = default;
};

/// Which list of the forces a fighter's design is in.
enum class Source : std::uint8_t { foot, crew, team, mount, beast };

/// It lowers that foe's defences against the feinter, in this second and the next.
struct Feint {
    int foe = nobody;
    int penalty = 0;
    int second = 0;

    bool operator==(const Feint&) const = default;
};

/// A spell that someone is concentrating on, or a missile that they hold.
struct Casting {
    /// A place in their spells.
    int spell = nobody;
    int energy = 0;
    Target subject{};
    bool resisted = false;
    Attribute resistance = Attribute::will;
    int seconds = 0;
    bool held = false;

    bool operator==(const Casting&) const = default;
};

/// The attack that someone is waiting to make.
struct Wait {
    int weapon = nobody;
    Target target{};
    /// The GM says when this has happened. If it is empty, they attack the first foe who comes within reach.
    std::string trigger{};

    bool operator==(const Wait&) const = default;
};

/// A person or an animal.
struct Fighter {
    std::string name{};
    int side = 0;
    /// Their chariot among the forces, if they came with one, and their place in its crew or team or among the foot or
    /// the beasts. A mount has the place of its owner.
    Source source = Source::foot;
    int force = nobody;
    int member = 0;
    /// Which of the like copies of that force, as `copy_uid` numbers them.
    int copy = 0;
    Station station{};
    /// Those who share a rank take one order.
    int rank = nobody;
    /// Settles who goes first among equals.
    int lot = 0;
    /// On foot.
    Pose pose{};

    int wounds = 0;
    int fatigue = 0;
    Fate fate = Fate::up;
    Stance stance = Stance::ready;
    Posture posture = Posture::standing;
    /// The shock on this turn's rolls, and that of wounds since, which is for the next.
    int shock = 0;
    int fresh_shock = 0;
    bool stunned = false;
    bool crippled_arm = false;
    bool crippled_leg = false;
    /// As bad as a crippled arm, but it does not outlast the fight.
    bool strained_arm = false;
    bool lost_eye = false;
    /// DR that has been eaten away.
    int corroded = 0;
    /// Loses the next turn.
    bool busy = false;
    /// Has been spared the roll to stay conscious, for as long as they do not defend.
    bool resting = false;
    /// Tied to the reins.
    bool tied = false;
    bool luck_used = false;

    /// Their defences since their last turn.
    int parries = 0;
    bool cannot_parry = false;
    bool blocked = false;
    bool tumbled = false;
    int retreated_from = nobody;
    /// The fighter whom their shield is over.
    int covering = nobody;

    /// A place in their weapons, and the seconds until it is ready.
    int in_hand = 0;
    int unready = 0;
    bool dropped = false;
    /// Whom they last attacked, aimed at or evaluated.
    Target watching{};
    int aim_seconds = 0;
    int evaluate_bonus = 0;
    Feint feint{};
    Casting casting{};
    Wait wait{};
    /// How many are shot, thrown, broken or lost, by the name of the weapon or the kind of ammunition.
    std::map<std::string, int, std::less<>> spent{};

    bool acted = false;
    bool computer = false;
    bool fleeing = false;
    bool gone = false;
    /// The players are not shown them.
    bool hidden = false;

    [[nodiscard]] bool is_person() const { return source == Source::foot || source == Source::crew; }
    [[nodiscard]] bool is_down() const { return posture == Posture::lying || posture == Posture::crawling; }
    [[nodiscard]] bool has_bad_arm() const { return crippled_arm || strained_arm; }
    bool operator==(const Fighter&) const = default;
};

} // namespace chariot::fight
