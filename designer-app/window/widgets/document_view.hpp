#pragma once

#include "window/document/document.hpp"

#include <QWidget>

namespace chariot::window {

/// A widget that redraws from the document when it changes. While hidden it does nothing, and catches up when shown.
class DocumentView : public QWidget {
    Q_OBJECT

public:
    explicit DocumentView(Document& document, QWidget* parent = nullptr);

protected:
    /// Brings every child up to date, leaving alone any that is already right.
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] Document& document() const { return document_; }

private:
    /// One view's trouble goes to the status line, and does not keep the others from catching up.
    void catch_up();
    Document& document_;
    bool stale_ = true;
};

} // namespace chariot::window
