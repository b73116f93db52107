#pragma once

#include "stats/totals.hpp"

#include <QDialog>

#include <memory>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace chariot::window {

/// Finds chariots to enter, among a campaign's and the presets.
class EntrantPicker : public QDialog {
    Q_OBJECT

public:
    /// `room` is how many more the race can take.
    EntrantPicker(std::vector<std::shared_ptr<const Evaluated>> chariots, Edition edition, int room, QWidget* parent);

    [[nodiscard]] std::vector<std::shared_ptr<const Evaluated>> chosen() const;

private:
    void add_row(std::size_t index, const QString& source);
    void filter(const QString& typed);
    void check_choice();

    std::vector<std::shared_ptr<const Evaluated>> chariots_;
    int room_;
    QLineEdit* search_;
    QTreeWidget* list_;
    QLabel* note_;
    QPushButton* enter_ = nullptr;
};

} // namespace chariot::window
