#include "window/games/profile_dialog.hpp"

#include <chariot/io/presets.hpp>

#include "core/text.hpp"
#include "paint/strings.hpp"
#include "window/widgets/amount_box.hpp"
#include "window/widgets/page.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QSpinBox>

namespace chariot::window {

ProfileDialog::ProfileDialog(const games::Kind& kind, games::Profile profile, QWidget* parent)
    : QDialog(parent), profile_(std::move(profile)) {
    setWindowTitle(tr("%1 profile").arg(to_qt(kind.name)));
    auto* const name = new QLineEdit(to_qt(profile_.name));
    name->setAccessibleName(tr("Name"));
    name->setMaxLength(80);
    name->selectAll();
    connect(name, &QLineEdit::textChanged, this, [this, usual = kind.name](const QString& text) {
        const std::string typed = storable(text.toStdString());
        profile_.name = typed.empty() ? usual : typed;
    });
    QFormLayout* const head = labelled_rows({name});
    if (!kind.look.empty() && !profile_.likeness.design) {
        QWidget* const look = make_look();
        head->addRow(label_for(look), look);
    }

    const std::array columns{labelled_rows({}), labelled_rows({})};
    auto* const flags = new QGridLayout;
    const auto numbers = std::ranges::count(kind.fields, false, &games::Field::flag);
    for (const games::Field& field : kind.fields) {
        QWidget* const widget = make_field(field);
        if (field.flag)
            flags->addWidget(widget, flags->count() / 3, flags->count() % 3);
        else
            columns.at(columns[0]->rowCount() < (numbers + 1) / 2 ? 0 : 1)->addRow(label_for(widget), widget);
    }
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(down({head, heading(tr("Figures")), side_by_side({columns[0], columns[1]}), flags, buttons}));
    order_tabs(this);
}

QWidget* ProfileDialog::make_look() {
    auto* const look = new QComboBox;
    look->setAccessibleName(tr("Drawn as"));
    for (const Preset& preset : presets())
        look->addItem(to_qt(preset.title), to_qt(preset.id));
    look->setCurrentIndex(look->findData(to_qt(profile_.likeness.preset)));
    connect(look, &QComboBox::currentIndexChanged, this,
            [this, look] { profile_.likeness.preset = look->currentData().toString().toStdString(); });
    return look;
}

QWidget* ProfileDialog::make_field(const games::Field& field) {
    const auto set = [this, id = field.id](int value) { profile_.set(id, value); };
    QWidget* widget = nullptr;
    if (field.flag) {
        auto* const box = new QCheckBox(to_qt(field.name));
        box->setChecked(profile_[field.id] != 0);
        connect(box, &QCheckBox::toggled, this, set);
        widget = box;
    } else {
        auto* const box = new WholeBox;
        box->setRange(field.range.least, field.range.most);
        box->setValue(profile_[field.id]);
        connect(box, &QSpinBox::valueChanged, this, set);
        widget = box;
    }
    widget->setAccessibleName(to_qt(field.name));
    return widget;
}

} // namespace chariot::window
