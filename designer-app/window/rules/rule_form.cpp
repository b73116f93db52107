#include "window/rules/rule_form.hpp"

#include "paint/strings.hpp"
#include "rules/lookup.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <QCheckBox>
#include <QLineEdit>

namespace chariot::window {
namespace {

template <class V, class Read, class Write>
Binding<V> converted(const Binding<std::string>& text, Read read, Write write) {
    return {[=] { return text.get().transform(read); },
            [=](const Edit& edit, V value) { text.set(edit, write(value)); }};
}

} // namespace

RuleForm::RuleForm(const RuleScope& scope, const RuleSchema& schema, QWidget* parent)
    : QWidget(parent), scope_(scope), form_(new Form(scope.document, this)), problem_(error_label()) {
    QFormLayout* const rows = labelled_rows({});
    for (const RuleField& field : schema.fields) {
        if (schema.kind == RuleKind::constant && (field.name == "least" || field.name == "most"))
            continue;
        QWidget* const editor = field_for(field);
        editor->setFixedWidth(fontMetrics().averageCharWidth() * 24);
        QLabel* const origin = form_->readout(tr("Origin"), [this, &field] { return origin_of(field); });
        origin->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        rows->addRow(label_for(editor), across({editor, origin}, 1));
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

QWidget* RuleForm::field_for(const RuleField& field) {
    const QString name = to_qt(field.caption());
    const Binding<std::string> text = text_of(field);
    const auto number = [&field](const std::string& digits) { return parse_number(digits, field.range, field.name); };
    switch (field.type) {
    case FieldType::whole:
        return form_->whole(name,
                            converted<int>(
                                text, [=](const std::string& digits) { return round_down(number(digits)); },
                                [](int value) { return std::to_string(value); }),
                            field.range);
    case FieldType::number:
        return form_->amount(name, converted<Number>(text, number, decimal), field.range, Unit::plain);
    case FieldType::flag: {
        QCheckBox* const box = form_->flag(name, converted<bool>(
                                                     text, [](const std::string& word) { return word == "true"; },
                                                     [](bool on) { return on ? "true" : "false"; }));
        box->setText({});
        return box;
    }
    case FieldType::choice:
        return form_->choice(name, text, [&field] {
            Choices choices;
            for (const std::string_view word : field.choices)
                choices.push_back({std::string(word), capitalised(word)});
            return choices;
        });
    case FieldType::reference:
        return form_->choice(name, text, [this, &field] {
            Choices choices;
            if (!field.required)
                choices.push_back({"", tr("None").toStdString()});
            for (const Entry* each : entries_of(scope_.rules(), field.target))
                choices.push_back({each->id, each->name});
            return choices;
        });
    default:
        break;
    }
    QLineEdit* const line = form_->text(name, text);
    line->setPlaceholderText(field.type == FieldType::colour     ? "#a0522d"
                             : field.type == FieldType::defaults ? "dx-4, riding-2"
                             : field.type == FieldType::dice     ? "1d+2"
                                                                 : "");
    return line;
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
