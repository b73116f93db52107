#pragma once

#include <QFont>

#include <QPointF>
#include <QString>

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

class QPainter;
class QTextLayout;

namespace chariot::paint {

enum class Face : std::uint8_t { body, strong, italic, label, heading, figure, headline, title };

/// Shaped text, broken into lines. Lengths are in points.
class Text {
public:
    /// Fonts come in whole pixels, so text is shaped this many times too large and painted reduced.
    static constexpr double magnification = 10;

    explicit Text(std::shared_ptr<const QTextLayout> layout) : layout_(std::move(layout)) {}

    [[nodiscard]] int lines() const;
    [[nodiscard]] double width(int line = 0) const;
    /// The painter must already be reduced by `magnification`.
    void paint(QPainter& painter, int line, QPointF baseline) const;

private:
    std::shared_ptr<const QTextLayout> layout_;
};

/// The fonts of a sheet, and the text shaped in them. Use each from one thread only.
class Type {
public:
    /// The size of Face::body in points. No face is under 8.
    static constexpr double body_size = 9;

    /// The book faces of a printed sheet.
    Type();
    /// One family throughout and more air between lines, for the screen.
    explicit Type(const QFont& font);

    /// Text on one line, however long.
    [[nodiscard]] Text line(std::string_view text, Face face);
    /// `lead` goes first, in bold.
    [[nodiscard]] Text wrapped(std::string_view text, Face face, double width, std::string_view lead = {});
    /// Text on one line, ending in an ellipsis if it is too long.
    [[nodiscard]] Text shortened(std::string_view text, Face face, double width);

    [[nodiscard]] double line_height(Face face) const;
    /// From the top of a line to its baseline.
    [[nodiscard]] double baseline(Face face) const;
    [[nodiscard]] const QFont& font(Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }

private:
    [[nodiscard]] Text shape(const QString& text, Face face, double width, qsizetype bold = 0) const;

    std::array<QFont, 8> fonts_;
    double leading_;
    /// Single lines, by their face and then their text.
    std::unordered_map<std::string, Text> shaped_;
};

} // namespace chariot::paint
