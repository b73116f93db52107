#include "fight/attacks.hpp"

#include "actions/plan.hpp"
#include "fight/question.hpp"
#include "stats/combat.hpp"

namespace chariot::fight {
namespace {

class AttackTerms {
public:
    AttackTerms(const Scene& scene, const Strike& strike)
        : scene_(scene), strike_(strike), who_(strike.facts.who), one_(scene.fighter(who_)),
          ranged_(strike.is_ranged()) {}

    std::vector<actions::Circumstance> all() {
        if (strike_.target.is_fighter())
            add_foe();
        else
            add_chariot();
        add_attacker();
        add_choices();
        std::ranges::copy(modifiers_on(scene_, who_, Occasion::attack), std::back_inserter(all_));
        return std::move(all_);
    }

private:
    void add(std::string_view name, const Sourced<int>& modifier) {
        if (modifier.value != 0)
            all_.push_back({name, modifier.value, modifier.basis});
    }
    void add_if(bool applies, std::string_view name, ConstantId id) {
        if (applies)
            add(name, scene_.number(id));
    }

    void add_chariot() {
        const auto [part, car] = strike_.target;
        add(part == HitLocation::wheel ? "At a wheel" : "At the reins", location_penalty(scene_, part));
        if (part != HitLocation::reins)
            add("The chariot’s size", scene_.outfit(car).vehicle().size);
    }

    // A blow goes by how much larger the foe is, and a shot by their size alone.
    void add_size() {
        const Combatant& foe = scene_.combatant(strike_.target.piece);
        const Sourced<int> horse = scene_.number("animal-size");
        Sourced<int> size =
            foe.animal != nullptr && horse.basis == Basis::changed ? horse : Sourced<int>(foe.stats().size);
        if (!ranged_)
            size.value =
                std::min(size.value - scene_.stats(who_).size.value, scene_.number("relative-size-most").value);
        add("The foe’s size", size);
    }

    // A shot comes down steeply from above, or from beyond its half-damage range.
    void add_cover(const Outfit& outfit) {
        const AttackStats* const weapon = scene_.combatant(who_).weapon(strike_.weapon);
        const bool plunges =
            weapon != nullptr && weapon->missile &&
            (Number(strike_.facts.range) > weapon->missile->half_range.value ||
             scene_.pose_of(who_).height >= scene_.pose_of(strike_.target).height + scene_.number("overhead").value);
        add_if(plunges && outfit.parasol, "Cover from the parasol", "parasol-cover");
        // Head and arms are above the rail.
        const HitLocation part = strike_.target.part;
        if (strike_.arc == Arc::rear || is_head(part) || is_of_arm(part) || part == HitLocation::neck)
            return;
        const bool front = strike_.arc == Arc::front;
        const PanelStats& panel = front ? outfit.vehicle().front : outfit.vehicle().sides;
        // Framework is too open to hinder a blow at arm's length.
        if (!panel.material.empty() || (ranged_ && outfit.subject->chariot.body.chassis.empty()))
            add(panel.material.empty() ? "Light cover from the framework"
                : front                ? "Cover from the front"
                                       : "Cover from the side",
                panel.cover);
        if (!front)
            add("Cover from slung shields", scene_.number("slung-shield-cover") * ((outfit.slung_shields + 1) / 2));
    }

    void add_saddle() {
        const AttackStats* const weapon = scene_.combatant(who_).weapon(strike_.weapon);
        if (!ranged_ || weapon == nullptr)
            return add_if(!ranged_ && strike_.facts.crossing >= scene_.number("mounted-speed").value,
                          "From a mount at speed", "mounted-blow");
        const Combatant& rider = scene_.combatant(who_);
        add("Skill is limited to Riding", {std::min(rider.riding - weapon->level.value_or(Figure<int>()).value, 0),
                                           scene_.number("mounted-backwards").basis});
        add_if(scene_.fight.mapped && arc_of(scene_.pose_of(who_), scene_.pose_of(strike_.target).at) == Arc::rear,
               "Turning in the saddle", "mounted-backwards");
        if (strike_.facts.speed == 0)
            return;
        const Sourced<int> ride =
            actions::ride_penalty(scene_.rules(), {.rough_ground = strike_.facts.ground == Ground::rough,
                                                   .good_road = strike_.facts.ground == Ground::road});
        add("Shooting from a moving mount", ride);
        if (const TechniqueStats* const technique = actions::steadiest_technique(rider.stats(), *weapon))
            add(technique->name, {std::clamp(-ride.value, 0, technique->steadiness), ride.basis});
    }

    void add_foe() {
        using enum HitLocation;
        const HitLocation part = strike_.target.part;
        constexpr auto names = std::to_array<std::string_view>(
            {"At the torso", "At the vitals", "At the skull", "At the face", "At an eye", "At the neck", "At the groin",
             "At an arm", "At a hand", "At a leg", "At a foot", "At the tail", "At random"});
        add(names.at(static_cast<std::size_t>(part)), location_penalty(scene_, part));
        add_size();
        const Fighter& foe = scene_.fighter(strike_.target.piece);
        if (foe.station.is_in_cab() && foe.station.car != one_.station.car)
            add_cover(scene_.outfit(foe.station.car));
        if (foe.is_down())
            add_if(ranged_ || foe.station.is_aboard(), "The foe is lying down", "lying-cover");
        else if (foe.stance == Stance::hunkered)
            add_if(true, "The foe is hunkered down", "hunkered-cover");
        else
            add_if(ranged_ && foe.posture != Posture::standing, "The foe is keeping low", "hunkered-cover");
    }

    void add_attacker() {
        const FightTraits& traits = scene_.traits(who_);
        const actions::Circumstance shock = shock_of(scene_, who_);
        add(shock.name, {shock.modifier, shock.basis});
        if (!ranged_)
            add(one_.is_down() ? "Lying down" : "Not standing up", melee_penalty(scene_, one_.posture));
        add_if(one_.has_bad_arm() && traits.ambidexterity == 0, "With the off hand, as an arm is of no use",
               "awkward-attack");
        const bool one_eyed = traits.one_eye > 0 || one_.lost_eye;
        add_if(one_eyed && !ranged_, "One Eye", "one-eye-blow");
        add_if(one_eyed && ranged_ && strike_.aim_seconds == 0, "One Eye", "one-eye-shot");
        add_if(traits.bad_sight > 0, "Bad Sight", "bad-sight-attack");
        add_if(traits.lame > 0 && !ranged_, "Lame", "lame-blow");
        if (ranged_)
            add("Others are in the way",
                scene_.number("intervening-figure") * figures_between(scene_, who_, strike_.target));
        if (one_.station.is_mounted())
            add_saddle();
        if (one_.station.is_aboard())
            add("The skid", {-scene_.car(one_.station.car).jolt, scene_.rules().terms().book});
    }

    void add_choices() {
        const AttackChoices& choices = strike_.choices;
        add_if(choices.option == AttackOption::determined, "All-Out Attack (Determined)",
               ranged_ ? ConstantId("all-out-shot") : ConstantId("all-out-blow"));
        if (const AttackStats* const weapon = scene_.combatant(who_).weapon(strike_.weapon); weapon != nullptr) {
            const bool heroic = scene_.traits(who_).heroic_archer > 0 && weapon->missile && weapon->skill == "bow";
            if (choices.option == AttackOption::on_the_move && !heroic)
                add("Move and Attack", running_penalty(scene_, *weapon));
            else if (choices.option != AttackOption::on_the_move && heroic && strike_.aim_seconds == 0)
                add("Heroic Archer adds Acc without aiming", {weapon->missile->accuracy, scene_.rules().terms().book});
        }
        add("Deceptive Attack", scene_.number("deceptive-attack") * choices.deceptive);
        if (choices.rapid)
            add("Rapid Strike", rapid_strike_penalty(scene_, who_));
        add_if(choices.telegraphic, "Telegraphic Attack", "telegraphic-attack");
        if (!choices.telegraphic && !ranged_)
            add("Evaluate", {strike_.evaluate_bonus, scene_.number("evaluate-most").basis});
    }

    const Scene& scene_;
    const Strike& strike_;
    int who_;
    const Fighter& one_;
    bool ranged_;
    std::vector<actions::Circumstance> all_;
};

} // namespace

int figures_between(const Scene& scene, int who, const Target& target) {
    const Pose own = scene.pose_of(who);
    const Pose foe = scene.pose_of(target);
    if (!scene.fight.mapped || own.height > 0 || foe.height > 0)
        return 0;
    const Spot middle = along({own.at, foe.at}, 0.5);
    const double half = distance(own.at, foe.at) / 2;
    const auto blocks = [&](const Pose& pose, double radius) {
        // Most of a large field is nowhere near.
        return dot(pose.at - middle, pose.at - middle) <= (half + radius) * (half + radius) && pose.height == 0 &&
               distance(pose.at, Span{own.at, foe.at}) < radius && distance(pose.at, own.at) > 1.5 &&
               distance(pose.at, foe.at) > 1;
    };
    int count = 0;
    for (const int car : scene.cars())
        count += car != scene.station(who).car && car != scene.car_of(target) && !scene.car(car).gone &&
                         !scene.car(car).wrecked && blocks(scene.car(car).pose, scene.outfit(car).half_width)
                     ? 1
                     : 0;
    // Someone in a chariot or on a mount shoots over the heads of those on foot.
    if (scene.station(who).is_on_foot())
        for (const int other : scene.fighters_near(middle, half + person_radius))
            if (const Fighter& one = scene.fighter(other);
                one.station.is_on_foot() && one.posture == Posture::standing && blocks(one.pose, person_radius))
                ++count;
    return count;
}

Sourced<int> location_penalty(const Scene& scene, HitLocation part) {
    using enum HitLocation;
    struct Penalty {
        HitLocation part;
        ConstantId id;
    };
    static constexpr auto penalties = std::to_array<Penalty>({{vitals, "aim-vitals"},
                                                              {skull, "aim-head"},
                                                              {face, "aim-face"},
                                                              {eye, "aim-eye"},
                                                              {neck, "aim-neck"},
                                                              {groin, "aim-groin"},
                                                              {arm, "aim-limb"},
                                                              {leg, "aim-limb"},
                                                              {hand, "aim-extremity"},
                                                              {foot, "aim-extremity"},
                                                              {tail, "aim-tail"},
                                                              {wheel, "aim-wheel"},
                                                              {reins, "aim-reins"}});
    const auto* const found = std::ranges::find(penalties, part, &Penalty::part);
    return found == penalties.end() ? Sourced<int>() : scene.number(found->id);
}

Sourced<int> melee_penalty(const Scene& scene, Posture posture) {
    if (posture == Posture::standing)
        return {};
    return scene.number(posture == Posture::lying || posture == Posture::crawling ? ConstantId("awkward-attack")
                                                                                  : ConstantId("low-attack"));
}

Sourced<int> rapid_strike_penalty(const Scene& scene, int who) {
    Sourced<int> penalty = scene.number("rapid-strike");
    penalty.value /= scene.traits(who).mastery > 0 ? 2 : 1;
    return penalty;
}

Sourced<int> running_penalty(const Scene& scene, const AttackStats& weapon) {
    if (!weapon.missile)
        return scene.number("running-blow");
    Sourced<int> penalty = scene.number("running-shot");
    if (has_words(weapon.skill, "bow") || has_words(weapon.skill, "crossbow"))
        penalty = penalty * scene.number(has_words(weapon.skill, "bow") ? ConstantId("running-bow")
                                                                        : ConstantId("running-crossbow"));
    penalty.value = std::min(penalty.value, weapon.missile->bulk);
    return penalty;
}

std::vector<actions::Circumstance> circumstances_of(const Scene& scene, const Strike& strike) {
    return AttackTerms(scene, strike).all();
}

void describe_attack(Question& question, const Strike& strike) {
    const Scene& scene = question.scene;
    question.prompt.against = strike.target.is_fighter() ? strike.target.piece : nobody;
    const AttackStats* const weapon = scene.combatant(strike.facts.who).weapon(strike.weapon);
    if (!question.is_worded() || weapon == nullptr)
        return;
    question.entitle_own(fmt::format("{} at {}{}", attack_name(*weapon), scene.name_of(strike.target),
                                     strike.in_passing ? ", in passing" : ""));
    if (weapon->explosive)
        question.prompt.remarks.emplace_back(
            scene.fight.mapped
                ? "If it hits, the blast catches those who are near. If it does not, the GM says where it bursts."
                : "With the map off, the GM says whom the blast catches.");
    if (!strike.in_passing)
        return;
    const std::string where = fmt::format(
        "The blow is struck where the two were nearest in their last moves, {} apart. The map marks the place.",
        counted(whole_yards(distance(strike.from, strike.at)), "yard", "yards"));
    question.prompt.remarks.push_back(where);
    question.number.remark(Basis::house, "Struck as they passed, {} apart",
                           counted(whole_yards(distance(strike.from, strike.at)), "yard", "yards"));
}

} // namespace chariot::fight
