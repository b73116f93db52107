#pragma once

#include "paint/strip.hpp"

#include <QWidget>

namespace chariot::window {

/// Paints strips, and shows a figure's working when it is pointed at or reached with the arrow keys.
class StripView : public QWidget {
    Q_OBJECT

public:
    explicit StripView(QWidget* parent = nullptr);

    /// A figure on show, and where it is in the widget.
    struct Found {
        const paint::Spot* spot;
        QRect area;
    };
    [[nodiscard]] std::vector<Found> figures() const;

protected:
    [[nodiscard]] virtual std::span<const paint::Placed> strips() const = 0;
    /// Pixels to the point.
    [[nodiscard]] virtual double scale() const = 0;
    [[nodiscard]] virtual Units units() const = 0;
    /// Paints the strips that touch `area`, and rings the figure that the keys have reached.
    void paint_figures(QPainter& painter, const QRect& area, const paint::Inks& inks) const;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void explain(const Found& figure, QPoint at);

    int reached_ = -1;
};

/// Sections of a sheet in the window's own font and colours, as tall as they need to be.
class FigureView : public StripView {
    Q_OBJECT

public:
    explicit FigureView(const QString& name, QWidget* parent = nullptr);

    void set_sections(std::vector<sheet::Section> sections, Units units);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {240, heightForWidth(width())}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 0}; }

protected:
    [[nodiscard]] std::span<const paint::Placed> strips() const override { return set_for(width()); }
    [[nodiscard]] double scale() const override;
    [[nodiscard]] Units units() const override { return units_; }
    void paintEvent(QPaintEvent* event) override;

private:
    const std::vector<paint::Placed>& set_for(int width) const;

    std::vector<sheet::Section> sections_;
    Units units_ = Units::imperial;
    mutable paint::Type type_;
    /// Layouts ask about a few widths in turn.
    mutable std::map<int, std::vector<paint::Placed>> settings_;
};

} // namespace chariot::window
