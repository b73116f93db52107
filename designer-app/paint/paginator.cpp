#include "paint/paginator.hpp"

namespace chariot::paint {

void Paginator::add(std::vector<Galley> columns, double column_width, bool new_page) {
    double tallest = 0;
    double gap = 0;
    for (const Galley& column : columns) {
        tallest = std::max(tallest, height_of(column));
        gap = column.empty() ? gap : std::max(gap, column.front().gap);
    }
    // A band stays whole, unless that would leave much of a page empty.
    const double left = body_.bottom() - cursor_.y - gap;
    const bool little_left = left < body_.height() * 0.4;
    const bool runs_on = thrifty_ && cursor_.page > 0 && !little_left;
    if ((new_page && !runs_on) || (tallest > left && tallest <= body_.height() && little_left))
        turn(cursor_);
    Cursor end = cursor_;
    double x = body_.left();
    for (Galley& column : columns) {
        end = std::max(end, flow(std::move(column), x));
        x += column_width + column_gutter;
    }
    cursor_ = end;
}

void Paginator::add_flowing(Galley galley, double column_width) {
    for (Run rest(galley); !rest.empty();) {
        const auto in_both = [&](double height) {
            const std::size_t left = fitting(rest, height);
            return left + fitting(rest.subspan(left), height);
        };
        double height = body_.bottom() - cursor_.y;
        for (double low = 0; in_both(height) == rest.size() && height - low > 1;) {
            const double middle = (low + height) / 2;
            (in_both(middle) == rest.size() ? height : low) = middle;
        }
        Cursor end = cursor_;
        for (const double x : {body_.left(), body_.left() + column_width + column_gutter}) {
            std::size_t count = fitting(rest, height);
            // What could not be kept together on any page breaks where it must.
            if (count == 0 && !rest.empty() && at_top(cursor_) && x == body_.left()) {
                for (Strip& strip : rest | std::views::take_while(&Strip::keep_with_next))
                    strip.keep_with_next = false;
                count = std::max<std::size_t>(fitting(rest, height), 1);
            }
            Cursor cursor = cursor_;
            if (count > 0 && rest.data() != galley.data())
                for (const Strip& strip : heading_over(rest.front()))
                    place(strip, x, cursor);
            for (Strip& strip : rest.first(count))
                place(std::move(strip), x, cursor);
            rest = rest.subspan(count);
            end = std::max(end, cursor);
        }
        cursor_ = end;
        if (!rest.empty())
            turn(cursor_);
    }
}

std::vector<Page> Paginator::take() {
    for (Page& page : pages_)
        stretch(page);
    return std::move(pages_);
}

void Paginator::turn(Cursor& cursor) const {
    if (!at_top(cursor))
        cursor = {cursor.page + 1, body_.top()};
}

void Paginator::place(Strip strip, double x, Cursor& cursor) {
    if (!at_top(cursor))
        cursor.y += strip.gap;
    pages_.resize(std::max(pages_.size(), cursor.page + 1));
    const QPointF at(x, cursor.y);
    cursor.y += strip.height;
    pages_[cursor.page].push_back({std::move(strip), at});
}

std::span<const Strip> Paginator::heading_over(const Strip& strip) const {
    return strip.heading && height_of(*strip.heading) < body_.height() / 4 ? *strip.heading : std::span<const Strip>();
}

std::size_t Paginator::fitting(Run strips, double height) const {
    std::size_t count = 0;
    if (!strips.empty())
        for (const Strip& strip : heading_over(strips.front()))
            height -= strip.gap + strip.height;
    for (std::size_t index = 0; index < strips.size(); ++index) {
        height -= strips[index].gap + strips[index].height;
        if (height < 0)
            break;
        if (!strips[index].keep_with_next)
            count = index + 1;
    }
    return count;
}

Paginator::Cursor Paginator::flow(Galley column, double x) {
    Cursor cursor = cursor_;
    for (auto first = column.begin(); first != column.end();) {
        auto last = std::find_if_not(first, column.end() - 1, std::mem_fn(&Strip::keep_with_next)) + 1;
        const bool too_tall = height_of({first, last}) > body_.height() / 2;
        while (first != last) {
            const auto end = too_tall ? first + 1 : last;
            if (!at_top(cursor) && cursor.y + first->gap + height_of({first, end}) > body_.bottom()) {
                turn(cursor);
                for (const Strip& strip : heading_over(*first))
                    place(strip, x, cursor);
            }
            for (; first != end; ++first)
                place(std::move(*first), x, cursor);
        }
    }
    return cursor;
}

// The drawing grows into whatever its page has left.
void Paginator::stretch(Page& page) const {
    const auto elastic = std::ranges::find_if(page, [](const Placed& each) { return each.strip.stretch > 0; });
    if (elastic == page.end())
        return;
    double growth = elastic->strip.stretch;
    for (const Placed& each : page)
        growth = std::clamp(body_.bottom() - each.at.y() - each.strip.height, 0.0, growth);
    for (Placed& each : page)
        if (each.at.y() > elastic->at.y())
            each.at.ry() += growth;
    elastic->strip.height += growth;
}

} // namespace chariot::paint
