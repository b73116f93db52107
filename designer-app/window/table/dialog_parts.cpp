#include "window/table/dialog_parts.hpp"

#include <QScreen>
#include <QStyle>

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
    // The frame is not known until the dialog is shown.
    const QRect room = dialog->screen()->availableGeometry().marginsRemoved({10, 40, 10, 24});
    dialog->resize(wanted.boundedTo(room.size()));
    // Centred on its parent, as Qt would have it, one that fills the screen can lose its title bar.
    if (wanted.height() > room.height())
        dialog->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, dialog->size(), room));
}

} // namespace chariot::window
