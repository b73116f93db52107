#include "window/actions/wound_panel.hpp"

#include "model/limits.hpp"
#include "paint/strings.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <QPushButton>

namespace chariot::window {

WoundPanel::WoundPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), heal_(new QPushButton(tr("Heal and mend all"))), holder_(new QVBoxLayout) {
    heal_->setAccessibleName(heal_->text());
    QScrollArea* const scroller = scrolling(holder_);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    holder_->setContentsMargins(0, 0, 2, 0);
    fill(this, down({heading(tr("Wounds: HT lost")), scroller, heal_}));
    connect(heal_, &QPushButton::clicked, this,
            [this] { std::ignore = document_.edit({heal_->text()}, actions::heal_all); });
}

void WoundPanel::refresh() {
    std::vector<actions::WoundTrack> tracks;
    if (document_.chariot())
        tracks = actions::wound_tracks(*document_.chariot());
    const auto identity = [](const actions::WoundTrack& track) { return std::tie(track.victim, track.name); };
    const bool same = form_ != nullptr && std::ranges::equal(tracks, tracks_, {}, identity, identity);
    tracks_ = std::move(tracks);
    if (!same)
        rebuild();
    form_->refresh();
    heal_->setEnabled(std::ranges::any_of(tracks_, [](const actions::WoundTrack& track) { return track.lost > 0; }));
    setVisible(!tracks_.empty());
}

void WoundPanel::rebuild() {
    delete rows_;
    rows_ = new QWidget;
    form_ = new Form(document_, rows_);
    auto* const grid = new QGridLayout(rows_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance(tr("collapsing")));
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        const QString name = to_qt(tracks_[index].name);
        // Three digits are room enough for most, and the box would otherwise be as wide as its limit.
        AmountBox* const lost = form_->whole(tr("wounds of %1").arg(name),
                                             {[this, index] { return tracks_[index].lost; },
                                              [this, victim = tracks_[index].victim](const Edit& edit, int typed) {
                                                  std::ignore = document_.edit(edit, [&](Chariot& chariot) {
                                                      actions::set_wounds(chariot, victim, typed);
                                                  });
                                              }},
                                             limits::wounds);
        lost->setFixedWidth(fontMetrics().horizontalAdvance("000") + 30);
        QLabel* const label = plain_label(name);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setToolTip(plain_tooltip(name));
        QLabel* const state = plain_label({});
        state->setAccessibleName(tr("State of %1").arg(name));
        form_->on_refresh([this, state, index] {
            const actions::WoundTrack& track = tracks_[index];
            state->setText(track.state.empty() ? tr("of %1").arg(track.ht) : to_qt(track.state));
            state->setToolTip(tr("%1 of %2 HT left").arg(track.ht - track.lost).arg(track.ht));
            QPalette ink;
            if (!track.state.empty())
                ink.setColor(QPalette::WindowText, colour_of(Severity::error));
            state->setPalette(ink);
        });
        const int row = static_cast<int>(index);
        grid->addWidget(label, row, 0);
        grid->addWidget(lost, row, 1);
        grid->addWidget(state, row, 2);
    }
    holder_->insertWidget(0, rows_);
    rows_->show();
}

} // namespace chariot::window
