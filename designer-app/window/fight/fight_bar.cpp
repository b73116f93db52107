#include "window/fight/fight_bar.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "fight/aftermath.hpp"
#include "fight/muster.hpp"
#include "fight/players_view.hpp"
#include "fight/states.hpp"
#include "fight/turns.hpp"
#include "paint/strings.hpp"
#include "window/fight/contingent_table.hpp"
#include "window/fight/ground_picture.hpp"
#include "window/fight/map_view.hpp"
#include "window/fight/modifier_dialog.hpp"
#include "window/fight/odds_dialog.hpp"
#include "window/fight/piece_dialog.hpp"
#include "window/fight/players_window.hpp"
#include "window/table/dialog_parts.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace chariot::window {
namespace {

// Returns whether it was accepted.
bool confirm_with(QDialog& dialog, const QString& verb, QVBoxLayout* contents) {
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    contents->addWidget(buttons);
    dialog.setWindowTitle(verb);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 50);
    dialog.setLayout(contents);
    return dialog.exec() == QDialog::Accepted;
}

// Names those whose results would go nowhere.
QString absent_text(const FightSession& session) {
    Campaign campaign = session.document().truth().file().campaign;
    std::vector<std::string> names =
        attempt([&] { return fight::end_fight(campaign, {}); }).value_or(std::vector<std::string>());
    if (session.document().players_are_looking())
        std::erase_if(names, [scene = session.scene()](const std::string& name) {
            return without_the_hidden(scene, fight::nobody, name).empty();
        });
    constexpr std::size_t most_named = 6;
    std::string list;
    for (const std::string& name : std::span(names).first(std::min(names.size(), most_named)))
        append(list, name);
    if (names.size() > most_named)
        list += FightBar::tr(" and %1 more").arg(names.size() - most_named).toStdString();
    return names.empty()
               ? QString()
               : FightBar::tr("These are extras, or are no longer in the campaign, so nothing is kept for them: %1.")
                     .arg(to_qt(list).simplified());
}

} // namespace

FightBar::FightBar(FightSession& session, FightMap& map) : session_(session) {

    QLabel* const stage = strong_label({});
    stage->setAccessibleName(tr("Stage"));
    stage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* const ground = named_button(tr("Map"));
    ground->setMenu(new QMenu(ground));
    QPushButton* const players = named_button(tr("Players’ window"));
    auto* const tool = new QComboBox;
    tool->setAccessibleName(tr("What dragging does"));
    tool->addItems({tr("Drag pieces"), tr("Paint clear"), tr("Paint rough"), tr("Paint road"), tr("Paint obstacles"),
                    tr("Paint water")});
    QPushButton* const fit = named_button(tr("Show all"));
    QPushButton* const more = named_button(tr("GM"));
    more->setMenu(new QMenu(more));
    QPushButton* const finish = named_button(tr("End the fight…"));
    QPushButton* const modifiers = named_button(tr("Modifiers…"));
    connect(modifiers, &QPushButton::clicked, this, [this] { change_modifiers(session_, this); });
    fill(this, across({stage, tool, fit, ground, players, modifiers, more, finish}, 0));

    connect(tool, &QComboBox::currentIndexChanged, &map, [&map](int chosen) {
        map.set_brush(chosen == 0 ? std::nullopt : std::optional(static_cast<Ground>(chosen - 1)));
    });
    connect(fit, &QPushButton::clicked, &map, &FightMap::fit);
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fill_menu(more->menu()); });
    connect(ground->menu(), &QMenu::aboutToShow, this, [this, ground] { fill_map_menu(ground->menu()); });
    connect(players, &QPushButton::clicked, this, [this] { show_players_window(session_.document(), this); });
    connect(finish, &QPushButton::clicked, this, &FightBar::end);
    connect(&session, &FightSession::changed, this, [=, this] {
        const fight::Scene scene = session_.scene();
        stage->setText(!scene.fight.preparing.empty()
                           ? QString()
                           : tr("Second %1").arg(scene.fight.second) +
                                 (scene.fight.ended
                                      ? tr("  ·  It is decided. ") + to_qt(verdict_text(scene, scene.verdict()))
                                      : QString()));
        tool->setEnabled(scene.fight.mapped);
        fit->setEnabled(scene.fight.mapped);
        for (QWidget* const each : {modifiers, more, finish})
            each->setVisible(scene.fight.preparing.empty());
    });
}

void FightBar::add_computer_switch(QMenu* menu, const QString& words,
                                   const std::function<bool(const fight::Fighter&, int)>& among) {
    const fight::Scene scene = session_.scene();
    QAction* const action = menu->addAction(words, this, [this, among, words](bool on) {
        session_.act(words, [&](fight::Referee& referee) {
            for (const int who : referee.fighters())
                if (among(referee.fighter(who), who)) {
                    referee.change(who).computer = on;
                    referee.change(who).fleeing = on && referee.fighter(who).fleeing;
                }
        });
    });
    action->setCheckable(true);
    action->setChecked(std::ranges::all_of(
        scene.fighters(), [&](int who) { return !among(scene.fighter(who), who) || scene.fighter(who).computer; }));
}

void FightBar::fill_map_menu(QMenu* menu) {
    menu->clear();
    const fight::Fight& fight = session_.scene().fight;
    const auto add_switch = [&](const QString& words, bool checked,
                                const std::function<void(fight::Fight&, bool)>& set) {
        QAction* const action = menu->addAction(words, this, [=, this](bool on) {
            session_.lens().edit({words}, [&](fight::Fight& edited) { set(edited, on); });
        });
        action->setCheckable(true);
        action->setChecked(checked);
    };
    if (fight.preparing.empty())
        add_switch(tr("Use the Map"), fight.mapped, [](fight::Fight& edited, bool on) { edited.mapped = on; });
    add_switch(tr("Snap People to Hexes"), fight.snapping, [](fight::Fight& edited, bool on) {
        edited.snapping = on;
        for (fight::Fighter& one : edited.fighters)
            one.pose.at = on && one.station.is_on_foot() ? hex_centre(one.pose.at) : one.pose.at;
    });
    menu->addSeparator();
    menu->addAction(tr("Picture of the Ground…"), this, [this] { choose_ground_picture(session_, this); });
    if (!fight.backdrop.picture.base64)
        return;
    menu->addAction(tr("The Picture’s Scale…"), this, [this] { scale_ground_picture(session_, this); });
    menu->addAction(tr("Remove the Picture"), this, [this] {
        session_.lens().edit({tr("Remove the picture")}, [](fight::Fight& edited) { edited.backdrop = {}; });
    });
}

void FightBar::fill_menu(QMenu* menu) {
    menu->clear();
    const fight::Fight& fight = session_.scene().fight;
    const bool secrets = !session_.document().players_are_looking();
    for (int side = 0; side < std::ssize(fight.sides); ++side)
        if (secrets || std::ranges::any_of(fight.fighters,
                                           [&](const fight::Fighter& one) { return one.side == side && !one.hidden; }))
            add_computer_switch(
                menu, tr("The Computer Runs “%1”").arg(menu_text(to_qt(fight.sides[static_cast<std::size_t>(side)]))),
                [side](const fight::Fighter& one, int /*who*/) { return one.side == side; });
    for (int side = 0; secrets && side < std::ssize(fight.sides); ++side) {
        const QString words = tr("The Players See the Figures of “%1”")
                                  .arg(menu_text(to_qt(fight.sides[static_cast<std::size_t>(side)])));
        QAction* const action = menu->addAction(words, this, [this, side, words](bool on) {
            session_.lens().edit({words}, [&](fight::Fight& edited) {
                std::erase(edited.party, side);
                if (on)
                    edited.party.push_back(side);
            });
        });
        action->setCheckable(true);
        action->setChecked(is_party(fight, side));
    }
    menu->addSeparator();
    auto* const one_of = new QActionGroup(menu);
    for (const auto& [asking, words] : {std::pair{fight::Asking::everyone, tr("Wait for Every Roll")},
                                        {fight::Asking::people, tr("Throw the Computer’s Dice")},
                                        {fight::Asking::none, tr("Throw All Dice")}}) {
        QAction* const action = menu->addAction(words, this, [this, chosen = asking, step = words] {
            session_.act(step, [&](fight::Referee& referee) { referee.now.asking = chosen; });
        });
        action->setCheckable(true);
        action->setChecked(asking == fight.asking);
        one_of->addAction(action);
    }
    menu->addSeparator();
    if (session_.scene().has_rule("ride-off-road")) {
        QAction* const gentle = menu->addAction(tr("Gentler Ride for Archers"), this,
                                                [this](bool on) { set_gentle_ride(session_.document(), on); });
        gentle->setCheckable(true);
        gentle->setChecked(session_.scene().has_rule("gentle-ride"));
    }
    menu->addAction(tr("Let Ten Quiet Seconds Pass"), this, [this] {
        session_.act(tr("Let time pass"), [this](fight::Referee& referee) {
            pass_time(referee, session_.random(), 10, 2 * referee.yards("passing-range"));
        });
    });
    menu->addAction(tr("Bring In More…"), this, &FightBar::reinforce);
    if (secrets)
        menu->addAction(tr("Odds from Here…"), this,
                        [this] { show_fight_odds(this, session_.scene().fight, session_.scene().rules()); });
}

void FightBar::show_piece_menu(const fight::Target& target, QPoint at) {
    const fight::Scene scene = session_.scene();
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const int car = scene.car_of(target);
    const auto is_there = [car, target](const fight::Fighter& one, int who) {
        return car == fight::nobody ? who == target.piece : one.station.car == car;
    };
    const auto add_change = [&](const fight::Target& piece) {
        menu->addAction(tr("Change %1…").arg(menu_text(to_qt(scene.name_of(piece)))), this,
                        [this, piece] { change_piece(session_, piece, this); });
    };
    QAction* const hiding = menu->addAction(tr("Hidden from the Players"), this, [this, target](bool on) {
        session_.lens().edit({tr("Hide a piece")},
                             [&](fight::Fight& fight) { set_hidden(fight, session_.scene(), target, on); });
    });
    hiding->setCheckable(true);
    hiding->setChecked(!is_seen(scene, target));
    if (!scene.fight.preparing.empty()) {
        menu->addAction(tr("Heading, Speed and Height…"), this,
                        [this, target] { change_piece(session_, target, this); });
        return menu->popup(at);
    }
    if (car != fight::nobody && !scene.car(car).is_mount())
        add_change({fight::HitLocation::body, car});
    for (const int who : scene.fighters())
        if (is_there(scene.fighter(who), who))
            add_change({fight::HitLocation::torso, who});
    menu->addSeparator();
    for (const int who : scene.fighters())
        if (const QString words = tr("%1 Acts Now").arg(menu_text(to_qt(scene.fighter(who).name)));
            is_there(scene.fighter(who), who) && scene.is_fighting(who))
            menu->addAction(words, this,
                            [this, who, words] {
                                session_.act(words, [&](fight::Referee& referee) { give_turn(referee, who); });
                            })
                ->setEnabled(scene.fight.agenda.empty());
    add_computer_switch(menu, tr("The Computer Runs This Piece"), is_there);
    menu->popup(at);
}

void FightBar::reinforce() {
    QDialog dialog(this);
    auto* const contingents = new ContingentTable;
    contingents->list(session_.document().snapshot(), {});
    dialog.resize(560, 380);
    if (!confirm_with(
            dialog, tr("Bring them in"),
            down({contingents, quiet_label(tr("They arrive 40 yards from the middle, and can be dragged anywhere."))})))
        return;
    session_.document().edit_campaign({tr("Bring in more")}, [&](Campaign& campaign) {
        fight::Fight fight = *campaign.fight.position;
        fight::reinforce(fight, campaign, contingents->contingents(), 40, session_.random());
        campaign.fight.position = std::make_shared<const fight::Fight>(std::move(fight));
    });
}

void FightBar::end() {
    QDialog dialog(this);
    const std::array boxes{new QCheckBox(tr("Wounds, crippled limbs, fatigue and deaths")),
                           new QCheckBox(tr("Damage and wrecks")), new QCheckBox(tr("Spent arrows and lost weapons"))};
    for (QCheckBox* const box : boxes)
        box->setChecked(true);
    QLabel* const absent = plain_label(absent_text(session_));
    absent->setAccessibleName(tr("Not in the campaign"));
    absent->setWordWrap(true);
    absent->setHidden(absent->text().isEmpty());
    if (!confirm_with(dialog, tr("End the fight"),
                      down({plain_label(tr("Whatever is ticked stays in the campaign.")), boxes[0], boxes[1], boxes[2],
                            absent, quiet_label(tr("Undo brings the fight back."))})))
        return;
    session_.document().edit_campaign({tr("End the fight")}, [&](Campaign& campaign) {
        fight::end_fight(campaign, {boxes[0]->isChecked(), boxes[1]->isChecked(), boxes[2]->isChecked()});
    });
}

} // namespace chariot::window
