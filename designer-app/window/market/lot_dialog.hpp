#pragma once

#include "window/document/document.hpp"

#include <QDialog>

namespace chariot::window {

/// A seed too large to guess, since the seed of a lot gives away its secrets.
[[nodiscard]] int fresh_seed();

/// Adds a market to the document, as one undo step.
Result<void> add_lot(Document& document, const MarketSecrets& order, int count, bool quiet);

/// Asks what sort of lot to stock, and adds it when accepted.
class LotDialog : public QDialog {
    Q_OBJECT

public:
    LotDialog(Document& document, QWidget* parent);
};

} // namespace chariot::window
