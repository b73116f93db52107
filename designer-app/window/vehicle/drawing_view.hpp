#pragma once

#include "paint/drawing/plate.hpp"
#include "window/widgets/document_view.hpp"

#include <QPixmap>

namespace chariot::window {

/// The chariot in focus, from the side and from above.
class DrawingView : public DocumentView {
    Q_OBJECT

public:
    explicit DrawingView(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Part> part_at(QPoint point) const;
    [[nodiscard]] QSize sizeHint() const override { return {480, 190}; }

Q_SIGNALS:
    void part_clicked(chariot::Part part);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF target() const;

    std::optional<paint::Plate> plate_;
    /// Painting costs far more than copying, so the last picture is kept until something changes.
    QPixmap picture_;
};

} // namespace chariot::window
