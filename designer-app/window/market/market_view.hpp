#pragma once

#include "window/widgets/document_view.hpp"
#include "window/widgets/form.hpp"

class QListWidget;
class QMenu;
class QPushButton;
class QStackedLayout;

namespace chariot::window {

class Output;

/// The campaign's markets: stocking a lot, editing it, handing it out and buying from it.
class MarketView : public DocumentView {
    Q_OBJECT

public:
    MarketView(Document& document, Output& output, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The buying dialog has closed on a sale, and what was bought is selected.
    void bought();

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget* empty_page();
    [[nodiscard]] QWidget* lot_page();
    [[nodiscard]] QMenu* hand_out_menu();
    [[nodiscard]] QMenu* stock_menu();
    [[nodiscard]] Lens<Market> market_lens();
    [[nodiscard]] Lens<Listing> listing_lens();
    [[nodiscard]] const Rules& rules() const { return document().snapshot().rules(); }
    void show_listings(const Market& market);
    void show_newest_market();
    void show_newest_listing();
    void ask_for_lot();
    void offer_own_designs(QMenu& menu);
    void copy_into_campaign();
    void print(bool for_gm);

    Output& output_;
    std::size_t market_ = 0;
    std::size_t listing_ = 0;
    Form* form_;
    QStackedLayout* pages_;
    ChoiceBox* markets_;
    QListWidget* listings_;
    QComboBox* order_;
};

} // namespace chariot::window
