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

Runner::Control Runner::enter(int leg, int lane, const Runner* crowder) {
    leg_ = leg;
    lane_ = lane;
    checked_ = false;
    const Plan& planned = plan();
    const Number limit = std::min(planned.limit, top_speed_);
    const Rates rates = racer_->rates;
    if (!planned.safe) {
        rest_ = drive(race_->section(leg).length, {speed_, limit, planned.exit}, rates);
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
    // To the nearest per cent, so that a pace exactly on a step is not lost to rounding.
    const std::int64_t percent = ((speed - safe).ticks() * 100 + safe.ticks() / 2) / safe.ticks();
    overspeed_ = static_cast<int>(std::max<std::int64_t>(percent, 0) / rules.speed_step);
    const int target =
        skill_ - overspeed_ + (race_->section(leg_).rough ? rules.rough : 0) + (crowder != nullptr ? rules.crowded : 0);
    const Roll roll{index_, target, (*roll_)(3)};
    tell(Happening::control, crowder, roll);
    const Outcome outcome = roll.outcome();
    if (succeeded(outcome))
        return Control::kept;
    checked_ = true;
    return outcome == Outcome::critical_failure || -roll.margin() >= rules.mishap_margin ? Control::lost
                                                                                         : Control::failed;
}

void Runner::mishap() {
    if (crashed_)
        return;
    const ControlRules& rules = racer_->control;
    const int severity = (*roll_)(1) + overspeed_;
    if (severity >= rules.wheel_from) {
        crashed_ = true;
        tell(Happening::wheel);
    } else if (severity >= rules.axle_from) {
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
    const Roll roll{index_, racer_->catch_reins, (*roll_)(3)};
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
