#include "window/widgets/amount_box.hpp"

#include <QLineEdit>

namespace chariot::window {

AmountBox::AmountBox(QWidget* parent) : QDoubleSpinBox(parent) {
    setLocale(QLocale::c());
    setAlignment(Qt::AlignRight);
    setCorrectionMode(CorrectToNearestValue);
    setAccelerated(true);
}

bool AmountBox::is_being_typed() const {
    return hasFocus() && lineEdit()->isModified();
}

void AmountBox::stepBy(int steps) {
    if (next_)
        setValue(next_(value(), steps > 0));
    else
        QDoubleSpinBox::stepBy(steps);
}

QString AmountBox::textFromValue(double value) const {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QValidator::State AmountBox::validate(QString& text, int& position) const {
    // The comma key types a decimal point for those whose numbers have one. For others it only marks thousands.
    if (QLocale().decimalPoint() == ",") {
        text.replace(',', '.');
    } else {
        position -= static_cast<int>(text.left(position).count(','));
        text.remove(',');
    }
    return QDoubleSpinBox::validate(text, position);
}

QSize AmountBox::sizeHint() const {
    // Room for the usual number, not for the largest that is allowed.
    const QString sample = prefix() + (decimals() > 0 ? "0000.0" : maximum() > 99 ? "000" : "00") + suffix();
    const int text =
        std::max(fontMetrics().horizontalAdvance(sample), fontMetrics().horizontalAdvance(specialValueText()));
    const int height = QDoubleSpinBox::sizeHint().height();
    return {text + height + 4, height};
}

} // namespace chariot::window
