#include "window/crew/skill_list.hpp"

#include "paint/strings.hpp"
#include "rules/keywords.hpp"
#include "rules/lookup.hpp"
#include "stats/skills.hpp"
#include "window/widgets/add_box.hpp"
#include "window/widgets/catalogue_choices.hpp"
#include "window/widgets/item_list.hpp"
#include "window/widgets/line_name.hpp"
#include "window/widgets/look.hpp"

#include <QLineEdit>

namespace chariot::window {

SkillList::SkillList(Form& form, const Lens<std::vector<Skill>>& skills)
    : document_(form.document()), skills_(skills), add_(new AddBox(tr("Add a skill"))) {
    auto* const lines = new LineList(form, skills, tr("Remove skill"),
                                     [this](Form& line, std::size_t index) { return line_fields(line, index); });
    lines->set_captions({tr("Skill"), tr("Points"), tr("Level"), tr("Type and defaults")});
    form.adopt(add_, add_->accessibleName());
    form.on_refresh([this] { add_->offer(skill_choices(document_)); });
    connect(add_, &AddBox::chosen, this, [this, lines](const std::string& id, const std::string& name) {
        const auto position = [&](const std::vector<Skill>& known) {
            return std::ranges::find(known, id, &Skill::id) - known.begin();
        };
        skills_.edit({tr("Add skill")}, [&](std::vector<Skill>& known) {
            if (id.empty() || position(known) == std::ssize(known))
                known.push_back({.id = id, .points = Points(1), .name = name});
        });
        const std::vector<Skill>* known = skills_.get();
        if (known == nullptr)
            return;
        if (QWidget* const points =
                lines->field(static_cast<int>(id.empty() ? std::ssize(*known) - 1 : position(*known)), tr("Points")))
            point_out(points);
    });
    fill(this,
         down({lines, unlearned_label(form, charioteer_skill), unlearned_label(form, chariot_warrior_skill), add_}));
}

const SkillStats& SkillList::stats_of(std::size_t index) const {
    return document_.member_stats()->skills.at(index);
}

QLayout* SkillList::line_fields(Form& line, std::size_t index) {
    const Lens<Skill> skill = skills_.at(index);
    // Whichever of points and level was set last is stored, and the other follows from it.
    AmountBox* const points =
        line.amount(tr("Points"),
                    skill.bind([this, index](const Skill&) { return to_number(stats_of(index).points); },
                               [](Skill& each, Number typed) {
                                   each.points = typed.as<Points>();
                                   each.level.reset();
                               }),
                    limits::skill_points, Unit::points);
    points->set_steps([this, index](double /*shown*/, bool up) {
        return next_skill_points(document_.rules(), stats_of(index).attribute, stats_of(index).points, up).to_double();
    });
    AmountBox* const level = line.whole(
        tr("Level"),
        skill.bind([this, index](const Skill&) { return stats_of(index).level ? stats_of(index).level->value : 0; },
                   [](Skill& each, int typed) {
                       each.points = {};
                       each.level = typed > 0 ? std::optional(typed) : std::nullopt;
                   }),
        {0, limits::skill_level.most});
    level->setSpecialValueText("–");
    line.on_refresh([this, level, index] {
        level->setToolTip(working_tooltip(stats_of(index).name, sheet::cell(stats_of(index).level), document_.units()));
    });
    QLineEdit* const name = line_name(line, tr("Skill"), skill, &Rules::skills);
    name->setFixedWidth(fontMetrics().averageCharWidth() * 27);
    return across({name, points, level, kind_fields(line, index)}, 3);
}

QWidget* SkillList::kind_fields(Form& line, std::size_t index) {
    const Lens<Skill> skill = skills_.at(index);
    QWidget* const attribute = line.keyword_choice(tr("Attribute"), skill[&Skill::attribute]);
    QWidget* const difficulty = line.keyword_choice(tr("Difficulty"), skill[&Skill::difficulty]);
    QLabel* const listed = line.readout(tr("Defaults"), [this, skill] {
        const SkillRule* rule = document_.rules().skills.find(skill.get()->id);
        return rule == nullptr
                   ? ""
                   : skill_type(rule->attribute, rule->difficulty) + "  ·  " + skill_defaults(*rule, document_.rules());
    });
    listed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line.on_refresh([=] {
        attribute->setVisible(skill.get()->id.empty());
        difficulty->setVisible(skill.get()->id.empty());
    });
    auto* const both = new QWidget;
    fill(both, across({attribute, difficulty, listed}, 2));
    return both;
}

QWidget* SkillList::unlearned_label(Form& form, std::string_view id) {
    QLabel* const label = form.readout(tr("Default"), [this, id] {
        if (skills_.get() == nullptr || std::ranges::count(*skills_.get(), id, &Skill::id) > 0)
            return sheet::Cell();
        const SkillStats& skill = *std::ranges::find(document_.member_stats()->skills, id, &SkillStats::id);
        const QString defaults = to_qt(skill_defaults(entry(document_.rules().skills, id), document_.rules()));
        sheet::Cell level = sheet::cell(skill.level);
        level.text = (skill.level ? tr("%1 is %2 by default (%3)").arg(to_qt(skill.name), to_qt(level.text), defaults)
                                  : tr("%1 cannot be rolled yet (%2)").arg(to_qt(skill.name), defaults))
                         .toStdString();
        return level;
    });
    form.on_refresh([label] { label->setVisible(!label->text().isEmpty()); });
    return label;
}

} // namespace chariot::window
