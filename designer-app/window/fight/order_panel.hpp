#pragma once

#include "window/fight/session.hpp"
#include "window/widgets/form.hpp"

#include <QWidget>

class QFormLayout;

namespace chariot::window {

/// The fields of the order that is being thought over. Only those that bear on it are shown.
class OrderPanel : public QWidget {
    Q_OBJECT
public:
    explicit OrderPanel(FightSession& session);

private:
    using Wanted = std::function<bool(const fight::Order&)>;

    void add_row(QWidget* field, Wanted wanted);
    void add_attack_rows();
    void add_measure_rows();
    void add_other_rows();
    /// A field for an enumeration, whose values have these names.
    template <class Enum>
    QWidget* named_choice(const QString& name, const Binding<Enum>& value, const QStringList& names);
    /// The facts of the attack as the map has them.
    [[nodiscard]] fight::Due measured() const;
    [[nodiscard]] Choices target_choices() const;

    FightSession& session_;
    Form form_;
    Lens<fight::Order> order_;
    QFormLayout* rows_;
};

} // namespace chariot::window
