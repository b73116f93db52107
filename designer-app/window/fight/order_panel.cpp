#include "window/fight/order_panel.hpp"

#include "actions/situation.hpp"
#include "core/format.hpp"
#include "fight/attacks.hpp"
#include "model/limits.hpp"
#include "paint/strings.hpp"
#include "stats/combat.hpp"
#include "window/widgets/page.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace chariot::window {
namespace {

using fight::Aim;
using fight::Deed;
using fight::Mark;
using fight::Order;

bool is_strike(const Order& order) {
    return needs_weapon(order.deed) && needs_mark(order.deed) && order.deed != Deed::aim;
}

// A person is one choice, whichever part of them is aimed at.
std::string id_of(const Mark& mark) {
    return fmt::format("{} {} {}", static_cast<int>(mark.is_person() ? Aim::torso : mark.aim), mark.piece, mark.which);
}

Mark mark_called(const std::string& id) {
    const QStringList parts = to_qt(id).split(' ');
    return {static_cast<Aim>(parts.at(0).toInt()), parts.at(1).toInt(), parts.at(2).toInt()};
}

// Attributes, skills, techniques and spells, by name, with their levels as the detail.
Choices abilities_of(const CrewStats& stats) {
    Choices all{{"", ""}};
    for (const Attribute attribute :
         {Attribute::st, Attribute::dx, Attribute::iq, Attribute::ht, Attribute::will, Attribute::per})
        all.push_back({std::string(abbreviation(attribute)), std::string(abbreviation(attribute)),
                       std::to_string(stats.score(attribute))});
    const auto add = [&](const auto& lines) {
        for (const auto& line : lines)
            if (line.level)
                all.push_back({line.name, line.name, std::to_string(line.level->value)});
    };
    add(stats.spells);
    add(stats.skills);
    add(stats.techniques);
    return all;
}

} // namespace

OrderPanel::OrderPanel(FightSession& session)
    : session_(session),
      form_(session.document(), nullptr), order_{[&session] { return &session.order(); },
                                                 [&session](const Edit& /*edit*/, const Lens<Order>::Change& change) {
                                                     Order order = session.order();
                                                     change(order);
                                                     session.propose(std::move(order));
                                                 }},
      rows_(labelled_rows({})) {
    fill(this, rows_);
    rows_->setVerticalSpacing(3);
    ChoiceBox* const deed = form_.choice(
        tr("Do"),
        order_.bind([](const Order& order) { return std::to_string(static_cast<int>(order.deed)); },
                    [](Order& order, const std::string& id) { order.deed = static_cast<Deed>(std::stoi(id)); }),
        [this] {
            Choices deeds;
            for (const Deed each : deeds_open_to(session_.scene(), session_.actor()))
                deeds.push_back({std::to_string(static_cast<int>(each)), std::string(deed_name(each))});
            return deeds;
        });
    deed->setMaxVisibleItems(20);
    add_row(deed, [](const Order& /*order*/) { return true; });
    const auto driving = [](const Order& order) { return order.deed == Deed::drive; };
    add_row(form_.whole(tr("Speed"), order_[&Order::course][&fight::Course::speed], limits::fight_speed), driving);
    add_row(form_.choice(tr("Turn"),
                         order_.bind([](const Order& order) { return std::to_string(order.course.turn); },
                                     [](Order& order, const std::string& id) { order.course.turn = std::stoi(id); }),
                         [] {
                             Choices turns;
                             for (int steps = -fight::headings / 4; steps <= fight::headings / 4; ++steps)
                                 turns.push_back({std::to_string(steps),
                                                  (steps == 0 ? tr("Straight on")
                                                              : (steps < 0 ? tr("%1° left") : tr("%1° right"))
                                                                    .arg(std::abs(steps) * fight::degrees_a_step))
                                                      .toStdString()});
                             return turns;
                         }),
            driving);
    add_attack_rows();
    add_measure_rows();
    add_other_rows();
    QCheckBox* const rank = form_.flag(tr("The whole rank"), order_[&Order::whole_rank]);
    rows_->addRow(QString(), rank);
    form_.on_refresh(
        [this, rank] { rows_->setRowVisible(rank, !rank_with(session_.scene(), session_.actor()).empty()); });

    connect(&session, &FightSession::changed, this, [this] {
        if (session_.actor() != fight::nobody)
            form_.refresh();
        setVisible(session_.actor() != fight::nobody);
    });
}

void OrderPanel::add_row(QWidget* field, Wanted wanted) {
    rows_->addRow(label_for(field), field);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_.on_refresh([this, field, wanted = std::move(wanted)] {
        if (const bool shown = wanted(session_.order()); shown == field->isHidden())
            rows_->setRowVisible(field, shown);
    });
}

template <class Enum>
QWidget* OrderPanel::named_choice(const QString& name, const Binding<Enum>& value, const QStringList& names) {
    Choices all;
    for (const QString& each : names)
        all.push_back({std::to_string(all.size()), each.toStdString()});
    return form_.choice(
        name,
        {[get = value.get] { return std::to_string(static_cast<int>(get().value_or(Enum()))); },
         [set = value.set](const Edit& edit, const std::string& id) { set(edit, static_cast<Enum>(std::stoi(id))); }},
        [all] { return all; });
}

// Foes come first. A chariot's parts are listed once it is the target, or the list would be mostly wheels.
Choices OrderPanel::target_choices() const {
    const fight::Scene scene = session_.scene();
    const Mark& chosen = session_.order().mark;
    const int side = scene.fighter(session_.actor()).side;
    Choices choices;
    const auto add = [&](const Mark& mark) { choices.push_back({id_of(mark), scene.name_of(mark)}); };
    for (const bool friends : {false, true}) {
        for (const int who : scene.fighters())
            if ((scene.fighter(who).side == side) == friends && (scene.is_up(who) || chosen == Mark{chosen.aim, who}))
                add({Aim::torso, who});
        for (const int car : scene.cars()) {
            if ((scene.car(car).side == side) != friends || scene.car(car).gone)
                continue;
            add({Aim::body, car});
            const bool detailed =
                scene.fight.cars.size() <= 8 || (chosen.piece != fight::nobody && scene.car_of(chosen) == car);
            for (int animal = 0; detailed && animal < std::ssize(scene.rig(car).team); ++animal)
                add({Aim::animal, car, animal});
            if (detailed) {
                add({Aim::wheel, car});
                add({Aim::reins, car});
            }
        }
    }
    return choices;
}

void OrderPanel::add_attack_rows() {
    const auto targeted = [this](const Order& order) {
        return needs_mark(order.deed) || order.deed == Deed::other ||
               (order.deed == Deed::move && !session_.scene().fight.mapped);
    };
    add_row(form_.choice(tr("Target"),
                         order_.bind([](const Order& order) { return id_of(order.mark); },
                                     [this](Order& order, const std::string& id) {
                                         const fight::Scene scene = session_.scene();
                                         order.mark = mark_called(id);
                                         order.range.reset();
                                         order.to =
                                             towards(scene.pose_of(session_.actor()).at, scene.pose_of(order.mark).at,
                                                     scene.move_of(session_.actor()));
                                     }),
                         [this, targeted] { return targeted(session_.order()) ? target_choices() : Choices(); }),
            targeted);
    add_row(
        named_choice<Aim>(tr("At the"), order_[&Order::mark][&Mark::aim],
                          {tr("Torso"), tr("Head"), tr("Arm"), tr("Leg")}),
        [](const Order& order) { return order.mark.is_person() && (is_strike(order) || order.deed == Deed::other); });
    add_row(form_.choice(tr("With"),
                         order_.bind([](const Order& order) { return std::to_string(order.weapon); },
                                     [](Order& order, const std::string& id) { order.weapon = std::stoi(id); }),
                         [this] {
                             const fight::Persona& persona = session_.scene().persona(session_.actor());
                             Choices arms;
                             for (const fight::Arm& arm : persona.arms)
                                 arms.push_back({std::to_string(arms.size()), attack_name(persona.weapon(arm)),
                                                 sheet::cell(persona.weapon(arm).level).text + ", " +
                                                     sheet::damage_cell(persona.weapon(arm)).text});
                             return arms;
                         }),
            [](const Order& order) { return needs_weapon(order.deed); });
    add_row(named_choice<fight::Manner>(tr("Manner"), order_[&Order::manner],
                                        {tr("Plain"), tr("All-out, to hit"), tr("All-out, for damage")}),
            is_strike);
}

fight::Due OrderPanel::measured() const {
    const Order& order = session_.order();
    const bool whole =
        order.mark.piece != fight::nobody && session_.scene().persona(session_.actor()).arm(order.weapon) != nullptr;
    return whole && needs_mark(order.deed) ? attack_due(session_.scene(), session_.actor(), order) : fight::Due();
}

void OrderPanel::add_measure_rows() {
    const auto unmapped = [this](const Order& order) {
        return !session_.scene().fight.mapped && (is_strike(order) || order.deed == Deed::run_down);
    };
    const auto is_missile = [this](const Order& order) {
        const fight::Persona& persona = session_.scene().persona(session_.actor());
        return order.deed != Deed::run_down && persona.arm(order.weapon) != nullptr &&
               persona.weapon(*persona.arm(order.weapon)).missile;
    };
    add_row(form_.whole(tr("Range"),
                        order_.bind([this](const Order& /*order*/) { return qRound(measured().range); },
                                    [](Order& order, int typed) { order.range = typed; }),
                        {0, 9999}),
            [=](const Order& order) { return unmapped(order) && is_missile(order); });
    add_row(named_choice<fight::Arc>(tr("From its"),
                                     order_.bind([this](const Order& /*order*/) { return measured().arc; },
                                                 [](Order& order, fight::Arc arc) { order.arc = arc; }),
                                     {tr("Front"), tr("Side"), tr("Rear")}),
            unmapped);
    AmountBox* const oncoming = form_.whole(tr("Foe’s speed"),
                                            order_.bind([this](const Order& /*order*/) { return measured().oncoming; },
                                                        [](Order& order, int typed) { order.oncoming = typed; }),
                                            {-999, 999});
    oncoming->setToolTip(tr("Towards the attacker; negative for a foe who is going the same way"));
    add_row(oncoming, unmapped);
}

void OrderPanel::add_other_rows() {
    const auto other = [](const Order& order) { return order.deed == Deed::other; };
    const auto abilities = [this] { return abilities_of(session_.scene().stats(session_.actor())); };
    add_row(form_.choice(tr("Using"),
                         order_.bind([](const Order& order) { return order.name; },
                                     [abilities](Order& order, const std::string& id) {
                                         order.name = id;
                                         const Choices all = abilities();
                                         order.target = id.empty()
                                                            ? std::nullopt
                                                            : std::optional(std::stoi(
                                                                  std::ranges::find(all, id, &Choice::id)->detail));
                                     }),
                         [this, abilities, other] { return other(session_.order()) ? abilities() : Choices(); }),
            other);
    add_row(form_.text(tr("Called"), order_[&Order::name]), other);
    AmountBox* const needs = form_.whole(
        tr("Against"),
        order_.bind([](const Order& order) { return order.target.value_or(0); },
                    [](Order& order, int typed) { order.target = typed > 0 ? std::optional(typed) : std::nullopt; }),
        {0, 99});
    needs->setSpecialValueText(tr("No roll"));
    add_row(needs, other);
    add_row(form_.whole(tr("Damage dice"), order_[&Order::dice][&Dice::count], {0, 100}), other);
    add_row(form_.whole(tr("Plus"), order_[&Order::dice][&Dice::adds], {-100, 1000}), other);
    add_row(form_.keyword_choice(tr("Kind"), order_[&Order::type]), other);
    add_row(form_.whole(tr("Own fatigue"), order_[&Order::fatigue], {-100, 100}), other);
}

} // namespace chariot::window
