#include "window/widgets/amount_box.hpp"

#include <QEvent>
#include <QLineEdit>

namespace chariot::window {

namespace {

class WordSelector : public QObject {
public:
    explicit WordSelector(QAbstractSpinBox* box) : QObject(box), box_(box) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease && box_->text() == box_->specialValueText())
            box_->selectAll();
        return false;
    }

private:
    QAbstractSpinBox* box_;
};

} // namespace

void select_word_on_click(QAbstractSpinBox* box) {
    box->findChild<QLineEdit*>()->installEventFilter(new WordSelector(box));
}

AmountBox::AmountBox(QWidget* parent) : QDoubleSpinBox(parent) {
    select_word_on_click(this);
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
    const QString sample = prefix() +
                           (decimals() > 0     ? "0000.0"
                            : maximum() > 9999 ? "0000"
                            : maximum() > 99   ? "000"
                                               : "00") +
                           suffix();
    const int text =
        std::max(fontMetrics().horizontalAdvance(sample), fontMetrics().horizontalAdvance(specialValueText()));
    const int height = QDoubleSpinBox::sizeHint().height();
    return {text + height + 6, height};
}

} // namespace chariot::window
