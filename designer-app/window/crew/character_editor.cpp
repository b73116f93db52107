#include "window/crew/character_editor.hpp"

#include "crew_sheet/crew_panel.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "paint/strings.hpp"
#include "rules/keywords.hpp"
#include "window/crew/skill_list.hpp"
#include "window/widgets/add_box.hpp"
#include "window/widgets/catalogue_choices.hpp"
#include "window/widgets/figure_view.hpp"
#include "window/widgets/item_list.hpp"
#include "window/widgets/line_name.hpp"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace chariot::window {

CharacterEditor::CharacterEditor(Document& document, QWidget* parent)
    : Editor(document, parent), character_(character_lens(document)) {
    auto* const skills = new SkillList(form(), character_[&Character::skills]);
    auto* const gear = new ItemList(form(), character_[&Character::items], tr("Add gear"));
    fields_[FindingCode::prerequisite] = skills->add_box();
    fields_[FindingCode::tech_level] = gear->field(-1);
    fill(this, scrolling(down({identity_fields(), score_fields(), heading(tr("Skills")), skills, trait_fields(),
                               heading(tr("Gear")), gear, heading(tr("In a fight")), combat_figures()})));
}

QWidget* CharacterEditor::field_for(std::optional<FindingCode> reason) const {
    return reason && fields_.contains(*reason) ? fields_.at(*reason) : name_;
}

QLayout* CharacterEditor::identity_fields() {
    name_ = form().text(tr("Name"), character_[&Character::name]);
    QWidget* const role = form().keyword_choice(tr("Role"), character_[&Character::role]);
    role->setMinimumWidth(fontMetrics().averageCharWidth() * 15);
    fields_[FindingCode::no_driver] = role;
    // One below zero stands for no budget, as zero is a budget too.
    const Number unset(-1);
    AmountBox* const budget = form().amount(
        tr("Point budget"),
        character_.bind([unset](const Character& each) { return each.budget ? to_number(*each.budget) : unset; },
                        [](Character& each, Number typed) {
                            each.budget = typed < Number() ? std::nullopt : std::optional(typed.as<Points>());
                        }),
        {-1, limits::points.most}, Unit::points);
    budget->setSpecialValueText(tr("None"));
    fields_[FindingCode::over_budget] = budget;
    QLabel* const spent = form().readout(tr("Points"), [this] {
        const CrewStats* stats = document().member_stats();
        sheet::Cell points = stats == nullptr ? sheet::Cell() : sheet::cell(stats->points);
        points.text = tr("%1 spent").arg(to_qt(points.text)).toStdString();
        return points;
    });
    return labelled_rows({across({name_, labelled(role)}, 0),
                          form().paragraph(tr("Description"), character_[&Character::description]),
                          across({budget, spent,
                                  labelled(form().amount(tr("Monthly wage"), numeric(character_[&Character::wage]),
                                                         limits::amount, Unit::dollars))},
                                 1)});
}

QLayout* CharacterEditor::score_fields() {
    QHBoxLayout* const row = across({}, 0);
    for (const Attribute attribute : all_attributes) {
        AmountBox* const score =
            form().whole(to_qt(abbreviation(attribute)), character_[score_member(attribute)], limits::attribute);
        fields_.try_emplace(FindingCode::too_weak, score);
        row->addLayout(labelled(score));
    }
    row->addStretch(1);
    row->addLayout(
        labelled(form().amount(tr("Weight"), numeric(character_[&Character::weight]), limits::amount, Unit::pounds)));
    row->addLayout(labelled(form().whole(tr("Wounds"), character_[&Character::wounds], limits::wounds)));
    return down({heading(tr("Attributes")), row});
}

QLayout* CharacterEditor::trait_line(Form& line, std::size_t index) {
    const Lens<Trait> trait = character_[&Character::traits].at(index);
    AmountBox* const level = line.whole(tr("Level"), trait[&Trait::level], limits::trait_level);
    line.on_refresh([this, trait, level] {
        const TraitRule* rule = document().rules().traits.find(trait.get()->id);
        level->setEnabled(rule == nullptr || rule->levelled);
    });
    // A cost of the trait's own is dropped when it says what the catalogue does.
    const auto points = trait.bind(
        [this, index](const Trait&) { return to_number(document().member_stats()->traits.at(index).points.value); },
        [this](Trait& each, Number typed) {
            each.points.reset();
            Character alone;
            alone.traits = {each};
            if (each.id.empty() ||
                require(evaluate(alone, document().rules())).traits.front().points.value != typed.as<Points>())
                each.points = typed.as<Points>();
        });
    return across({line_name(line, tr("Trait"), trait, &Rules::traits), level,
                   line.amount(tr("Points"), points, limits::points, Unit::points)},
                  0);
}

QLayout* CharacterEditor::trait_fields() {
    const auto traits = character_[&Character::traits];
    auto* const lines = new LineList(form(), traits, tr("Remove trait"),
                                     [this](Form& line, std::size_t index) { return trait_line(line, index); });
    lines->set_captions({tr("Trait"), tr("Level"), tr("Points")});
    auto* const add = new AddBox(tr("Add a trait"));
    form().adopt(add, add->accessibleName());
    form().on_refresh([this, add] { add->offer(trait_choices(document())); });
    connect(add, &AddBox::chosen, this, [this, traits](const std::string& id, const std::string& name) {
        traits.edit({tr("Add trait")}, [&](std::vector<Trait>& had) {
            const auto same = std::ranges::find(had, id, &Trait::id);
            if (id.empty())
                had.push_back({id, name, 1, Points()});
            else if (same == had.end())
                had.push_back({id});
            else if (document().rules().traits.find(id)->levelled)
                ++same->level;
        });
    });
    return down({heading(tr("Advantages and disadvantages")), lines, add});
}

QWidget* CharacterEditor::combat_figures() {
    auto* const view = new FigureView(tr("Defences and attacks"));
    form().on_refresh([this, view] {
        if (const CrewStats* stats = document().member_stats())
            view->set_sections({sheet::combat_section(*stats, document().units())}, document().units());
    });
    return view;
}

} // namespace chariot::window
