#pragma once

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
    PageStack* pages_;
};

} // namespace chariot::window
