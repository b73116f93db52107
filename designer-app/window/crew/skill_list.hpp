#pragma once

#include "window/widgets/add_box.hpp"
#include "window/widgets/form.hpp"

namespace chariot::window {

/// A character's skills, each with its points, its level and its defaults.
class SkillList : public QWidget {
    Q_OBJECT

public:
    SkillList(Form& form, const Lens<std::vector<Skill>>& skills);

    [[nodiscard]] QWidget* add_box() const { return add_; }

private:
    QLayout* line_fields(Form& line, std::size_t index);
    QWidget* kind_fields(Form& line, std::size_t index);
    QWidget* unlearned_label(Form& form, std::string_view id);
    QLayout* details(Form& form, std::size_t index) const;

    Document& document_;
    Lens<std::vector<Skill>> skills_;
    AddBox* add_ = nullptr;
};

} // namespace chariot::window
