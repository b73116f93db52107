#include "race/motion.hpp"
#include "core/square_root.hpp"

#include <algorithm>

namespace chariot::race {
namespace {

Phase phase_of(std::int64_t yards, std::int64_t time, std::int64_t speed) {
    return {Number::from_ticks(yards), Number::from_ticks(time), Number::from_ticks(speed)};
}

} // namespace

Motion drive(Number yards, Speeds speeds, Rates rates) {
    const std::int64_t length = yards.ticks();
    const std::int64_t gain = rates.acceleration.ticks();
    const std::int64_t loss = rates.braking.ticks();
    const std::int64_t limit = speeds.limit.ticks();
    const std::int64_t entry = std::min(speeds.entry.ticks(), limit);
    std::int64_t exit = std::min(speeds.exit.ticks(), limit);
    if (const std::int64_t flat_out = entry * entry + 2 * gain * length; flat_out < exit * exit)
        exit = whole_root(flat_out);

    // With no limit, speeding up would give way to braking after this many yards.
    const std::int64_t turning =
        std::max<std::int64_t>(0, (exit * exit - entry * entry + 2 * loss * length) / (2 * (gain + loss)));
    const std::int64_t reach = entry * entry + 2 * gain * turning;
    const std::int64_t peak = reach >= limit * limit ? limit : std::max(whole_root(reach), exit);

    const std::int64_t rising = std::min(length, (peak * peak - entry * entry) / (2 * gain));
    const std::int64_t falling = std::min(length - rising, (peak * peak - exit * exit) / (2 * loss));
    const std::int64_t level = length - rising - falling;
    return {Number::from_ticks(entry),
            {phase_of(rising, (peak - entry) * Number::scale / gain, peak),
             phase_of(level, level * Number::scale / peak, peak),
             phase_of(falling, (peak - exit) * Number::scale / loss, exit)}};
}

Number braking_from(Number speed, Number yards, Rates rates) {
    return Number::from_ticks(whole_root(speed.ticks() * speed.ticks() + 2 * rates.braking.ticks() * yards.ticks()));
}

} // namespace chariot::race
