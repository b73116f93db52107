#include "window/race/dialog_parts.hpp"

#include <QScreen>

namespace chariot::window {

QPushButton* named_button(const QString& words) {
    auto* const button = new QPushButton;
    button->setAutoDefault(false);
    reword(button, words);
    return button;
}

void reword(QAbstractButton* button, const QString& words) {
    button->setText(words);
    button->setAccessibleName(QString(words).remove('&').remove(QChar(u'…')));
}

void size_to_fit(QWidget* dialog, QSize wanted) {
    // The frame is not known until the dialog is shown, and some window managers centre it without allowing for one.
    constexpr QSize frame_allowance(20, 64);
    dialog->resize(wanted.boundedTo(dialog->screen()->availableSize() - frame_allowance));
}

} // namespace chariot::window
