#pragma once

#include "race/race.hpp"

#include <QScrollArea>

class QComboBox;
class QToolButton;

namespace chariot::window {

/// The field: a row for each entrant, with its temper and a way to withdraw it.
class RaceEntrantList : public QScrollArea {
    Q_OBJECT

public:
    explicit RaceEntrantList(QWidget* parent = nullptr);

    [[nodiscard]] const std::vector<race::Entrant>& entrants() const { return entrants_; }
    /// The positions of those that players drive.
    [[nodiscard]] std::vector<std::size_t> players() const;
    [[nodiscard]] int room() const { return race::most_entrants - static_cast<int>(entrants_.size()); }
    /// Enters as many of these as there is room for.
    void enter(const std::vector<std::shared_ptr<const Evaluated>>& chariots);

Q_SIGNALS:
    void changed();

private:
    class Caption;
    struct Row {
        QWidget* whole = nullptr;
        Caption* caption = nullptr;
        QComboBox* temper = nullptr;
        QToolButton* withdraw = nullptr;
    };

    [[nodiscard]] Row make_row(std::size_t index);
    void refresh();

    std::vector<race::Entrant> entrants_;
    std::vector<bool> played_;
    /// One for each that there could be, so that the order of the Tab key never changes.
    std::vector<Row> rows_;
};

} // namespace chariot::window
