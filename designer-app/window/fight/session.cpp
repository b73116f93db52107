#include "window/fight/session.hpp"

#include "fight/turns.hpp"
#include "model/limits.hpp"
#include "paint/strings.hpp"

#include <QRandomGenerator>

namespace chariot::window {

using fight::Deed;
using fight::nobody;

FightSession::FightSession(Document& document, QObject* parent)
    : QObject(parent), document_(document), random_(QRandomGenerator::global()->generate64()) {
    connect(&document, &Document::started, this, [this] { actor_ = nobody; });
}

Lens<fight::Fight> FightSession::lens() {
    return {[this]() -> const fight::Fight* { return document_.snapshot().fight() ? &scene().fight : nullptr; },
            [this](const Edit& edit, const Lens<fight::Fight>::Change& change) {
                document_.edit_fight(edit, [&](fight::Referee& referee) {
                    change(referee.now);
                    advance(referee);
                });
            }};
}

void FightSession::refresh() {
    const fight::Scene now = scene();
    const int actor = awaits_order(now) && !now.fighter(now.fight.turn).computer ? now.fight.turn : nobody;
    const std::pair asked(now.fight.second, now.fight.log.size());
    const bool same = std::exchange(actor_, actor) == actor && std::exchange(asked_, asked) == asked;
    asked_ = asked;
    const std::vector<Deed> open = actor == nobody ? std::vector<Deed>() : deeds_open_to(now, actor);
    const bool marked = order_.mark.piece < std::ssize(now.fight.fighters) &&
                        (order_.mark.is_person() || order_.mark.piece < std::ssize(now.fight.cars));
    if (!same || !marked || std::ranges::count(open, order_.deed) == 0) {
        order_ = actor == nobody ? fight::Order() : suggested_order(now);
        suggested_ = order_.deed;
    }
    fan_ = std::ranges::count(open, Deed::drive) > 0 && now.fight.mapped ? fan_of(now, now.fighter(actor).car)
                                                                         : std::vector<fight::Reach>();
    propose(order_);
}

void FightSession::propose(fight::Order order) {
    order_ = std::move(order);
    prompt_ = actor_ == nobody ? prompt_of(scene()) : first_roll_of(scene(), order_);
    Q_EMIT changed();
}

void FightSession::point_at(const fight::Mark& mark) {
    if (actor_ == nobody || scene().same_piece(mark, {fight::Aim::torso, actor_}))
        return;
    fight::Order order = order_;
    order.mark = mark;
    // A deed that the user has chosen stands. Otherwise pointing at a foe means attacking them.
    const bool stands = order.deed == Deed::other || (needs_mark(order.deed) && order.deed != suggested_);
    if (!stands && scene().side_of(mark) == scene().fighter(actor_).side)
        return;
    if (!stands && !scene().persona(actor_).arms.empty())
        order.deed = Deed::attack;
    propose(order);
}

void FightSession::point_at(fight::Spot spot) {
    if (actor_ == nobody)
        return;
    fight::Order order = order_;
    if (!fan_.empty()) {
        order.deed = Deed::drive;
        order.course =
            std::ranges::min(fan_, {}, [&](const fight::Reach& reach) { return distance(reach.end.at, spot); }).course;
    } else if (const fight::Fighter& one = scene().fighter(actor_); one.car == nobody) {
        order.deed = Deed::move;
        order.to = towards(one.pose.at, spot, scene().move_of(actor_));
    }
    propose(order);
}

void FightSession::next_target() {
    const fight::Scene now = scene();
    const auto count = static_cast<int>(now.fight.fighters.size());
    for (int step = 1; step <= count && actor_ != nobody; ++step)
        if (const int who = ((order_.mark.is_person() ? order_.mark.piece : nobody) + step) % count;
            now.is_up(who) && now.fighter(who).side != now.fighter(actor_).side)
            return point_at(fight::Mark{fight::Aim::torso, who});
}

void FightSession::nudge(int right, int forward) {
    if (actor_ == nobody)
        return;
    fight::Order order = order_;
    if (!fan_.empty()) {
        order.deed = Deed::drive;
        order.course = {std::clamp(order.course.speed + forward, limits::fight_speed.least, limits::fight_speed.most),
                        std::clamp(order.course.turn + right, -fight::headings / 4, fight::headings / 4)};
    } else if (scene().fighter(actor_).car == nobody) {
        order.deed = Deed::move;
        order.to = {order.to.x + right, order.to.y - forward};
    }
    propose(order);
}

void FightSession::act(const QString& step, const std::function<void(fight::Referee&)>& change) {
    document_.edit_fight({step}, [&](fight::Referee& referee) {
        change(referee);
        play_on(referee, random_);
    });
}

void FightSession::confirm(std::optional<int> shown, std::optional<int> number) {
    const QString step = actor_ != nobody ? to_qt(scene().fighter(actor_).name) + ": " + to_qt(deed_name(order_.deed))
                         : prompt_        ? to_qt(prompt_->title)
                                          : tr("Play on");
    act(step, [&](fight::Referee& referee) {
        if (actor_ != nobody)
            give_order(referee, order_);
        if (!prompt_)
            return;
        if (number)
            overrule(referee, *number);
        resolve(referee, [&](int dice) { return shown ? *shown : random_.roll(dice); });
    });
}

void FightSession::end_turn() {
    if (actor_ != nobody)
        act(tr("End the turn of %1").arg(to_qt(scene().fighter(actor_).name)), [&](fight::Referee& referee) {
            fight::Order usual = usual_order(referee, actor_);
            usual.whole_rank = order_.whole_rank;
            give_order(referee, usual);
            referee.change(actor_).acted = true;
        });
}

} // namespace chariot::window
