#include "window/fight/piece_dialog.hpp"

#include "fight/driving.hpp"
#include "model/fight_keywords.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "paint/strings.hpp"
#include "window/widgets/form.hpp"
#include "window/widgets/page.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace chariot::window {
namespace {

class PieceFields {
    Q_DECLARE_TR_FUNCTIONS(PieceFields)
public:
    PieceFields(FightSession& session, Form& form) : session_(session), form_(form) {}

    [[nodiscard]] QLayout* person(int who) const {
        using fight::Fighter;
        const Lens<Fighter> one = session_.lens()[&fight::Fight::fighters].at(static_cast<std::size_t>(who));
        QFormLayout* const rows = labelled_rows(
            {form_.whole(tr("Wounds"), one[&Fighter::wounds], limits::wounds),
             form_.whole(tr("Fatigue"), one[&Fighter::fatigue], limits::wounds),
             form_.keyword_choice(tr("State"), one[&Fighter::fate]),
             form_.keyword_choice(tr("Stance"), one[&Fighter::stance]), facing(one[&Fighter::pose]),
             form_.whole(tr("Seconds to ready"), one[&Fighter::unready], {0, 600}),
             form_.whole(tr("Ammunition spent"),
                         one.bind([](const Fighter& each) { return each.spent.contains("") ? each.spent.at("") : 0; },
                                  [](Fighter& each, int typed) { each.spent[""] = typed; }),
                         limits::wounds),
             aboard(who)});
        QVBoxLayout* const flags = down({});
        for (const auto& [name, member] : std::initializer_list<std::pair<QString, bool Fighter::*>>{
                 {tr("Stunned"), &Fighter::stunned},
                 {tr("Prone"), &Fighter::prone},
                 {tr("Crippled arm"), &Fighter::crippled_arm},
                 {tr("Crippled leg"), &Fighter::crippled_leg},
                 {tr("Tied to the reins"), &Fighter::tied},
                 {tr("Fleeing"), &Fighter::fleeing},
                 {tr("Off the field"), &Fighter::gone},
                 {tr("Run by the computer"), &Fighter::computer}})
            flags->addWidget(form_.flag(name, one[member]));
        return side_by_side({rows, flags});
    }

    [[nodiscard]] QLayout* chariot(int which) const {
        using fight::Car;
        const Lens<Car> car = session_.lens()[&fight::Fight::cars].at(static_cast<std::size_t>(which));
        QFormLayout* const left = labelled_rows(
            {form_.whole(tr("Speed"), car[&Car::speed], limits::fight_speed), facing(car[&Car::pose]),
             form_.keyword_choice(tr("Reins"), car[&Car::reins]), form_.keyword_choice(tr("Team"), car[&Car::mood]),
             form_.whole(tr("Damage to the body"), car[&Car::wounds], limits::wounds),
             form_.whole(tr("Damage to a wheel"), car[&Car::wheel_wounds], limits::wounds),
             form_.whole(tr("Damage to the reins"), car[&Car::reins_wounds], limits::wounds)});
        QFormLayout* const right = labelled_rows({});
        for (std::size_t animal = 0; const fight::Rig::Beast& each : session_.scene().rig(which).team) {
            QWidget* const field = form_.whole(tr("Wounds of %1").arg(to_qt(each.name)),
                                               car[&Car::team_wounds].at(animal++), limits::wounds);
            right->addRow(label_for(field), field);
        }
        for (const auto& [name, member] :
             std::initializer_list<std::pair<QString, bool Car::*>>{{tr("Cracked axle"), &Car::cracked},
                                                                    {tr("Wrecked"), &Car::wrecked},
                                                                    {tr("Off the field"), &Car::gone}})
            right->addRow(form_.flag(name, car[member]));
        return side_by_side({left, right});
    }

private:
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
                         {[session, who] { return std::to_string(session->scene().fighter(who).car); },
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

void change_piece(FightSession& session, const fight::Mark& mark, QWidget* parent) {
    QDialog dialog(parent);
    const fight::Mark piece{mark.is_person() ? fight::Aim::torso : fight::Aim::body, mark.piece};
    dialog.setWindowTitle(to_qt(session.scene().name_of(piece)).simplified());
    auto* const form = new Form(session.document(), &dialog);
    const PieceFields fields(session, *form);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(down({piece.is_person() ? fields.person(piece.piece) : fields.chariot(piece.piece), buttons}));
    QObject::connect(&session.document(), &Document::changed, form, &Form::refresh);
    form->refresh();
    order_tabs(&dialog);
    dialog.exec();
}

} // namespace chariot::window
