#pragma once

#include "window/widgets/document_view.hpp"
#include "window/widgets/form.hpp"

namespace chariot::window {

/// A page of fields.
class Editor : public DocumentView {
public:
    explicit Editor(Document& document, QWidget* parent = nullptr)
        : DocumentView(document, parent), form_(new Form(document, this)) {}

protected:
    void refresh() override { form_->refresh(); }
    [[nodiscard]] Form& form() const { return *form_; }

private:
    Form* form_;
};

} // namespace chariot::window
