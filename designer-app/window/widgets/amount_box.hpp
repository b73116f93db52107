#pragma once

#include <QDoubleSpinBox>

#include <functional>

namespace chariot::window {

/// A spin box that writes numbers as sheets do, in any locale: a point, and no needless zeros.
class AmountBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit AmountBox(QWidget* parent = nullptr);

    /// Makes the arrows follow a table: given a value and whether to go up, it returns the next.
    void set_steps(std::function<double(double, bool)> next) { next_ = std::move(next); }
    /// Whether its text is being typed, and so may be only part of a number.
    [[nodiscard]] bool is_being_typed() const;

    void stepBy(int steps) override;
    [[nodiscard]] QString textFromValue(double value) const override;
    QValidator::State validate(QString& text, int& position) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    std::function<double(double, bool)> next_;
};

/// A click on a word such as "Any" selects it, so that typing a number replaces it.
void select_word_on_click(QAbstractSpinBox* box);

} // namespace chariot::window
