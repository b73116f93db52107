#pragma once

#include "window/document/document.hpp"

#include <QDialog>

namespace chariot::window {

/// The usual order, with a fresh seed. While the players are looking, the dealer's honesty is left to chance.
[[nodiscard]] MarketSecrets usual_order(const Document& document);

/// Adds a market to the document, as one undo step.
Result<void> add_lot(Document& document, const MarketSecrets& order, int count, bool quiet);

/// Asks what sort of lot to stock, and adds it when accepted.
class LotDialog : public QDialog {
    Q_OBJECT

public:
    LotDialog(Document& document, QWidget* parent);
};

} // namespace chariot::window
