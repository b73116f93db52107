#pragma once

#include "board/log.hpp"

#include <QTextEdit>

namespace chariot::window {

/// The story of a game, each line marked with the colour of its side.
class GameLogView : public QTextEdit {
public:
    explicit GameLogView(QWidget* parent = nullptr);

    /// Adds what is new. A log that has been taken back is shown afresh.
    void show_log(const board::Log& log);

private:
    std::size_t shown_ = 0;
};

} // namespace chariot::window
