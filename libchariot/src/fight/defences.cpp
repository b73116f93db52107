#include "fight/defences.hpp"

#include "fight/injury.hpp"
#include "stats/driving.hpp"

namespace chariot::fight {
namespace {

bool can_defend(const Scene& scene, int who) {
    return scene.is_up(who) && scene.fighter(who).stance != Stance::all_out_attack;
}

// The defences of one person or animal, and of those who shield them.
class Defender {
    using enum DefenceKind;

public:
    Defender(const Scene& scene, const DefenceRoll& roll, Detail detail)
        : scene_(scene), roll_(roll), strike_(roll.strike), detail_(detail), who_(strike_.target.piece),
          one_(scene.fighter(who_)), combatant_(scene.combatant(who_)), arc_(facing_of(scene, strike_)),
          pd_(armour_against(scene, strike_).pd) {}

    std::vector<Guard> all() {
        const FightTraits& traits = combatant_.traits;
        const bool sees = arc_ != Arc::rear || traits.all_round_vision > 0 ||
                          (traits.peripheral_vision > 0 && scene_.has_rule("peripheral-rear"));
        if (sees && can_defend(scene_, who_)) {
            add(dodge, who_, scene_.legs(who_).dodge);
            add_parry();
            if (is_shielded())
                add_block(who_);
        }
        for (const int bearer :
             arc_ == Arc::rear || one_.station.is_harnessed() ? decltype(scene_.fighters())() : scene_.fighters())
            if (scene_.fighter(bearer).covering == who_ && bearer != who_ && can_defend(scene_, bearer) &&
                scene_.has_shield_up(bearer) &&
                (!scene_.fight.mapped || scene_.gap_between(bearer, strike_.target) <= 2))
                add_block(bearer);
        std::erase_if(guards_, [&](const Guard& guard) { return guard.kind == roll_.tried; });
        if (Tally<int> alone(detail_);
            roll_.tried == none && scene_.rules().terms().has_pd && add_passive(alone, who_, true).value() > 0)
            guards_.push_back({passive, who_, alone.take()});
        return std::move(guards_);
    }

private:
    [[nodiscard]] bool is_shielded() const {
        return (arc_ == Arc::front || arc_ == Arc::left) && scene_.is_up(who_) && scene_.has_shield_up(who_);
    }

    Tally<int>& add_passive(Tally<int>& number, int who, bool with_shield) const {
        if (pd_.value != 0)
            number.add(pd_, "PD of armour");
        const CrewStats& stats = scene_.stats(who);
        const Figure<int>& shield = scene_.rules().terms().has_pd ? stats.shield_pd : stats.db;
        if (with_shield && shield.value != 0 && (who != who_ || is_shielded()))
            number.add(shield, "{} of the shield", scene_.rules().terms().passive);
        return number;
    }

    [[nodiscard]] bool is_close_packed() const {
        const double gap = scene_.yards("close-packed-gap");
        return one_.station.is_on_foot() &&
               std::ranges::count_if(scene_.fighters_near(one_.pose.at, gap + 1), [&](int other) {
                   return other != who_ && scene_.station(other).is_on_foot() && scene_.is_up(other) &&
                          distance(one_.pose, scene_.fighter(other).pose) <= gap;
               }) >= 2;
    }

    void add_state(Tally<int>& number, DefenceKind kind, int who) const {
        const Fighter& one = scene_.fighter(who);
        const auto add_if = [&](bool applies, ConstantId id, std::string_view label) {
            if (applies && scene_.has_rule(id))
                number.add(scene_.number(id), "{}", label);
        };
        add_if(one.stance == (kind == dodge   ? Stance::increased_dodge
                              : kind == parry ? Stance::increased_parry
                                              : Stance::increased_block),
               "all-out-defence", "All-Out Defense");
        add_if(one.stance == Stance::stumbling, "leap-defence", "Stumbling");
        add_if(one.stance == Stance::off_balance, "off-balance-defence", "Off balance");
        add_if(one.stunned, "stunned-defence", "Stunned");
        if (const Sourced<int> low = posture_defence(scene_, one.posture); low.value != 0)
            number.add(low, "{}", one.is_down() ? "Lying down" : "Not standing up");
        if (who != who_)
            return;
        const FightTraits& traits = combatant_.traits;
        const bool wide_eyed =
            traits.peripheral_vision > 0 || traits.all_round_vision > 0 || one.station.is_harnessed();
        add_if((arc_ == Arc::left || arc_ == Arc::right) && !wide_eyed, "flank-defence", "From the side");
        add_if(arc_ == Arc::rear && traits.all_round_vision == 0, "peripheral-rear",
               "From behind, with Peripheral Vision");
        add_if(strike_.delivery == Delivery::sweep && is_close_packed(), "close-packed-dodge",
               "Close-packed, with no room to dodge");
        if (const Sourced<int> sure = scene_.number("riding-defence");
            one.station.is_mounted() && combatant_.riding < sure.value)
            number.add({combatant_.riding - sure.value, sure.basis}, "Riding is under {}", sure.value);
        add_if(kind == dodge && roll_.drops && can_drop(scene_, strike_), "dodge-and-drop", "Dodge and Drop");
        if (kind == dodge && roll_.acrobatics != 0)
            number.add({roll_.acrobatics, scene_.number("acrobatic-dodge").basis}, "Acrobatic Dodge");
    }

    void add_attack(Tally<int>& number) const {
        if (strike_.choices.deceptive > 0)
            number.add({-strike_.choices.deceptive, scene_.number("deceptive-attack").basis}, "Deceptive Attack");
        if (strike_.choices.telegraphic)
            number.add(scene_.number("telegraphic-defence"), "Telegraphic Attack");
        if (strike_.facts.who == nobody)
            return;
        const Feint& feint = scene_.fighter(strike_.facts.who).feint;
        if (feint.foe == who_ && feint.penalty > 0 && scene_.fight.second <= feint.second + 1)
            number.add({-feint.penalty, scene_.rules().terms().book}, "Fooled by a feint");
    }

    Tally<int> started(DefenceKind kind, int who, const Figure<int>& figure, bool nimble) const {
        Tally<int> number(
            detail_, detail_ == Detail::working ? figure : Figure<int>{{figure.value, figure.basis}, Unit::plain, {}});
        add_passive(number, who, true);
        add_state(number, kind, who);
        const bool retreating =
            (roll_.retreats && can_retreat(scene_, strike_)) ||
            (one_.retreated_from != nobody && one_.retreated_from == strike_.facts.who && strike_.is_melee());
        if (who == who_ && retreating)
            number.add(
                scene_.number(kind == dodge || nimble ? ConstantId("retreat-dodge") : ConstantId("retreat-parry")),
                "Retreat");
        add_attack(number);
        return number;
    }

    void add(DefenceKind kind, int who, const Figure<int>& figure) {
        guards_.push_back({kind, who, started(kind, who, figure, false).take()});
    }

    void add_block(int bearer) {
        if (strike_.delivery != Delivery::sweep && !scene_.fighter(bearer).blocked)
            add(block, bearer, scene_.stats(bearer).block->bare);
    }

    // Bare hands parry only what is not a weapon, and only when there is nothing better.
    [[nodiscard]] int parrying_weapon() const {
        const WeaponUse* const incoming =
            strike_.facts.who == nobody ? nullptr : scene_.combatant(strike_.facts.who).use(strike_.weapon);
        const bool unarmed =
            strike_.delivery == Delivery::slam || (incoming != nullptr && incoming->kind == WeaponUse::Kind::body);
        const AttackStats* const grip = combatant_.weapon(one_.in_hand);
        int best = nobody;
        for (int place = 0; const WeaponUse& use : combatant_.uses) {
            const AttackStats& weapon = combatant_.weapon(use);
            const bool serves = (use.kind == WeaponUse::Kind::held && grip != nullptr && weapon.hands == grip->hands) ||
                                (use.kind == WeaponUse::Kind::body && unarmed);
            if (serves && weapon.parry && scene_.has_ready(who_, use) &&
                (arc_ != Arc::left || weapon.hands > 1 || combatant_.traits.peripheral_vision > 0) &&
                (best == nobody || weapon.parry->bare.value > combatant_.weapon(best)->parry->bare.value))
                best = place;
            ++place;
        }
        return best;
    }

    void add_parry() {
        const bool hands_full =
            scene_.is_driving(who_) && one_.station.is_in_cab() && scene_.car(one_.station.car).reins == Reins::held;
        if (hands_full || one_.cannot_parry || one_.stance == Stance::moved_and_attacked ||
            (!strike_.is_melee() && strike_.delivery != Delivery::thrown))
            return;
        const int place = parrying_weapon();
        const AttackStats* const weapon = combatant_.weapon(place);
        Sourced<int> further = scene_.number("further-parry");
        if (weapon == nullptr || (further.value == 0 && one_.parries >= (weapon->fencing ? 2 : 1)))
            return;
        const bool nimble =
            weapon->fencing || weapon->skill == "boxing" || weapon->skill == "judo" || weapon->skill == "karate";
        Tally<int> number = started(parry, who_, weapon->parry->bare, nimble);
        further.value /= (weapon->fencing ? 2 : 1) * (combatant_.traits.mastery > 0 ? 2 : 1);
        if (further.value * one_.parries != 0)
            number.add(further * one_.parries, "Parry number {} this turn", one_.parries + 1);
        if (const Sourced<int> awkward = scene_.number("awkward-attack");
            one_.has_bad_arm() && combatant_.traits.ambidexterity == 0)
            number.add({awkward.value / 2, awkward.basis}, "With the off hand, as an arm is of no use");
        if (strike_.delivery == Delivery::thrown)
            number.add(scene_.number("parry-thrown"), "Against a thrown weapon");
        guards_.push_back({parry, who_, number.take(), place});
    }

    const Scene& scene_;
    const DefenceRoll& roll_;
    const Strike& strike_;
    Detail detail_;
    int who_;
    const Fighter& one_;
    const Combatant& combatant_;
    Arc arc_;
    Sourced<int> pd_;
    std::vector<Guard> guards_;
};

std::vector<Guard> chariot_guards(const Scene& scene, const Strike& strike, Detail detail) {
    const int car = strike.target.piece;
    Tally<int> number(detail);
    const Sourced<Number> share = scene.factor("vehicle-dodge");
    const bool swerves =
        share.value > Number() && scene.is_steered(car) && scene.car(car).speed > 0 && strike.arc != Arc::rear;
    if (swerves) {
        const int skill = scene.combatant(scene.car(car).driver).charioteer.value_or(0);
        add_handling(number.add({round_down(share.value * skill), share.basis}, "{} of the driver’s skill, {}",
                                share.value, skill),
                     scene.outfit(car).vehicle());
    }
    if (const Sourced<int> pd = armour_against(scene, strike).pd; pd.value != 0)
        number.add(pd, "PD of the panel");
    if (!swerves && number.value() <= 0)
        return {};
    return {{swerves ? DefenceKind::dodge : DefenceKind::passive, nobody, number.take()}};
}

} // namespace

std::vector<Guard> guards_against(const Scene& scene, const DefenceRoll& roll, Detail detail) {
    return roll.strike.target.is_fighter() ? Defender(scene, roll, detail).all()
                                           : chariot_guards(scene, roll.strike, detail);
}

Arc facing_of(const Scene& scene, const Strike& strike) {
    const int who = strike.target.piece;
    if (!strike.target.is_fighter() || !scene.station(who).is_in_cab())
        return strike.arc;
    const bool watching = strike.facts.who != nobody && !scene.is_driving(who) &&
                          scene.same_piece(scene.fighter(who).watching, torso_of(strike.facts.who));
    return strike.arc == Arc::rear && !watching ? Arc::rear : Arc::front;
}

bool can_retreat(const Scene& scene, const Strike& strike) {
    if (!strike.target.is_fighter() || !strike.is_melee() || strike.facts.who == nobody)
        return false;
    const Fighter& one = scene.fighter(strike.target.piece);
    return one.station.is_on_foot() && !one.stunned && one.retreated_from == nobody &&
           one.stance != Stance::moved_and_attacked && one.posture != Posture::sitting &&
           one.posture != Posture::kneeling;
}

bool can_drop(const Scene& scene, const Strike& strike) {
    if (!strike.target.is_fighter() || !strike.is_ranged())
        return false;
    const Fighter& one = scene.fighter(strike.target.piece);
    return !one.station.is_harnessed() && !one.station.is_mounted() && !one.is_down() && !one.stunned;
}

bool can_tumble(const Scene& scene, const Strike& strike) {
    const int who = strike.target.piece;
    return strike.target.is_fighter() && scene.combatant(who).acrobatics && !scene.fighter(who).tumbled &&
           !scene.fighter(who).stunned;
}

Sourced<int> posture_defence(const Scene& scene, Posture posture) {
    if (posture == Posture::standing || posture == Posture::crouching)
        return {};
    return scene.number(posture == Posture::lying || posture == Posture::crawling ? ConstantId("prone-defence")
                                                                                  : ConstantId("low-defence"));
}

} // namespace chariot::fight
