#pragma once

#include "window/widgets/editor.hpp"

class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace chariot::window {

class Output;

/// What has gone in and out of the purse, with the bill for each line.
class LedgerView : public DocumentView {
    Q_OBJECT

public:
    LedgerView(Document& document, Output& output);

protected:
    void refresh() override;

private:
    [[nodiscard]] std::optional<std::size_t> line() const;
    void enter(int sign);

    QTreeWidget* lines_;
    QLabel* purse_;
    QLineEdit* what_;
    AmountBox* amount_;
    QPushButton* bill_;
    QPushButton* remove_;
    QPushButton* wages_;
    QPushButton* refit_;
    Money refit_cost_;
};

} // namespace chariot::window
