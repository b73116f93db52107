#pragma once

#include <chariot/core/error.hpp>

#include <QDoubleSpinBox>
#include <QSpinBox>

#include <functional>

namespace chariot::window {

/// A spin box that drops no key. It reads what `parse_typed_amount` does; on anything else, or a number out of its
/// range, it keeps the value that it had and says why.
template <class SpinBox>
class TypedBox : public SpinBox {
public:
    using Value = decltype(std::declval<SpinBox>().value());

    explicit TypedBox(QWidget* parent = nullptr);

    /// Is also told each reason, which the box shows beside itself.
    void on_refusal(std::function<void(const QString&)> tell) { tell_ = std::move(tell); }

    QValidator::State validate(QString& /*text*/, int& /*position*/) const override { return QValidator::Acceptable; }
    [[nodiscard]] Value valueFromText(const QString& text) const override { return read(text).value_or(before_); }

protected:
    bool event(QEvent* event) override;

private:
    [[nodiscard]] Result<Value> read(QString text) const;
    /// Returns false if what was typed is refused.
    bool finish_typing();

    Value before_{};
    std::function<void(const QString&)> tell_;
};

extern template class TypedBox<QSpinBox>;
extern template class TypedBox<QDoubleSpinBox>;

using WholeBox = TypedBox<QSpinBox>;

/// Writes numbers as sheets do, in any locale: a point, and no needless zeros.
class AmountBox : public TypedBox<QDoubleSpinBox> {
    Q_OBJECT

public:
    explicit AmountBox(QWidget* parent = nullptr);

    /// Makes the arrows follow a table: given a value and whether to go up, it returns the next.
    void set_steps(std::function<double(double, bool)> next) { next_ = std::move(next); }
    /// Whether its text is being typed, and so may be only part of a number.
    [[nodiscard]] bool is_being_typed() const;

    void stepBy(int steps) override;
    [[nodiscard]] QString textFromValue(double value) const override;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    std::function<double(double, bool)> next_;
};

/// A click on a word such as "Any" selects it, so that typing a number replaces it.
void select_word_on_click(QAbstractSpinBox* box);

} // namespace chariot::window
