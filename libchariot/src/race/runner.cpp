#include "race/runner.hpp"

#include <algorithm>

namespace chariot::race {

Runner::Runner(const Race& race, std::size_t index, const Roller& roll, Record* record)
    : race_(&race), racer_(&race.racers[index]), roll_(&roll), record_(record), index_(index),
      top_speed_(racer_->top_speed), skill_(racer_->skill) {
    mark();
}

void Runner::get_away(Number delay, const Roll& roll) {
    time_ = delay;
    if (!succeeded(roll.outcome()) && racer_->nerve.baulk > Number()) {
        tell(Happening::baulk, nullptr, roll);
        time_ += racer_->nerve.baulk;
    }
    mark();
}

void Runner::hold_until(Number time) {
    time_ = std::max(time_, time);
    if (record_ != nullptr)
        record_->traces[index_].moments.back().time = time_;
}

Number Runner::half_length(int lane) const {
    const Stretch& section = race_->section(leg_);
    return Number::from_ticks(
        (section.bend && lane > 0 ? arc_length(*section.bend, race_->rules.lane * lane) : section.length).ticks() / 2);
}

void Runner::reach(int leg) {
    leg_ = leg;
    hindrance_ = 0;
}

void Runner::lash(Runner& rival) {
    const Roll roll = roll_for(Happening::whip, racer_->whip);
    tell(Happening::whip, &rival, roll);
    hindrance_ += racer_->lashing;
    if (succeeded(roll.outcome()))
        rival.hindrance_ += racer_->lashed;
}

Runner::Control Runner::enter(int lane, const Runner* crowder) {
    lane_ = lane;
    checked_ = false;
    const Plan& planned = plan();
    const Number limit = std::min(planned.limit, top_speed_);
    const Rates rates = racer_->rates;
    if (!planned.safe) {
        rest_ = drive(race_->section(leg_).length, {speed_, limit, planned.exit}, rates);
        return Control::kept;
    }
    const Number half = half_length(lane);
    const Number midway = planned.exit >= limit ? limit : braking_from(planned.exit, half, rates);
    const Motion first = drive(half, {speed_, limit, midway}, rates);
    follow(first, half_length(0));
    rest_ = drive(half, {speed_, limit, planned.exit}, rates);
    peak_ = std::max(first.peak(), rest_.peak());
    overspeed_ = 0;
    return peak_ > *planned.safe || crowder != nullptr ? roll_control(*planned.safe, peak_, crowder) : Control::kept;
}

Runner::Control Runner::roll_control(Number safe, Number speed, const Runner* crowder) {
    const ControlRules& rules = racer_->control;
    overspeed_ = rules.overspeed(safe, speed);
    const int target = skill_ + hindrance_ - overspeed_ + (race_->section(leg_).rough ? rules.rough : 0) +
                       (crowder != nullptr ? rules.crowded : 0);
    const Roll roll = roll_for(Happening::control, target);
    tell(Happening::control, crowder, roll);
    const Outcome outcome = roll.outcome();
    if (succeeded(outcome))
        return Control::kept;
    checked_ = true;
    return rules.is_mishap(outcome, -roll.margin()) ? Control::lost : Control::failed;
}

void Runner::mishap() {
    if (crashed_)
        return;
    const ControlRules& rules = racer_->control;
    const Mishap broken = rules.mishap((*roll_)({index_, Happening::wheel, time_, leg_}) + overspeed_);
    if (broken == Mishap::wheel) {
        crashed_ = true;
        tell(Happening::wheel);
    } else if (broken == Mishap::axle) {
        crashed_ = cracked_;
        cracked_ = true;
        top_speed_ = racer_->top_speed * rules.axle_pace;
        tell(crashed_ ? Happening::axle_broken : Happening::axle);
    } else {
        break_reins();
    }
}

void Runner::collide(Runner& other) {
    tell(Happening::collision, &other);
    mishap();
    other.mishap();
}

void Runner::break_reins() {
    const Roll roll = roll_for(Happening::reins_caught, racer_->catch_reins);
    const bool caught = succeeded(roll.outcome());
    tell(caught ? Happening::reins_caught : Happening::reins_lost, nullptr, roll);
    skill_ = racer_->skill_on_caught_reins;
    if (caught)
        return;
    speed_ = {};
    mark();
    time_ += racer_->control.reins_stop;
    mark();
}

void Runner::leave() {
    const Stretch& section = race_->section(leg_);
    const int lane_out = checked_ ? lane_ + 1 : lane_;
    if (record_ != nullptr && section.bend)
        record_->traces[index_].lines.push_back({leg_, lane_, lane_out});
    if (crashed_)
        return;
    const Plan& planned = plan();
    if (checked_ && planned.safe) {
        const Number limit = std::min({*planned.safe * racer_->control.check_pace, planned.limit, top_speed_});
        rest_ = drive(half_length(lane_out), {speed_, limit, planned.exit}, racer_->rates);
    }
    follow(rest_, planned.safe ? section.length - half_length(0) : section.length);
    if (record_ != nullptr && (leg_ + 1) % race_->sections() == 0)
        record_->traces[index_].laps.push_back(time_);
}

void Runner::follow(const Motion& motion, Number inside_yards) {
    if (record_ == nullptr) {
        time_ += motion.seconds();
        speed_ = motion.exit();
        return;
    }
    if (speed_ != motion.entry) {
        speed_ = motion.entry;
        mark();
    }
    const Number from = yards_;
    const Number whole = motion.phases[0].yards + motion.phases[1].yards + motion.phases[2].yards;
    Number driven;
    for (const Phase& phase : motion.phases) {
        driven += phase.yards;
        time_ += phase.seconds;
        speed_ = phase.speed;
        yards_ = from + inside_yards * (driven / whole);
        if (phase.yards > Number() || phase.seconds > Number())
            mark();
    }
}

void Runner::mark() {
    if (record_ != nullptr)
        record_->traces[index_].moments.push_back({time_, yards_, speed_});
}

void Runner::tell(Happening what, const Runner* other, std::optional<Roll> roll) {
    if (record_ == nullptr)
        return;
    Incident& event = record_->events.emplace_back(Incident{.what = what, .time = time_, .leg = leg_, .racer = index_});
    event.speed = peak_;
    if (other != nullptr)
        event.other = other->index_;
    if (roll)
        event.rolls.push_back(*roll);
}

} // namespace chariot::race
