#include "window/widgets/amount_box.hpp"

#include "core/format.hpp"
#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "paint/strings.hpp"
#include "window/widgets/look.hpp"

#include <QEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QToolTip>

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

template <class SpinBox>
TypedBox<SpinBox>::TypedBox(QWidget* parent) : SpinBox(parent) {
    this->setLocale(QLocale::English);
}

template <class SpinBox>
Result<typename TypedBox<SpinBox>::Value> TypedBox<SpinBox>::read(QString text) const {
    const bool has_word = !this->specialValueText().isEmpty();
    if (has_word && text == this->specialValueText())
        return this->minimum();
    text.remove(this->prefix()).remove(this->suffix().trimmed());
    if (text.trimmed().isEmpty())
        return has_word ? this->minimum() : before_;
    bool whole = true;
    if constexpr (std::is_floating_point_v<Value>)
        whole = this->decimals() == 0;
    return attempt([&] {
        const Number typed = parse_typed_amount(text.toStdString(), !whole && QLocale().decimalPoint() == ",");
        if (whole && typed.ticks() % Number::scale != 0)
            refuse("it must be a whole number");
        const auto bound = [](double value) { return Number::from_ticks(std::llround(value * Number::scale)); };
        if (typed < bound(this->minimum()) || typed > bound(this->maximum()))
            refuse("it must be from {} to {}", bound(this->minimum() + (has_word ? 1 : 0)), bound(this->maximum()));
        return static_cast<Value>(typed.to_double());
    });
}

template <class SpinBox>
bool TypedBox<SpinBox>::event(QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const bool enter = key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    if (!this->lineEdit()->isModified())
        before_ = this->value();
    else if ((enter || event->type() == QEvent::FocusOut) && !finish_typing() && enter)
        return true;
    return SpinBox::event(event);
}

template <class SpinBox>
bool TypedBox<SpinBox>::finish_typing() {
    const Result<Value> typed = read(this->text());
    this->lineEdit()->setModified(false);
    if (typed)
        return true;
    this->setValue(before_);
    this->selectAll();
    const QString reason =
        AmountBox::tr("%1 was not changed: %2.").arg(this->accessibleName(), to_qt(typed.error().message));
    // A tooltip that is shown while the focus is moving is taken down at once.
    QTimer::singleShot(0, this, [this, reason] {
        QToolTip::showText(this->mapToGlobal(QPoint(0, this->height() / 2)), plain_tooltip(reason), this, {}, 8000);
    });
    if (tell_)
        tell_(reason);
    return false;
}

template class TypedBox<QSpinBox>;
template class TypedBox<QDoubleSpinBox>;

AmountBox::AmountBox(QWidget* parent) : TypedBox(parent) {
    select_word_on_click(this);
    setAlignment(Qt::AlignRight);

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
