#pragma once

#include "market/appraisal.hpp"
#include "window/widgets/form.hpp"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace chariot::window {

/// Age, wear and faults, for a chariot and each of its team, or for an animal.
class ConditionEditor : public QWidget {
    Q_OBJECT

public:
    /// `extra` is a further button for the chosen fault, or null.
    ConditionEditor(Form& form, Lens<Wares> wares, QPushButton* extra = nullptr);

    /// The chosen fault, or null.
    [[nodiscard]] const market::FaultLine* fault() const;

Q_SIGNALS:
    void fault_chosen();

private:
    [[nodiscard]] Lens<Condition> condition();
    void refresh();
    void show_fault();
    void add_fault(const std::string& id);
    void change_fault(const QString& what, bool remove);

    Form& form_;
    Lens<Wares> wares_;
    std::size_t owner_ = 0;
    std::vector<market::FaultLine> faults_;
    ChoiceBox* owners_;
    ChoiceBox* add_;
    QListWidget* list_;
    QLabel* detail_;
    QPushButton* reveal_;
    QPushButton* remove_;
};

} // namespace chariot::window
