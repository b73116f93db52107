#include "window/team/animal_fields.hpp"

#include "model/access.hpp"
#include "model/keywords.hpp"
#include "rules/lookup.hpp"
#include "rules/rule_field.hpp"
#include "window/widgets/catalogue_choices.hpp"
#include "window/widgets/page.hpp"

#include <QCheckBox>
#include <QLineEdit>

namespace chariot::window {
namespace {

// A score of the animal's own, which is dropped when it says what the breed's does.
Binding<int> animal_score(const Document& document, const Lens<Animal>& animal, std::optional<int> Animal::*own,
                          Sourced<int> Breed::*bred) {
    const auto usual = [&document, bred](const Animal& each) {
        return (entry(document.rules().animals, each.id).*bred).value;
    };
    return animal.bind(
        [=](const Animal& each) { return (each.*own).value_or(usual(each)); },
        [=](Animal& each, int typed) { each.*own = typed == usual(each) ? std::nullopt : std::optional(typed); });
}

Binding<std::string> animal_wounds(const Lens<Animal>& animal) {
    return animal.bind(
        [](const Animal& each) {
            std::string list;
            for (const int wounds : each.wounds)
                append(list, std::to_string(wounds), " ");
            return list;
        },
        [](Animal& each, const std::string& typed) {
            each.wounds.clear();
            for (const std::string_view wounds : split(typed, ' '))
                each.wounds.push_back(parse_whole(wounds, limits::wounds, "wounds"));
        });
}

} // namespace

QVBoxLayout* animal_fields(Form& form, const Lens<Animal>& animal, Range count) {
    const Document& document = form.document();
    const auto text = [](const char* words) { return QCoreApplication::translate("Animal", words); };
    // Scores tuned for one breed would be wrong, or over their limit, for the next.
    const auto breed = animal.bind([](const Animal& each) { return each.id; },
                                   [](Animal& each, const Id& id) {
                                       if (std::exchange(each.id, id) != id)
                                           each = {.id = id,
                                                   .count = each.count,
                                                   .name = each.name,
                                                   .war_trained = each.war_trained,
                                                   .barding = each.barding,
                                                   .wounds = each.wounds,
                                                   .condition = each.condition,
                                                   .coat = each.coat,
                                                   .markings = each.markings};
                                   });
    const auto score = [&](const char* name, std::optional<int> Animal::*own, Sourced<int> Breed::*bred, Range range) {
        return form.whole(text(name), animal_score(document, animal, own, bred), range);
    };
    QLabel* const price = form.readout(text(QT_TRANSLATE_NOOP("Animal", "Price")), [&document, animal] {
        if (animal.get() == nullptr)
            return sheet::Cell();
        sheet::Cell each = sheet::cell(require(evaluate(*animal.get(), document.rules())).price);
        each.text =
            QCoreApplication::translate("Animal", "%1 each").arg(QString::fromStdString(each.text)).toStdString();
        return each;
    });
    price->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QLineEdit* const name = form.text(text(QT_TRANSLATE_NOOP("Animal", "Name")), animal[&Animal::name]);
    QLineEdit* const wounds = form.text(text(QT_TRANSLATE_NOOP("Animal", "Wounds")), animal_wounds(animal));
    wounds->setPlaceholderText(text(QT_TRANSLATE_NOOP("Animal", "None")));
    wounds->setToolTip(
        text(QT_TRANSLATE_NOOP("Animal", "Hit points lost by each animal in turn. “0 3” is the second hurt by 3.")));
    wounds->setMaximumWidth(wounds->fontMetrics().horizontalAdvance("00 00 00 00") + 16);
    const auto bred = [&document](const Animal& each) {
        return entry(document.rules().animals, each.id).enhanced_move.value;
    };
    AmountBox* const levels =
        form.amount(text(QT_TRANSLATE_NOOP("Animal", "Enhanced Move")),
                    animal.bind([=](const Animal& each) { return each.enhanced_move.value_or(bred(each)); },
                                [=](Animal& each, Number typed) {
                                    each.enhanced_move = typed == bred(each) ? std::nullopt : std::optional(typed);
                                }),
                    limits::enhanced_move, Unit::plain);
    levels->setSingleStep(0.5);
    auto* const stride = new QWidget;
    fill(stride, labelled(levels));
    form.on_refresh([stride, &document] {
        stride->setVisible(schema_of(RuleKind::animal).field("enhanced-move")->counts_in(document.rules().edition));
    });
    return down({labelled_rows(
        {across({form.choice(text(QT_TRANSLATE_NOOP("Animal", "Breed")), breed,
                             [&document] { return breed_choices(document); }),
                 labelled(form.whole(text(QT_TRANSLATE_NOOP("Animal", "Count")),
                                     animal.bind([](const Animal& each) { return each.count; }, set_count), count)),
                 labelled(name)},
                0),
         across({score(QT_TRANSLATE_NOOP("Animal", "ST"), &Animal::st, &Breed::st, limits::animal_st),
                 labelled(score(QT_TRANSLATE_NOOP("Animal", "DX"), &Animal::dx, &Breed::dx, limits::animal_score)),
                 labelled(score(QT_TRANSLATE_NOOP("Animal", "IQ"), &Animal::iq, &Breed::iq, limits::animal_score)),
                 labelled(score(QT_TRANSLATE_NOOP("Animal", "HT"), &Animal::ht, &Breed::ht, limits::animal_score)),
                 labelled(score(QT_TRANSLATE_NOOP("Animal", "Move"), &Animal::move, &Breed::move, limits::animal_move)),
                 price},
                5),
         across({form.choice(text(QT_TRANSLATE_NOOP("Animal", "Barding")), animal[&Animal::barding],
                             [&document] { return barding_choices(document); }),
                 form.flag(text(QT_TRANSLATE_NOOP("Animal", "War-trained")), animal[&Animal::war_trained]),
                 labelled(wounds), stride},
                0),
         across({form.keyword_choice(text(QT_TRANSLATE_NOOP("Animal", "Coat")), animal[&Animal::coat]),
                 labelled(form.keyword_choice(text(QT_TRANSLATE_NOOP("Animal", "Markings")),
                                              animal[&Animal::markings]))})})});
}

SpareAnimalView::SpareAnimalView(Document& document, QWidget* parent) : Editor(document, parent) {
    QLabel* const note =
        quiet_label(tr("To put these in harness, choose a chariot and use From roster on its Team tab."));
    fill(this, scrolling(down({animal_fields(form(), spare_animal_lens(document), limits::count), note})));
    order_tabs(this);
}

} // namespace chariot::window
