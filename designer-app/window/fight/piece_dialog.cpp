#include "window/fight/piece_dialog.hpp"

#include "fight/driving.hpp"
#include "fight/keywords.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "paint/strings.hpp"
#include "window/fight/piece_text.hpp"
#include "window/widgets/form.hpp"
#include "window/widgets/page.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <set>

namespace chariot::window {
namespace {

class PieceFields {
    Q_DECLARE_TR_FUNCTIONS(PieceFields)
public:
    PieceFields(FightSession& session, Form& form) : session_(session), form_(form) {}

    [[nodiscard]] QLayout* person(int who) const {
        using fight::Fighter;
        const Lens<Fighter> one = session_.lens()[&fight::Fight::fighters].at(static_cast<std::size_t>(who));
        QFormLayout* const rows = labelled_rows({form_.whole(tr("Wounds"), one[&Fighter::wounds], limits::wounds),
                                                 form_.whole(tr("Fatigue"), one[&Fighter::fatigue], limits::wounds),
                                                 form_.keyword_choice(tr("State"), one[&Fighter::fate]),
                                                 form_.keyword_choice(tr("Posture"), one[&Fighter::posture]),
                                                 form_.keyword_choice(tr("Stance"), one[&Fighter::stance])});
        const auto add = [rows](QWidget* field) { rows->addRow(label_for(field), field); };
        const fight::Combatant& combatant = session_.scene().combatant(who);
        const fight::Station& station = session_.scene().station(who);
        const bool is_mount = station.is_harnessed() && session_.scene().car(station.car).is_mount();
        if (station.is_on_foot() || is_mount)
            rows->addRow(placing(fight::torso_of(who)));
        if (is_mount)
            add(form_.keyword_choice(tr("Mood"), car_at(station.car)[&fight::Car::mood]));
        rows->itemAt(2, QFormLayout::FieldRole)
            ->widget()
            ->setMinimumWidth(QLabel().fontMetrics().averageCharWidth() * 22);
        if (combatant.animal == nullptr) {
            add(form_.whole(tr("Seconds to ready"), one[&Fighter::unready], {0, 600}));
            add(aboard(who));
        }
        for (std::set<std::string> stores; const fight::WeaponUse& use : combatant.uses)
            if (use.kind == fight::WeaponUse::Kind::held && stores.insert(use.store).second)
                add(form_.whole(
                    (use.shoots ? tr("Shots spent: %1") : tr("Thrown or broken: %1"))
                        .arg(to_qt(combatant.weapon(use).weapon)),
                    one.bind([store = use.store](
                                 const Fighter& each) { return each.spent.contains(store) ? each.spent.at(store) : 0; },
                             [store = use.store](Fighter& each, int typed) { each.spent[store] = typed; }),
                    limits::wounds));
        QVBoxLayout* const flags = down({});
        for (const auto& [name, member] : std::initializer_list<std::pair<QString, bool Fighter::*>>{
                 {tr("Stunned"), &Fighter::stunned},

                 {tr("Strained arm"), &Fighter::strained_arm},
                 {tr("Crippled arm"), &Fighter::crippled_arm},
                 {tr("Crippled leg"), &Fighter::crippled_leg},
                 {tr("Blind in one eye"), &Fighter::lost_eye},
                 {tr("Has used Luck"), &Fighter::luck_used},
                 {tr("Tied to the reins"), &Fighter::tied},
                 {tr("Fleeing"), &Fighter::fleeing},
                 {tr("Off the field"), &Fighter::gone},
                 {tr("Run by the computer"), &Fighter::computer}})
            flags->addWidget(form_.flag(name, one[member]));
        return side_by_side({rows, flags});
    }

    [[nodiscard]] QLayout* chariot(int which) const {
        using fight::Car;
        const Lens<Car> car = car_at(which);
        QFormLayout* const left = labelled_rows(
            {form_.keyword_choice(tr("Reins"), car[&Car::reins]), form_.keyword_choice(tr("Team"), car[&Car::mood]),
             form_.whole(tr("Damage to the body"), car[&Car::wounds], limits::wounds),
             form_.whole(tr("Damage to a wheel"), car[&Car::wheel_wounds], limits::wounds),
             form_.whole(tr("Damage to the reins"), car[&Car::reins_wounds], limits::wounds)});
        QFormLayout* const right = labelled_rows({});
        left->addRow(placing({fight::HitLocation::body, which}));
        for (const int animal : session_.scene().car(which).team) {
            QWidget* const field = form_.whole(
                tr("Wounds of %1").arg(to_qt(session_.scene().fighter(animal).name)),
                session_.lens()[&fight::Fight::fighters].at(static_cast<std::size_t>(animal))[&fight::Fighter::wounds],
                limits::wounds);
            right->addRow(label_for(field), field);
        }
        for (const auto& [name, member] :
             std::initializer_list<std::pair<QString, bool Car::*>>{{tr("Cracked axle"), &Car::cracked},
                                                                    {tr("Wrecked"), &Car::wrecked},
                                                                    {tr("Off the field"), &Car::gone}})
            right->addRow(form_.flag(name, car[member]));
        return side_by_side({left, right});
    }

    [[nodiscard]] QLayout* placing(const fight::Target& piece) const {
        const int car = session_.scene().car_of(piece);
        const Lens<fight::Pose> pose = car != fight::nobody
                                           ? car_at(car)[&fight::Car::pose]
                                           : session_.lens()[&fight::Fight::fighters].at(
                                                 static_cast<std::size_t>(piece.piece))[&fight::Fighter::pose];
        QVBoxLayout* const rows = down({labelled_rows(
            {facing(pose), form_.whole(tr("Yards above the ground"), pose[&fight::Pose::height], limits::height)})});
        if (car != fight::nobody)
            rows->addLayout(labelled(form_.whole(tr("Speed"), car_at(car)[&fight::Car::speed], limits::fight_speed)));
        return rows;
    }

private:
    [[nodiscard]] Lens<fight::Car> car_at(int which) const {
        return session_.lens()[&fight::Fight::cars].at(static_cast<std::size_t>(which));
    }

    [[nodiscard]] QWidget* facing(const Lens<fight::Pose>& pose) const {
        AmountBox* const box =
            form_.whole(tr("Heading"),
                        pose.bind([](const fight::Pose& each) { return each.heading * fight::degrees_a_step; },
                                  [](fight::Pose& each, int degrees) {
                                      each.heading = fight::turned_by(qRound(1.0 * degrees / fight::degrees_a_step), 0);
                                  }),
                        {0, 345});
        box->setSingleStep(fight::degrees_a_step);
        box->setWrapping(true);
        box->setSuffix("°");
        box->setToolTip(tr("Clockwise from the right of the map"));
        return box;
    }

    [[nodiscard]] QWidget* aboard(int who) const {
        FightSession* const session = &session_;
        QWidget* const field =
            form_.choice(tr("Aboard"),
                         {[session, who] { return std::to_string(session->scene().station(who).car); },
                          [session, who](const Edit& edit, const std::string& id) {
                              session->document().edit_fight(edit, [&](fight::Referee& referee) {
                                  set_down(referee, who, false);
                                  if (const int car = std::stoi(id); car != fight::nobody)
                                      take_aboard(referee, who, car);
                              });
                          }},
                         [session] {
                             Choices cars{{std::to_string(fight::nobody), tr("On foot").toStdString()}};
                             for (const int car : session->scene().cars())
                                 if (!session->document().players_are_looking() ||
                                     is_seen(session->scene(), session->scene().bulk_of(car)))
                                     cars.push_back({std::to_string(car), session->scene().car(car).name});
                             return cars;
                         });
        field->setMinimumWidth(field->fontMetrics().averageCharWidth() * 26);
        return field;
    }

    FightSession& session_;
    Form& form_;
};

} // namespace

void change_piece(FightSession& session, const fight::Target& target, QWidget* parent) {
    QDialog dialog(parent);
    const fight::Target piece = target.whole();
    dialog.setWindowTitle(to_qt(session.scene().name_of(piece)).simplified());
    auto* const form = new Form(session.document(), &dialog);
    const PieceFields fields(session, *form);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(down({!session.scene().fight.preparing.empty() ||
                                   !PieceText(session.scene(), session.document().players_are_looking())
                                        .is_open(session.scene().side_of(piece))
                               ? fields.placing(piece)
                           : piece.is_fighter() ? fields.person(piece.piece)
                                                : fields.chariot(piece.piece),
                           buttons}));
    QObject::connect(&session.document(), &Document::changed, form, &Form::refresh);
    form->refresh();
    order_tabs(&dialog);
    dialog.exec();
}

} // namespace chariot::window
