#pragma once

#include "paint/pages.hpp"

namespace chariot::paint {

inline constexpr double column_gutter = 16;

/// Places bands down the pages. The next band starts under the longest column of the last.
class Paginator {
public:
    /// A thrifty one lets a band that asks for a new page run on after what spilled over from the first.
    Paginator(QRectF body, bool thrifty) : body_(body), thrifty_(thrifty), cursor_{0, body.top()} {}

    /// Each column goes on down the pages by itself.
    void add(std::vector<Galley> columns, double column_width, bool new_page);
    /// One galley, down the left of each page and then the right. On its last page the two come out even.
    void add_flowing(Galley galley, double column_width);
    [[nodiscard]] std::vector<Page> take();

private:
    struct Cursor {
        std::size_t page = 0;
        double y = 0;

        auto operator<=>(const Cursor&) const = default;
    };
    using Run = std::span<Strip>;

    [[nodiscard]] bool at_top(const Cursor& cursor) const { return cursor.y <= body_.top(); }
    void turn(Cursor& cursor) const;
    void place(Strip strip, double x, Cursor& cursor);
    /// The heading that a column must repeat if it starts with this strip.
    [[nodiscard]] std::span<const Strip> heading_over(const Strip& strip) const;
    /// How many strips from the start go in a column of this height, ending where a break may come.
    [[nodiscard]] std::size_t fitting(Run strips, double height) const;
    [[nodiscard]] Cursor flow(Galley column, double x);
    void stretch(Page& page) const;

    QRectF body_;
    bool thrifty_;
    Cursor cursor_;
    std::vector<Page> pages_;
};

} // namespace chariot::paint
