#include "window/rules/rule_form.hpp"

#include "paint/strings.hpp"
#include "rules/lookup.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"
#include "window/widgets/rule_editor.hpp"

#include <QCheckBox>
#include <QLineEdit>

namespace chariot::window {

RuleForm::RuleForm(const RuleScope& scope, const RuleSchema& schema, QWidget* parent)
    : QWidget(parent), scope_(scope), form_(new Form(scope.document, this)), problem_(error_label()) {
    QFormLayout* const rows = labelled_rows({});
    for (const RuleField& field : schema.fields) {
        if (schema.kind == RuleKind::constant && (field.name == "least" || field.name == "most"))
            continue;
        QWidget* const editor =
            rule_editor(*form_, field, text_of(field), [this, &field] { return entries_for(field); });
        editor->setFixedWidth(fontMetrics().averageCharWidth() * 24);
        QLabel* const origin = form_->readout(tr("Origin"), [this, &field] { return origin_of(field); });
        origin->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        rows->addRow(label_for(editor), across({editor, origin}, 1));
        form_->on_refresh([this, rows, &field, row = rows->rowCount() - 1] {
            rows->setRowVisible(row, field.counts_in(scope_.rules().edition));
        });
    }

    fill(this, scrolling(down({rows, problem_})));
}

void RuleForm::refresh() {
    problem_->clear();
    form_->refresh();
}

Binding<std::string> RuleForm::text_of(const RuleField& field) {
    return {[this, &field]() -> std::optional<std::string> {
                return field.get(*find_entry(scope_.rules(), scope_.key.kind, scope_.key.id)).value;
            },
            [this, &field](Edit edit, const std::string& text) {
                edit.text = tr("%1 of %2").arg(edit.text, to_qt(scope_.key.id));
                edit.quiet = true;
                const Result<void> done = scope_.edit(edit, [&](HouseRules& rules) {
                    set_rule_value(rules, scope_.beneath(), scope_.key, field.name, text);
                });
                problem_->setText(done ? QString() : to_qt(capitalised(done.error().message)));
            }};
}

Choices RuleForm::entries_for(const RuleField& field) const {
    Choices choices;
    if (!field.required)
        choices.push_back({"", tr("None").toStdString()});
    for (const Entry* each : entries_of(scope_.rules(), field.target))
        choices.push_back({each->id, each->name});
    return choices;
}

std::string RuleForm::origin_of(const RuleField& field) const {
    const HouseRule* rule = rule_for(scope_.list(), scope_.key);
    if (rule != nullptr && rule->is_new)
        return {};
    const Sourced<std::string> before = field.get(*find_entry(scope_.beneath(), scope_.key.kind, scope_.key.id));
    std::string origin(before.basis == Basis::design ? "" : describe(before.basis));
    if (rule == nullptr || !rule->values.contains(field.name))
        return origin;
    std::string was = tr("† was %1").arg(before.value.empty() ? tr("blank") : to_qt(before.value)).toStdString();
    return origin.empty() ? was : fmt::format("{} ({})", was, origin);
}

} // namespace chariot::window
