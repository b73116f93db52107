#pragma once

#include "rules/rule_field.hpp"
#include "window/rules/rule_scope.hpp"
#include "window/widgets/form.hpp"

namespace chariot::window {

/// The fields of one kind of catalogue entry, each beside where its value comes from.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    /// `scope` must outlive this.
    RuleForm(const RuleScope& scope, const RuleSchema& schema, QWidget* parent = nullptr);

    void refresh();

private:
    Choices entries_for(const RuleField& field) const;
    [[nodiscard]] Binding<std::string> text_of(const RuleField& field);
    [[nodiscard]] std::string origin_of(const RuleField& field) const;

    const RuleScope& scope_;
    Form* form_;
    QLabel* problem_;
};

} // namespace chariot::window
