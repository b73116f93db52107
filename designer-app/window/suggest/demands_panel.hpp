#pragma once

#include "core/format.hpp"
#include "suggest/demands.hpp"

#include <QWidget>

#include <functional>

class QCheckBox;
class QHBoxLayout;

namespace chariot::window {

class AmountBox;

/// The sliders and fields of a search. It is made for one catalogue.
class DemandsPanel : public QWidget {
    Q_OBJECT

public:
    DemandsPanel(Rules rules, Units units);

    [[nodiscard]] const Demands& demands() const { return demands_; }
    /// Drops any fitting or breed that the catalogue lacks.
    void set_demands(Demands demands);

Q_SIGNALS:
    void changed();

private:
    struct Amount {
        std::function<double()> get;
        std::function<void(double)> set;
    };

    [[nodiscard]] static Amount whole(int& value);
    AmountBox* box(const QString& name, Range range, const Amount& amount);
    /// A box with a slider whose stops are these values, in rising order.
    QHBoxLayout* with_slider(AmountBox* field, std::vector<double> stops, const Amount& amount);
    QCheckBox* check(const QString& name, std::function<bool()> get, std::function<void(bool)> set);
    QCheckBox* check(const QString& name, bool& value);

    QLayout* make_figures(Units units);
    QLayout* make_armour();
    QLayout* make_fittings();
    QLayout* make_animals();
    void show_and_tell();

    Rules rules_;
    Demands demands_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace chariot::window
