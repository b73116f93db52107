#include "race/run.hpp"

#include "core/random.hpp"

#include <algorithm>

namespace chariot::race {
namespace {

// A quick contest among any number: the best margin comes first, and those who tie roll again among themselves.
// Each keeps the dice that it threw first.
void hold_contest(std::span<Roll> rolls, const Roller& roll, Throw asked) {
    for (Roll& each : rolls) {
        asked.racer = each.racer;
        asked.target = each.target;
        each.dice = roll(asked);
    }
    std::ranges::sort(rolls, {}, [](const Roll& each) { return std::pair(-each.margin(), each.racer); });
    for (auto first = rolls.begin(); first != rolls.end();) {
        const auto end =
            std::find_if(first, rolls.end(), [&](const Roll& each) { return each.margin() != first->margin(); });
        if (end - first > 1) {
            const int margin = first->margin();
            hold_contest({first, end}, roll, asked);
            for (Roll& each : std::span(first, end))
                each.dice = each.target - margin;
        }
        first = end;
    }
}

// The whole field, taken through the race a leg at a time. Each runner keeps its own clock.
class Field {
public:
    Field(const Race& race, const Roller& roll, Record* record) : race_(race), roll_(roll), record_(record) {
        runners_.reserve(race.racers.size());
        for (std::size_t index = 0; index < race.racers.size(); ++index)
            running_.push_back(&runners_.emplace_back(race, index, roll, record));
    }

    std::vector<Placing> run() {
        start();
        for (; leg_ < race_.legs() && !running_.empty(); ++leg_) {
            lanes_free_.fill({});
            const Number began = running_.front()->time();
            for (Runner* runner : running_)
                runner->reach(leg_);
            if (race_.section(leg_).bend)
                in_packs(race_.rules.pack_gap, &Field::take_bend);
            else
                take_straight();
            std::erase_if(running_, [](const Runner* runner) { return runner->crashed(); });
            sort_by_time();
            note_leader(began);
        }
        leg_ = race_.legs() - 1;
        in_packs({}, &Field::cross_line);
        add_crashes();
        return std::move(placings_);
    }

private:
    using Pack = std::span<Runner*>;

    void sort_by_time() {
        std::ranges::sort(running_, [](const Runner* left, const Runner* right) {
            return left->time() != right->time() ? left->time() < right->time() : left < right;
        });
    }

    // A pack is the first to arrive and all who come within `gap` seconds of it.
    void in_packs(Number gap, void (Field::*drive_pack)(Pack)) {
        for (auto first = running_.begin(); first != running_.end();) {
            const Number last = (*first)->time() + gap;
            const auto end =
                std::find_if(first, running_.end(), [&](const Runner* each) { return each->time() > last; });
            (this->*drive_pack)({first, end});
            first = end;
        }
    }

    // Puts the pack in the order of a contest, and leaves its rolls in rolls_.
    void contest(Pack pack, Happening what) {
        if (pack.size() < 2)
            return;
        const Number arrival = pack.front()->time();
        rolls_.clear();
        for (const Runner* runner : pack) {
            const bool ahead = what == Happening::inside && runner->time() == arrival;
            rolls_.push_back({runner->index(), runner->contest_skill() + (ahead ? race_.rules.ahead : 0)});
        }
        hold_contest(rolls_, roll_, {0, what, arrival, leg_});
        std::ranges::transform(rolls_, pack.begin(), [&](const Roll& each) { return &runners_[each.racer]; });
        if (record_ != nullptr)
            record_->events.push_back({what, arrival, leg_, rolls_.front().racer, {}, rolls_});
    }

    void start() {
        contest(running_, Happening::start);
        int points = 0;
        for (std::size_t place = 0; place < rolls_.size(); ++place) {
            if (place > 0)
                points += std::max(1, rolls_[place - 1].margin() - rolls_[place].margin());
            running_[place]->get_away(race_.rules.start_delay * points, rolls_[place]);
        }
        sort_by_time();
        leader_ = running_.front();
    }

    void take_straight() {
        for (Runner* runner : running_) {
            if (runner->enter(0, nullptr) == Runner::Control::lost)
                runner->mishap();
            runner->leave();
        }
    }

    void take_bend(Pack pack) {
        for (std::size_t place = 0; place < pack.size() && pack.size() > 1; ++place)
            if (pack[place]->call().whip)
                pack[place]->lash(*pack[place == 0 ? 1 : place - 1]);
        const auto contends = [](const Runner* runner) { return !runner->call().wide; };
        if (!std::ranges::all_of(pack, contends))
            std::ranges::stable_partition(pack, contends);
        contest(pack.first(static_cast<std::size_t>(std::ranges::count_if(pack, contends))), Happening::inside);
        const auto abreast = static_cast<std::size_t>(race_.rules.abreast);

        Runner* wide = nullptr;
        for (std::size_t place = 0; place < pack.size(); ++place) {
            Runner& runner = *pack[place];
            const std::size_t lane = std::max<std::size_t>(place % abreast, contends(&runner) ? 0 : 1);
            runner.hold_until(lanes_free_.at(lane));
            lanes_free_.at(lane) = runner.time() + race_.rules.pack_gap;
            Runner* crowder = lane > 0 && contends(&runner) ? wide : nullptr;
            const Runner::Control control = runner.enter(static_cast<int>(lane), crowder);
            if (control == Runner::Control::lost && crowder != nullptr)
                runner.collide(*crowder);
            else if (control == Runner::Control::lost)
                runner.mishap();
            wide = control == Runner::Control::kept ? nullptr : &runner;
        }
        for (Runner* runner : pack)
            runner->leave();
    }

    void note_leader(Number began) {
        if (record_ == nullptr || running_.empty() ||
            (!leader_->crashed() && leader_->time() == running_.front()->time()))
            return;
        const Runner* next = running_.front();
        // It was behind when the leg began, and is ahead now. Halving finds the moment between.
        Number passed = next->time();
        for (Number behind = began; passed - behind > Number(1) / 100;) {
            const Number middle = (behind + passed) / 2;
            const bool ahead =
                record_->traces[next->index()].yards_at(middle) > record_->traces[leader_->index()].yards_at(middle);
            (ahead ? passed : behind) = middle;
        }
        record_->events.push_back({Happening::lead, passed, leg_, next->index(), leader_->index()});
        leader_ = next;
    }

    void cross_line(Pack pack) {
        contest(pack, Happening::photo);
        for (const Runner* runner : pack)
            placings_.push_back(runner->placing());
    }

    void add_crashes() {
        const auto finishers = std::ssize(placings_);
        for (const Runner& runner : runners_)
            if (runner.crashed())
                placings_.push_back(runner.placing());
        std::ranges::sort(placings_.begin() + finishers, placings_.end(), {},
                          [](const Placing& each) { return std::tuple(-each.leg, each.time, each.racer); });
    }

    const Race& race_;
    const Roller& roll_;
    Record* record_;
    std::vector<Runner> runners_;
    /// Those still in the race, in the order in which they reach the next leg.
    std::vector<Runner*> running_;
    std::vector<Roll> rolls_;
    std::vector<Placing> placings_;
    /// The time from which each lane of this bend can be entered again.
    std::array<Number, most_entrants> lanes_free_;
    const Runner* leader_ = nullptr;
    int leg_ = 0;
};

} // namespace

Number Trace::yards_at(Number time) const {
    const auto next = std::ranges::upper_bound(moments, time, {}, &Moment::time);
    if (next == moments.begin() || next == moments.end())
        return next == moments.end() ? moments.back().yards : next->yards;
    const Moment& last = *std::prev(next);
    const Number share = (time - last.time) / (next->time - last.time);
    const Number both = last.speed + next->speed;
    const Number speed = last.speed + ((next->speed - last.speed) * share);
    return both > Number() ? last.yards + ((next->yards - last.yards) * share * (last.speed + speed) / both)
                           : last.yards;
}

Record run(const Race& race, const Roller& roll) {
    Record record;
    record.traces.resize(race.racers.size());
    record.placings = Field(race, roll, &record).run();
    std::ranges::stable_sort(record.events, {}, &Incident::time);
    return record;
}

Record run(const Race& race, std::uint64_t seed) {
    Random random(seed);
    return run(race, [&](const Throw& asked) { return random.roll(asked.dice()); });
}

std::vector<Placing> placings_of(const Race& race, const Roller& roll) {
    return Field(race, roll, nullptr).run();
}

} // namespace chariot::race
