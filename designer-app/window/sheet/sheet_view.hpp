#pragma once

#include "crew_sheet/binder.hpp"
#include "window/widgets/document_view.hpp"

namespace chariot::window {

class Output;
class PageStack;

/// The sheet of whatever is in focus, page by page, just as it prints.
class SheetView : public DocumentView {
    Q_OBJECT

public:
    SheetView(Document& document, Output& output, QWidget* parent = nullptr);

    void refresh() override;

private:
    [[nodiscard]] QLayout* choices();
    /// Of whatever is in focus, or for a roster of everything.
    [[nodiscard]] sheet::Binder binder() const;

    Output& output_;
    PageStack* pages_;
};

} // namespace chariot::window
