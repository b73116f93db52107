#pragma once

#include "suggest/suggest.hpp"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace chariot::window {

class FrontierPlot;

/// Half a dozen designs of one search, or else the plot and the table of them all.
class AnswersView : public QWidget {
    Q_OBJECT

public:
    AnswersView();

    /// Keeps to the pick that was chosen, or else to the answer most like the last. There must be at least one.
    void set_answer(const suggest::Answer& answer, const Rules& rules);
    /// As `Answer::at` takes it.
    [[nodiscard]] std::size_t current() const { return current_; }

Q_SIGNALS:
    void current_changed();
    void activated();

private:
    void choose(std::size_t index, std::optional<Pick> pick);

    std::array<QPushButton*, 6> buttons_{};
    QLabel* why_;
    QPushButton* all_;
    FrontierPlot* plot_;
    QTreeWidget* table_;
    std::vector<suggest::Merit> merits_;
    std::vector<suggest::Highlight> highlights_;
    std::optional<Pick> pick_ = Pick::best;
    std::size_t current_ = 0;
};

} // namespace chariot::window
