#pragma once

#include "suggest/suggest.hpp"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace chariot::window {

class FrontierPlot;

/// The picks, the plot and the table of one search, which all show the same choice.
class AnswersView : public QWidget {
    Q_OBJECT

public:
    AnswersView();

    /// Keeps to the pick that was chosen, or else to the answer most like the last. There must be at least one.
    void set_answer(const suggest::Answer& answer, const Rules& rules);
    [[nodiscard]] std::size_t current() const { return current_; }

Q_SIGNALS:
    void current_changed();
    void activated();

private:
    void choose(std::size_t index, std::optional<Pick> pick);

    std::array<QPushButton*, 4> buttons_{};
    FrontierPlot* plot_;
    QTreeWidget* table_;
    std::vector<suggest::Merit> merits_;
    std::array<std::size_t, 4> picks_{};
    std::optional<Pick> pick_ = Pick::all_round;
    std::size_t current_ = 0;
};

} // namespace chariot::window
