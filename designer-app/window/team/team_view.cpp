#include "window/team/team_view.hpp"

#include "crew_sheet/chariot_sections.hpp"
#include "market/ledger.hpp"
#include "model/access.hpp"
#include "paint/strings.hpp"
#include "window/files/dialogs.hpp"
#include "window/team/animal_fields.hpp"
#include "window/vehicle/drawing_view.hpp"
#include "window/widgets/catalogue_choices.hpp"
#include "window/widgets/line_list.hpp"
#include "window/widgets/look.hpp"

#include <QMenu>
#include <QPushButton>

namespace chariot::window {

TeamView::TeamView(Document& document, QWidget* parent)
    : Editor(document, parent), team_(chariot_lens(document)[&Chariot::team]), drawing_(new DrawingView(document)),
      harness_(form().choice(tr("Harness"), team_[&Team::harness], [&document] { return harness_choices(document); })),
      lines_(new LineList(form(), team_[&Team::animals], tr("Remove animals"),
                          [this](Form& line, std::size_t index) { return line_fields(line, index); })) {
    auto* const add = new QPushButton(tr("Add animals"));
    add_ = add;
    connect(add, &QPushButton::clicked, this, [this] {
        team_.edit({tr("Add animals")}, [](Team& team) {
            team.animals.push_back(team.animals.empty() ? plain_chariot().team.animals.front()
                                                        : Animal{team.animals.back().id});
        });
    });
    QLabel* const none = quiet_label(tr("Nothing pulls this chariot yet. Add animals to get it moving."));
    form().on_refresh([this, none] { none->setVisible(team_.get() != nullptr && team_.get()->animals.empty()); });
    QLabel* const cost =
        form().readout(tr("Harness"), [&document] { return part_cost(document, {PartKind::harness}); });
    harness_->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
    fill(this, under_drawing(drawing_, 4,
                             scrolling(down({labelled_rows({across({harness_, cost})}), heading(tr("Animals")), none,
                                             lines_, across({add, roster_button()})}))));
}

QLayout* TeamView::line_fields(Form& line, std::size_t index) {
    QVBoxLayout* const fields = animal_fields(line, team_[&Team::animals].at(index), {1, limits::animals});
    auto* const spare = new QToolButton;
    spare->setText(tr("To roster"));
    spare->setToolTip(tr("Unharness these, and keep them in the campaign's roster"));
    connect(spare, &QToolButton::clicked, this, [this, index] {
        document().edit_campaign({tr("Send animals to the roster")},
                                 [&](Campaign& campaign) { unharness(campaign, document().focus().index, index); });
    });
    QHBoxLayout* const whole = across({fields, spare}, 0);
    whole->setAlignment(spare, Qt::AlignTop);
    whole->setContentsMargins(0, 0, 0, 14);
    return whole;
}

QWidget* TeamView::roster_button() {
    auto* const button = new QPushButton(tr("From roster"));
    auto* const menu = new QMenu(button);
    button->setMenu(menu);
    form().on_refresh([this, button] { button->setEnabled(!document().snapshot().frame().roster.animals.empty()); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (std::size_t index = 0; const Animal& animal : document().snapshot().frame().roster.animals) {
            menu->addAction(
                menu_text(to_qt(sheet::animal_label(require(evaluate(animal, document().snapshot().rules()))))), this,
                [this, index] { harness_spare(index); });
            ++index;
        }
    });
    return button;
}

// A campaign that keeps no accounts is not asked.
void TeamView::harness_spare(std::size_t animal) {
    const Campaign known = document().snapshot().file().campaign;
    const std::size_t chariot = document().focus().index;
    const Money cost = known.ledger.empty() && known.purse == Money()
                           ? Money()
                           : attempt([&] { return market::harness_cost(known, animal, chariot); }).value_or(Money());
    const int answer = cost <= Money() ? 1
                                       : ask(this, tr("The harness for them costs %1.").arg(to_qt(chariot::show(cost))),
                                             tr("The purse holds %1.").arg(to_qt(chariot::show(known.purse))),
                                             {tr("&Pay for it"), tr("We &have one"), tr("Cancel")});
    if (answer != 2)
        document().edit_campaign({tr("Harness animals")}, [&](Campaign& campaign) {
            harness(campaign, animal, chariot);
            if (answer == 0)
                market::pay_for_refit(campaign, chariot, cost, tr("Harness").toStdString());
        });
}

QWidget* TeamView::field_for(Part part, std::optional<FindingCode> reason) const {
    if (part.kind == PartKind::harness)
        return harness_;
    const char* const name = part.kind == PartKind::barding                                      ? "Barding"
                             : reason == FindingCode::not_war_trained                            ? "War-trained"
                             : reason == FindingCode::team_disabled                              ? "Wounds"
                             : reason == FindingCode::unusual || reason == FindingCode::immobile ? "Count"
                                                                                                 : "Breed";
    QWidget* const field = lines_->field(std::max(part.index, 0), QCoreApplication::translate("Animal", name));
    return field != nullptr ? field : add_;
}

} // namespace chariot::window
