#pragma once

#include "window/widgets/form.hpp"

#include <QTabWidget>

namespace chariot::window {

class FigureView;

/// One listing: its advert, the truth about it, and the fields that edit it and its market.
class ListingPage : public QTabWidget {
    Q_OBJECT

public:
    ListingPage(Form& form, const Lens<Market>& market, const Lens<Listing>& listing);

private:
    [[nodiscard]] static QWidget* listing_fields(Form& form, const Lens<Listing>& listing);
    [[nodiscard]] static QWidget* dealer_fields(Form& form, const Lens<Market>& market);
};

} // namespace chariot::window
