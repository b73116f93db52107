#pragma once

#include <functional>

class QString;
class QWidget;

namespace chariot::screenshots {

/// Sets up each view of the race and the games that the manual shows, and hands it to `keep` with its picture's name.
void take_play(const std::function<void(QWidget& view, const QString& name)>& keep);

} // namespace chariot::screenshots
