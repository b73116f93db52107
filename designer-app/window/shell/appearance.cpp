#include "window/shell/appearance.hpp"

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>

namespace chariot::window {
namespace {

QPalette plain_palette(bool dark) {
    const QColor ground = dark ? QColor(0x2E, 0x2F, 0x33) : QColor(0xF1, 0xF0, 0xEE);
    const QColor base = dark ? QColor(0x1F, 0x20, 0x23) : QColor(Qt::white);
    const QColor text = dark ? QColor(0xE8, 0xE6, 0xE1) : QColor(0x1C, 0x1B, 0x19);
    const QColor faded = dark ? QColor(0x85, 0x85, 0x88) : QColor(0x96, 0x94, 0x90);
    QPalette palette(dark ? ground.lighter(125) : ground, ground);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faded);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, ground);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, dark ? base.lighter(125) : base.darker(103));
    palette.setColor(QPalette::PlaceholderText, faded);
    palette.setColor(QPalette::Highlight, QColor(0x2F, 0x74, 0xA8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? QColor(0x7F, 0xB8, 0xE6) : QColor(0x1D, 0x5C, 0x8C));
    return palette;
}

// Older versions of Qt cannot ask, and go by the palette of the desktop's theme.
bool system_is_dark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    return false;
#endif
}

} // namespace

void follow_the_system() {
    if (saved_appearance() != Appearance::system || system_is_dark())
        set_appearance(saved_appearance());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(
        QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, [] { set_appearance(saved_appearance()); },
        Qt::QueuedConnection);
#endif
}

Appearance saved_appearance() {
    return static_cast<Appearance>(std::clamp(QSettings().value("appearance").toInt(), 0, 2));
}

void set_appearance(Appearance appearance) {
    if (appearance != saved_appearance())
        QSettings().setValue("appearance", static_cast<int>(appearance));
    // A palette with nothing set in it takes every colour from the system. Some systems say that they are dark and
    // offer no colours to match, or a selection as black as its ground, so a dark one gets ours.
    const bool dark = appearance == Appearance::dark || (appearance == Appearance::system && system_is_dark());
    QApplication::setPalette(appearance == Appearance::system && !dark ? QPalette() : plain_palette(dark));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace chariot::window
