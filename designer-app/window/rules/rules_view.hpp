#pragma once

#include "window/rules/rule_scope.hpp"
#include "window/widgets/document_view.hpp"

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace chariot::window {

class ChoiceBox;
class RuleForm;

/// The editor of house rules: any catalogue number changed, or a new entry added.
class RulesView : public DocumentView {
    Q_OBJECT

public:
    explicit RulesView(Document& document, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QLayout* pack_bar();
    void show_kinds();
    void show_entries();
    void show_entry();
    void add_entry();
    void add_pack(const HouseRules& pack);
    void import_pack();
    void export_pack();

    RuleScope scope_;
    QComboBox* owner_;
    ChoiceBox* kinds_;
    QListWidget* entries_;
    QPushButton* add_;
    QPushButton* drop_;
    QPushButton* export_;
    QLabel* title_;
    QStackedWidget* forms_;
    /// Each is made when its kind is first chosen.
    std::map<RuleKind, RuleForm*> form_of_;
};

} // namespace chariot::window
