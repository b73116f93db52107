#include "window/fight/setup_page.hpp"

#include "fight/encounters.hpp"
#include "fight/muster.hpp"
#include "fight/turns.hpp"
#include "model/access.hpp"
#include "model/identity.hpp"
#include "model/keywords.hpp"
#include "model/sides.hpp"
#include "model/unseen_faults.hpp"
#include "paint/strings.hpp"
#include "rules/keywords.hpp"
#include "stats/quick_crew.hpp"
#include "window/campaign/campaign_actions.hpp"
#include "window/fight/contingent_table.hpp"
#include "window/fight/odds_dialog.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/output.hpp"
#include "window/table/dialog_parts.hpp"
#include "window/widgets/amount_box.hpp"
#include "window/widgets/gm_fields.hpp"
#include "window/widgets/page.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace chariot::window {
namespace {

std::string unused_name(const Campaign& campaign, const std::string& wanted) {
    CopyNames names;
    for (const Encounter& each : campaign.encounters)
        names.take(each.name);
    return names.has(wanted) ? names.after(wanted) : wanted;
}

std::string unnamed_foe() {
    return FightSetup::tr("Enemy").toStdString();
}

void each_on_a_side(Campaign& campaign, const auto& visit) {
    std::ranges::for_each(campaign.chariots, visit);
    std::ranges::for_each(campaign.roster.characters, visit);
    std::ranges::for_each(campaign.roster.animals, visit);
}

} // namespace

FightSetup::FightSetup(FightSession& session, const CampaignActions& actions, Output& output)
    : session_(session), form_(new Form(session.document(), this)),
      encounter_{[this] { return &shown(); },
                 [this](const Edit& edit, const Lens<Encounter>::Change& work) { change(edit, work); }},
      contingents_(new ContingentTable), hidden_sides_(new QCheckBox(tr("Any secret sides join in"))) {
    Document& document = session.document();
    QPushButton* const chariot = named_button(tr("Add a chariot…"));
    QPushButton* const lay = named_button(tr("Lay it out…"));
    lay->setToolTip(tr("Choose where each piece starts, and paint or load the ground"));
    QPushButton* const fair = named_button(tr("Is it fair?"));
    QPushButton* const begin = named_button(tr("Start the fight"));
    QLabel* const help =
        quiet_label(tr("Type a side and a number for each. Copies of a soldier form a rank, and move together."));
    help->setWordWrap(true);
    QVBoxLayout* const page =
        down({encounter_rows(), heading(tr("Who fights")), help, contingents_,
              across({chariot, soldiers_button(), hidden_sides_}), heading(tr("The field")), field_rows(),
              across({for_gm(*form_, across({lay, print_button(output)})), new QWidget, fair, begin}, 1)});
    page->setStretch(3, 1);
    page->setContentsMargins(10, 8, 10, 10);
    setLayout(page);

    connect(&document, &Document::started, this,
            [this] { std::tie(chosen_, draft_, has_own_forces_) = std::tuple(0, Encounter(), false); });
    connect(chariot, &QPushButton::clicked, this,
            [this, add = actions.adding().front()] { bring_in([add] { add->trigger(); }); });
    connect(contingents_, &ContingentTable::edited, this, [this](const std::vector<Contingent>& forces) {
        has_own_forces_ = session_.document().audience() != Audience::gm;
        take_forces(forces);
    });
    connect(hidden_sides_, &QCheckBox::toggled, this, [this] {
        has_own_forces_ = false;
        refresh();
    });
    connect(lay, &QPushButton::clicked, this, &FightSetup::lay_out);
    connect(begin, &QPushButton::clicked, this, &FightSetup::start);
    connect(fair, &QPushButton::clicked, this, [this] {
        const Snapshot snapshot = session_.document().snapshot();
        reporting(this, tr("The odds cannot be shown."), [&] {
            if (session_.document().players_are_looking() && hidden_sides_->isChecked())
                refuse(
                    "{}",
                    tr("The odds would give the secret sides away. Turn off Players are looking first").toStdString());
            show_fight_odds(this, mustered(snapshot.file().campaign, false), snapshot.rules());
        });
    });
}

const Encounter& FightSetup::shown() const {
    return is_kept() ? session_.document().snapshot().frame().encounters[chosen_] : draft_;
}

void FightSetup::change(const Edit& edit, const Lens<Encounter>::Change& change) {
    if (session_.document().audience() != Audience::gm) {
        change(draft_);
        return refresh();
    }
    session_.document().edit_campaign(edit, [&](Campaign& campaign) { change(kept_in(campaign)); });
}

Encounter& FightSetup::kept_in(Campaign& campaign) {
    if (chosen_ >= campaign.encounters.size()) {
        chosen_ = campaign.encounters.size();
        campaign.encounters.push_back(draft_);
    }
    return campaign.encounters[chosen_];
}

QWidget* FightSetup::encounter_rows() {
    const auto all = [this]() -> const std::vector<Encounter>& {
        return session_.document().snapshot().frame().encounters;
    };
    ChoiceBox* const which =
        form_->choice(tr("Encounter"),
                      {[=, this] { return std::to_string(std::min(chosen_, all().size())); },
                       [this](const Edit& /*edit*/, const std::string& id) {
                           chosen_ = std::stoul(id);
                           refresh();
                       }},
                      [all] {
                          Choices choices;
                          for (const Encounter& each : all())
                              choices.push_back({std::to_string(choices.size()), each.name});
                          choices.push_back({std::to_string(choices.size()), tr("A new encounter").toStdString()});
                          return choices;
                      });
    QPushButton* const copy = named_button(tr("Duplicate"));
    QPushButton* const remove = named_button(tr("Delete"));
    form_->on_refresh([=, this] {
        for (QPushButton* const button : {copy, remove})
            button->setEnabled(is_kept());
    });
    connect(copy, &QPushButton::clicked, this, [this] {
        session_.document().edit_campaign({tr("Duplicate the encounter")}, [this](Campaign& campaign) {
            Encounter another = campaign.encounters.at(chosen_);
            std::tie(another.name, another.uid) = std::tuple(unused_name(campaign, another.name), Uid());
            chosen_ = campaign.encounters.size();
            campaign.encounters.push_back(std::move(another));
        });
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        session_.document().edit_campaign({tr("Delete the encounter")}, [this](Campaign& campaign) {
            campaign.encounters.erase(campaign.encounters.begin() + static_cast<std::ptrdiff_t>(chosen_));
        });
    });
    QPlainTextEdit* const note = note_field(*form_, encounter_);
    note->setFixedHeight(fontMetrics().lineSpacing() * 3);
    return for_gm(*form_, labelled_rows({across({which, copy, remove}, 0),
                                         form_->text(tr("Name"), encounter_[&Encounter::name]), note}));
}

QLayout* FightSetup::field_rows() {
    const auto side_choice = [this](const QString& name, std::string Encounter::*side, const QString& none,
                                    const QString& pattern) {
        return form_->choice(name, encounter_[side], [=, this] {
            Choices choices{{"", none.toStdString()}};
            QStringList sides = contingents_->sides();
            if (const QString own = to_qt(shown().*side); !own.isEmpty() && !sides.contains(own))
                sides << own;
            for (const QString& each : sides)
                choices.push_back({each.toStdString(), pattern.arg(each).toStdString()});
            return choices;
        });
    };
    AmountBox* const distance = form_->whole(tr("Distance"), encounter_[&Encounter::distance], limits::fight_distance);
    AmountBox* const escape = form_->whole(tr("Escapes at"), encounter_[&Encounter::escape], limits::fight_distance);
    for (AmountBox* const box : {distance, escape})
        box->setSuffix(tr(" yd"));
    ChoiceBox* const ground =
        form_->choice(tr("Ground"),
                      encounter_.bind([](const Encounter& each) { return std::string(keyword(each.ground)); },
                                      [](Encounter& each, const std::string& id) {
                                          each.ground = parse_keyword<Ground>(id, "ground");
                                      }),
                      [] {
                          Choices choices;
                          for (const Ground each : {Ground::clear, Ground::rough, Ground::road, Ground::water})
                              choices.push_back({std::string(keyword(each)), capitalised(keyword(each))});
                          return choices;
                      });
    auto* const gentle = new QCheckBox(tr("Gentler ride for archers"));
    gentle->setToolTip(tr("Off the road, a shot on the move is at -1, and not at -4"));
    connect(gentle, &QCheckBox::clicked, this, [this](bool on) { set_gentle_ride(session_.document(), on); });
    form_->on_refresh([=, this] {
        const Rules& rules = session_.document().snapshot().rules();
        gentle->setVisible(whole_constant(rules, "ride-off-road").value != 0);
        gentle->setChecked(whole_constant(rules, "gentle-ride").value != 0);
        escape->setEnabled(!shown().quarry.empty());
        const bool is_laid_out =
            std::ranges::all_of(shown().forces,
                                [](const Contingent& each) { return std::ssize(each.starts) >= each.count; }) &&
            !shown().forces.empty();
        distance->setEnabled(!is_laid_out);
        distance->setToolTip(is_laid_out ? tr("Each piece starts where you have put it")
                                         : tr("Between the two front lines"));
    });
    return side_by_side(
        {labelled_rows({distance, ground,
                        side_choice(tr("The computer plays"), &Encounter::played, tr("Nobody"), tr("All but %1"))}),
         down({labelled_rows({side_choice(tr("Chase"), &Encounter::quarry, tr("No chase"), tr("%1 flees")), escape}),
               gentle})});
}

QWidget* FightSetup::print_button(Output& output) {
    QPushButton* const button = named_button(tr("Print"));
    button->setMenu(new QMenu(button));
    for (const bool counters : {false, true})
        button->menu()->addAction(counters ? tr("Its Counters…") : tr("Its Roster…"), this, [this, &output, counters] {
            reporting(this, tr("It was not printed."), [&] {
                const Loaded cast{fight::cast_of(session_.document().truth().file().campaign, shown())};
                output.print(paint::binder_for(cast, {.units = session_.document().units(),
                                                      .counters = counters,
                                                      .audience = Audience::gm,
                                                      .sheets = {.kind = SheetKind::roster}}),
                             true);
            });
        });
    return button;
}

// The first side that is typed for a new foe becomes their own.
void FightSetup::take_forces(std::vector<Contingent> forces) {
    const Edit edit{tr("Who fights")};
    if (has_own_forces_)
        return change(edit, [&](Encounter& encounter) { encounter.forces = forces; });
    session_.document().edit_campaign(edit, [&](Campaign& campaign) {
        std::unordered_map<Uid, Contingent*> listed;
        for (Contingent& force : forces)
            listed.emplace(force.who, &force);
        const std::string party = party_name(campaign);
        each_on_a_side(campaign, [&](auto& thing) {
            if (const auto force = listed.find(thing.uid);
                thing.side == unnamed_foe() && force != listed.end() && !trimmed(force->second->side).empty())
                thing.side = equal_ignoring_case(trimmed(force->second->side), party)
                                 ? ""
                                 : std::exchange(force->second->side, "");
        });
        kept_in(campaign).forces = forces;
    });
}

void FightSetup::bring_in(const std::function<void()>& add) {
    Campaign was = session_.document().snapshot().file().campaign;
    const Uids before = uids_in(was);
    bool had_party = false;
    each_on_a_side(was, [&](const auto& thing) { had_party = had_party || thing.side != unnamed_foe(); });
    add();
    // Whoever the GM adds here is a foe, and so a secret, unless there is nobody yet for them to fight.
    if (session_.document().audience() == Audience::gm && had_party)
        session_.document().edit_campaign({tr("Make them a foe")}, [&](Campaign& campaign) {
            each_on_a_side(campaign, [&](auto& thing) {
                if (!before.contains(thing.uid) && thing.side.empty())
                    thing.side = unnamed_foe();
            });
        });
    if (!is_kept() && !has_own_forces_)
        return;
    change({tr("Who fights")}, [&](Encounter& encounter) {
        for (const Contingent& force : usual_forces(session_.document().snapshot(), true))
            if (!before.contains(force.who))
                encounter.forces.push_back(force);
    });
}

QWidget* FightSetup::soldiers_button() {
    QPushButton* const button = named_button(tr("Add a soldier"));
    button->setMenu(new QMenu(button));
    for (const Calling calling : {Calling::spearman, Calling::archer, Calling::shield_bearer}) {
        const std::string name = capitalised(keyword(calling));
        button->menu()->addAction(to_qt(name), this, [this, calling, name] {
            bring_in([&] {
                session_.document().edit_campaign({tr("Add a soldier")}, [&](Campaign& campaign) {
                    constexpr int a_levy = 25;
                    campaign.roster.characters.push_back(quick_crew(calling, a_levy, Style::plain, Chariot().tl, 1,
                                                                    session_.document().snapshot().rules()));
                    campaign.roster.characters.back().name = name;
                });
            });
        });
    }
    return button;
}

void FightSetup::refresh() {
    const Snapshot& snapshot = session_.document().snapshot();
    hidden_sides_->setVisible(session_.document().players_are_looking());
    draft_.name = unused_name(snapshot.frame(), tr("Encounter 1").toStdString());
    if (!has_own_forces_)
        draft_.forces = usual_forces(snapshot, hidden_sides_->isChecked());
    contingents_->list(snapshot, shown().forces);
    form_->refresh();
}

fight::Fight FightSetup::mustered(const Campaign& campaign, bool is_truth) {
    const std::vector<Contingent> forces = contingents_->contingents();
    Encounter encounter = shown();
    encounter.forces = forces;
    if (is_truth && session_.document().players_are_looking() && hidden_sides_->isChecked()) {
        const Uids known = uids_in(session_.document().snapshot().file().campaign);
        std::ranges::copy_if(fight::everyone_with_a_side(campaign).forces, std::back_inserter(encounter.forces),
                             [&](const Contingent& force) { return !known.contains(force.who); });
    }
    return fight::muster(campaign, encounter, session_.random());
}

// Returns nothing if the GM calls the fight off.
std::optional<bool> FightSetup::players_learn_of_faults(const Campaign& truth, const fight::Fight& fight) {
    const Sides sides(truth);
    const auto is_felt = [&](Chariot chariot) {
        return sides.is_party(chariot) && disguise_hidden_faults(chariot, session_.document().truth().rules());
    };
    if (!session_.document().players_are_looking() || std::ranges::none_of(fight.forces->chariots, is_felt))
        return false;
    const int answer = ask(this, tr("Something unseen is at work in this fight."),
                           tr("It counts, whatever the sheets say. GM, do the players learn now what it is?"),
                           {tr("&Keep it hidden"), tr("&Reveal it"), tr("Cancel")});
    return answer == 2 ? std::nullopt : std::optional(answer == 1);
}

void FightSetup::lay_out() {
    reporting(this, tr("It cannot be laid out yet."), [&] {
        fight::Fight fight = mustered(session_.document().truth().file().campaign, true);
        change({tr("Keep the encounter")}, [](Encounter& /*encounter*/) {});
        fight.preparing = shown().uid.text;
        session_.document().edit_campaign({tr("Lay it out")}, [&](Campaign& campaign) {
            campaign.fight.position = std::make_shared<const fight::Fight>(fight);
        });
    });
}

void FightSetup::start() {
    reporting(this, tr("The fight was not started."), [&] {
        Document& document = session_.document();
        const Rules rules = document.truth().rules();
        const Campaign truth = document.truth().file().campaign;
        fight::Fight fight = mustered(truth, true);
        const std::optional<bool> revealed = players_learn_of_faults(truth, fight);
        if (!revealed)
            return;
        Uids learnt;
        fight::Forces forces = *fight.forces;
        for (Chariot& chariot : forces.chariots) {
            if (*revealed && Sides(truth).is_party(chariot)) {
                reveal_felt_faults(chariot, rules);
                learnt.insert(chariot.uid);
            }
        }
        fight.forces = fight::Shared(std::move(forces));

        SavedFight shown{std::make_shared<const fight::Fight>(fight)};
        if (document.players_are_looking())
            disguise_hidden_faults(shown, rules);
        const fight::ForceStats force_stats(fight::forces_of(shown), rules);
        fight::Referee referee(fight, force_stats);
        play_on(referee, session_.random());
        document.edit_campaign({tr("Start the fight")}, [&](Campaign& campaign) {
            for (Chariot& chariot : campaign.chariots)
                if (learnt.contains(chariot.uid))
                    reveal_felt_faults(chariot, rules);
            campaign.fight.position = std::make_shared<const fight::Fight>(fight);
        });
    });
}

} // namespace chariot::window
