#include "window/campaign/campaign_view.hpp"

#include "window/campaign/campaign_actions.hpp"
#include "window/widgets/page.hpp"

#include <QAction>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace chariot::window {

CampaignView::CampaignView(Document& document, const CampaignActions& actions, QWidget* parent)
    : Editor(document, parent) {
    const Lens<Campaign> campaign = campaign_lens(document);
    name_ = form().text(tr("Name"), campaign[&Campaign::name]);
    QPlainTextEdit* const description = form().paragraph(tr("Description"), campaign[&Campaign::description]);
    description->setFixedHeight(fontMetrics().lineSpacing() * 8);
    AmountBox* const purse =
        form().amount(tr("Purse"), numeric(campaign[&Campaign::purse]), limits::amount, Unit::dollars);
    purse->setMinimumWidth(fontMetrics().averageCharWidth() * 20);
    QLabel* const note =
        quiet_label(tr("A campaign keeps any number of chariots in one file, with a roster of spare characters "
                       "and animals, a purse, and house rules that they all share."));
    note->setWordWrap(true);
    QHBoxLayout* const buttons = across({}, 0);
    for (QAction* const action : actions.adding()) {
        auto* const button = new QPushButton(action->text().remove('&'));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    fill(this, scrolling(down({labelled_rows({name_, description, across({purse})}), heading(tr("Add to the campaign")),
                               note, buttons})));
}

} // namespace chariot::window
