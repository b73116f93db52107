#pragma once

#include "window/widgets/document_view.hpp"

namespace chariot::window {

class PageStack;

/// The sheet of whatever is in focus, page by page, just as it prints.
class SheetView : public DocumentView {
    Q_OBJECT

public:
    explicit SheetView(Document& document, QWidget* parent = nullptr);

    void refresh() override;

private:
    PageStack* pages_;
};

} // namespace chariot::window
