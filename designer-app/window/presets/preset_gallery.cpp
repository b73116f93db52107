#include "window/presets/preset_gallery.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "model/access.hpp"
#include "paint/drawing/drawing.hpp"
#include "paint/strings.hpp"
#include "stats/totals.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <chariot/io/presets.hpp>

#include <QAbstractListModel>
#include <QDialog>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace chariot::window {

// The presets and then a bare chariot. Each is read and drawn only when it is first seen.
class PresetModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(presets_.size()) + 1;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto row = static_cast<std::size_t>(index.row());
        if (role == Qt::DisplayRole)
            return row < presets_.size() ? to_qt(presets_[row].title) : PresetGallery::tr("Bare chariot");
        return role == Qt::ToolTipRole ? plain_tooltip(to_qt(subject(index).chariot.description)) : QVariant();
    }

    [[nodiscard]] const Evaluated& subject(const QModelIndex& index) const {
        const auto row = static_cast<std::size_t>(index.row());
        if (!subjects_.contains(row))
            subjects_.emplace(
                row, evaluated(row < presets_.size() ? require(load_preset(presets_[row].id)) : plain_chariot(),
                               builtin_rules(), Detail::figures));
        return subjects_.at(row);
    }

    [[nodiscard]] const QPixmap& picture(const QModelIndex& index, QSize size, double ratio) const {
        QPixmap& picture = pictures_[index.row()];
        if (picture.size() != size * ratio) {
            picture = QPixmap(size * ratio);
            picture.setDevicePixelRatio(ratio);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            paint::Drawing(subject(index).chariot, subject(index).rules, paint::View::side)
                .paint(painter, QRect({}, size).adjusted(8, 6, -8, -4));
        }
        return picture;
    }

private:
    std::vector<Preset> presets_ = presets();
    mutable std::map<std::size_t, Evaluated> subjects_;
    mutable std::map<int, QPixmap> pictures_;
};

namespace {

class PresetCard : public QStyledItemDelegate {
public:
    PresetCard(const PresetModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        const int line = option.fontMetrics.height();
        return {option.fontMetrics.averageCharWidth() * 33, line * 7 + line * 2 + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int line = option.fontMetrics.height();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const paint::Inks inks = inks_of(option.palette);
        const QRect ground = option.rect.adjusted(3, 3, -3, -2 * line - 8);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(selected ? option.palette.color(QPalette::Active, QPalette::Highlight)
                          : option.state.testFlag(QStyle::State_MouseOver) ? inks.rule
                                                                           : inks.wash);
        painter->drawRoundedRect(option.rect, 6, 6);
        painter->setBrush(parchment(option.palette));
        painter->drawRoundedRect(ground, 4, 4);
        painter->drawPixmap(ground.topLeft(), model_.picture(index, ground.size(), option.widget->devicePixelRatio()));

        const Evaluated& subject = model_.subject(index);
        const QRect words(ground.left(), ground.bottom() + 4, ground.width(), line);
        painter->setPen(selected ? option.palette.color(QPalette::Active, QPalette::HighlightedText) : inks.quiet);
        painter->drawText(
            words.translated(0, line), Qt::AlignCenter,
            PresetGallery::tr("%1  ·  Move %2")
                .arg(to_qt(show(subject.stats.total_price)), to_qt(show(subject.stats.team.off_road.move))));
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        if (!selected)
            painter->setPen(inks.text);
        painter->drawText(words, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }

private:
    const PresetModel& model_;
};

} // namespace

PresetGallery::PresetGallery(const QString& verb, QWidget* beside, QWidget* parent)
    : QWidget(parent), model_(new PresetModel(this)), list_(new QListView) {
    list_->setAccessibleName(tr("Presets"));
    list_->setModel(model_);
    list_->setItemDelegate(new PresetCard(*model_, list_));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setUniformItemSizes(true);
    list_->setSpacing(6);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    setFocusProxy(list_);

    QLabel* const description = quiet_label({});
    description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, description](const QModelIndex& index) {
                description->setText(to_qt(model_->subject(index).chariot.description));
            });
    list_->setCurrentIndex(model_->index(0));

    auto* const button = new QPushButton(verb);
    button->setDefault(true);
    const auto take = [this] { Q_EMIT chosen(model_->subject(list_->currentIndex()).chariot); };
    connect(button, &QPushButton::clicked, this, take);
    connect(list_, &QListView::doubleClicked, this, take);
    auto* const enter = new QShortcut(list_);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, take);
    fill(this, down({list_, across({description, beside, button}, 0)}));
}

std::optional<Chariot> PresetGallery::choose(QWidget* parent, const QString& title, const QString& verb) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* const cancel = new QPushButton(tr("Cancel"));
    auto* const gallery = new PresetGallery(verb, cancel);
    dialog.setLayout(down({gallery}));
    dialog.resize(parent->window()->size() * 0.9);
    std::optional<Chariot> result;
    connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    connect(gallery, &PresetGallery::chosen, &dialog, [&](const Chariot& chariot) {
        result = chariot;
        dialog.accept();
    });
    gallery->setFocus();
    dialog.exec();
    return result;
}

} // namespace chariot::window
