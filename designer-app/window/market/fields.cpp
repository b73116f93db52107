#include "window/market/fields.hpp"

#include "model/limits.hpp"
#include "window/widgets/amount_box.hpp"

#include <QSpinBox>

namespace chariot::window {

AmountBox* dollar_box(const QString& name, const QString& blank) {
    auto* const box = new AmountBox;
    box->setAccessibleName(name);
    box->setDecimals(0);
    box->setRange(limits::amount.least, limits::amount.most);
    box->setSingleStep(50);
    box->setPrefix("$");
    box->setSpecialValueText(blank);
    return box;
}

std::optional<Money> dollars_in(const AmountBox& box) {
    return box.value() > 0 ? std::optional(Money(qRound(box.value()))) : std::nullopt;
}

QSpinBox* whole_box(const QString& name, Range range, const QString& blank) {
    auto* const box = new WholeBox;
    box->setAccessibleName(name);
    box->setRange(range.least - (blank.isEmpty() ? 0 : 1), range.most);
    box->setSpecialValueText(blank);
    box->setValue(box->minimum());
    select_word_on_click(box);
    return box;
}

std::optional<int> whole_in(const QSpinBox& box) {
    return box.value() == box.minimum() && !box.specialValueText().isEmpty() ? std::nullopt
                                                                             : std::optional(box.value());
}

} // namespace chariot::window
