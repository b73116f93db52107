#include "window/widgets/item_list.hpp"

#include "window/widgets/add_box.hpp"
#include "window/widgets/catalogue_choices.hpp"
#include "window/widgets/line_name.hpp"

#include <QLineEdit>

namespace chariot::window {
namespace {

// A figure of the item's own, which is dropped when it says what the catalogue does.
template <class Amount, class Owner>
Binding<Number> item_figure(const Document& document, const Lens<Item>& item, std::optional<Amount> Item::*own,
                            Sourced<Amount> Owner::*listed) {
    const auto usual = [&document, listed](const Item& each) {
        const ItemRule* rule = document.rules().items.find(each.id);
        return rule == nullptr ? std::nullopt : std::optional((rule->*listed).value);
    };
    return item.bind([=](const Item& each) { return to_number((each.*own).value_or(usual(each).value_or(Amount()))); },
                     [=](Item& each, Number typed) {
                         each.*own = typed.as<Amount>();
                         if (each.*own == usual(each))
                             (each.*own).reset();
                     });
}

} // namespace

ItemList::ItemList(Form& form, const Lens<std::vector<Item>>& items, const QString& prompt) : add_(new AddBox(prompt)) {
    Document& document = form.document();
    lines_ = new LineList(form, items, tr("Remove item"), [&document, items](Form& line, std::size_t index) {
        const Lens<Item> item = items.at(index);
        return across({line_name(line, tr("Item"), item, &Rules::items),
                       line.whole(tr("Count"), item[&Item::count], limits::count),
                       line.amount(tr("Price each"), item_figure(document, item, &Item::price, &ItemRule::price),
                                   limits::amount, Unit::dollars),
                       line.amount(tr("Weight each"), item_figure(document, item, &Item::weight, &ItemRule::weight),
                                   limits::amount, Unit::pounds)},
                      0);
    });
    lines_->set_captions({tr("Item"), tr("Count"), tr("Price each"), tr("Weight each")});
    form.adopt(add_, prompt);
    form.on_refresh([this, &document] { add_->offer(item_choices(document)); });
    connect(add_, &AddBox::chosen, this, [items](const std::string& id, const std::string& name) {
        items.edit({tr("Add item")}, [&](std::vector<Item>& lines) {
            const auto same = std::ranges::find_if(lines, [&](const Item& each) {
                return each == Item{id, each.count};
            });
            if (same != lines.end())
                ++same->count;
            else
                lines.push_back(id.empty() ? Item{id, 1, name, Money(), Weight()} : Item{id});
        });
    });
    fill(this, down({lines_, add_}));
}

QWidget* ItemList::field(int index) const {
    QWidget* const line = lines_->field(index);
    return line != nullptr ? line : add_;
}

} // namespace chariot::window
