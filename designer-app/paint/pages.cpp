#include "paint/pages.hpp"

#include "core/refusal.hpp"
#include "paint/typesetter.hpp"

namespace chariot::paint {
namespace {

constexpr double least_body = 144;
constexpr double foot_height = 14;
constexpr double column_gutter = 16;

// Places bands down the pages. Each column of a band flows on by itself, and the next band starts under the longest.
class Paginator {
public:
    // A thrifty one lets a band that asks for a new page run on after what spilled over from the first.
    Paginator(QRectF body, bool thrifty) : body_(body), thrifty_(thrifty), cursor_{0, body.top()} {}

    void add(std::vector<Galley> columns, double column_width, bool new_page) {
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

    std::vector<Page> take() {
        for (Page& page : pages_)
            stretch(page);
        return std::move(pages_);
    }

private:
    struct Cursor {
        std::size_t page = 0;
        double y = 0;

        auto operator<=>(const Cursor&) const = default;
    };

    [[nodiscard]] bool at_top(const Cursor& cursor) const { return cursor.y <= body_.top(); }

    void turn(Cursor& cursor) const {
        if (!at_top(cursor))
            cursor = {cursor.page + 1, body_.top()};
    }

    void place(Strip strip, double x, Cursor& cursor) {
        if (!at_top(cursor))
            cursor.y += strip.gap;
        pages_.resize(std::max(pages_.size(), cursor.page + 1));
        const QPointF at(x, cursor.y);
        cursor.y += strip.height;
        pages_[cursor.page].push_back({std::move(strip), at});
    }

    Cursor flow(Galley column, double x) {
        Cursor cursor = cursor_;
        for (auto first = column.begin(); first != column.end();) {
            auto last = std::find_if_not(first, column.end() - 1, std::mem_fn(&Strip::keep_with_next)) + 1;
            // What could not be kept together on any page breaks where it must.
            const bool too_tall = height_of({first, last}) > body_.height() / 2;
            while (first != last) {
                const auto end = too_tall ? first + 1 : last;
                if (!at_top(cursor) && cursor.y + first->gap + height_of({first, end}) > body_.bottom()) {
                    turn(cursor);
                    if (first->heading && height_of(*first->heading) < body_.height() / 4)
                        for (const Strip& strip : *first->heading)
                            place(strip, x, cursor);
                }
                for (; first != end; ++first)
                    place(std::move(*first), x, cursor);
            }
        }
        return cursor;
    }

    // The drawing grows into whatever its page has left.
    void stretch(Page& page) const {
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

    QRectF body_;
    bool thrifty_;
    Cursor cursor_;
    std::vector<Page> pages_;
};

Strip foot_of(const Page& page, const std::string& title, const std::string& number, double width, Type& type) {
    const double baseline = foot_height - 1;
    const Text folio = type.line(number, Face::label);
    Strip foot{.height = foot_height};
    foot.add_rule(width, 4, Ink::rule, 0.4);
    foot.words = {{type.shortened(title, Face::label, width * 0.36), 0, {0, baseline}, Ink::quiet},
                  {folio, 0, {width - folio.width(), baseline}, Ink::quiet}};
    if (std::ranges::any_of(page, [](const Placed& each) { return each.strip.changed; })) {
        const Text legend = type.line(sheet::changed_legend, Face::label);
        foot.words.push_back({legend, 0, {(width - legend.width()) / 2, baseline}, Ink::text});
    }
    return foot;
}

std::vector<Page> set_pages(const sheet::Sheet& sheet, QRectF body, Type& type, bool thrifty) {
    Paginator paginator(body, thrifty);
    Typesetter title(type, body.size(), sheet.units);
    title.add_title(sheet);
    paginator.add({title.take()}, body.width(), false);
    for (const sheet::Band& band : sheet.bands) {
        const auto count = static_cast<double>(band.columns.size());
        const double width = (body.width() - column_gutter * (count - 1)) / count;
        std::vector<Galley> columns;
        for (const auto& sections : band.columns) {
            Typesetter setter(type, {width, body.height()}, sheet.units);
            for (const sheet::Section& section : sections)
                setter.add(section);
            columns.push_back(setter.take());
        }
        paginator.add(std::move(columns), width, band.new_page);
    }

    return paginator.take();
}

} // namespace

std::vector<Page> paginate(const sheet::Sheet& sheet, QSizeF paper, Type& type, QMarginsF margins) {
    const QRectF body = QRectF({}, paper).marginsRemoved(margins).adjusted(0, 0, 0, -foot_height);
    if (body.width() < least_body || body.height() < least_body)
        refuse("the margins leave too little of the page; narrow them, or choose larger paper");
    std::vector<Page> pages = set_pages(sheet, body, type, false);
    if (pages.size() > 2 && std::ranges::any_of(sheet.bands, &sheet::Band::new_page))
        if (std::vector<Page> fewer = set_pages(sheet, body, type, true); fewer.size() < pages.size())
            pages = std::move(fewer);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const std::string number = fmt::format("Page {} of {}", index + 1, pages.size());
        pages[index].push_back({foot_of(pages[index], sheet.title, number, body.width(), type), body.bottomLeft()});
    }
    return pages;
}

} // namespace chariot::paint
