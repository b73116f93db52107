#pragma once

#include "paint/drawing/plate.hpp"
#include "paint/drawing/subject.hpp"
#include "window/widgets/document_view.hpp"

#include <QFutureWatcher>
#include <QImage>

namespace chariot::window {

/// The chariot in focus, from the side and from above.
class DrawingView : public DocumentView {
    Q_OBJECT

public:
    explicit DrawingView(Document& document, QWidget* parent = nullptr);
    ~DrawingView() override;

    [[nodiscard]] std::optional<Part> part_at(QPoint point) const;
    [[nodiscard]] QSize sizeHint() const override { return {480, 190}; }

Q_SIGNALS:
    void part_clicked(chariot::Part part);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Everything but the chariot that the picture depends on.
    struct Canvas {
        QSize size;
        double ratio = 1;
        QColor ground;
        QString font;

        bool operator==(const Canvas&) const = default;
    };

    [[nodiscard]] Canvas canvas() const;
    [[nodiscard]] QRectF target() const;
    void start_picture();
    void take_picture();

    std::optional<paint::Subject> subject_;
    Units units_ = Units::imperial;
    std::shared_ptr<const Evaluated> drawn_;
    /// Made when a pointer first asks what is under it. The picture's thread makes its own.
    mutable std::optional<paint::Plate> plate_;
    /// Painted on another thread. After an edit, the last one stays on show until the next is ready.
    QFutureWatcher<QImage> picture_;
    QImage shown_;
    /// The design has changed since the picture that is under way was begun.
    bool outdated_ = false;
    Canvas painted_on_;
};

} // namespace chariot::window
