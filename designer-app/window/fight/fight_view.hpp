#pragma once

#include "window/fight/session.hpp"
#include "window/widgets/document_view.hpp"

class QStackedWidget;

namespace chariot::window {

class CampaignActions;
class FightMap;
class FightSetup;
class FightTracker;
class RollLog;
class TurnPanel;

/// The Fight tab: setting a fight up, and then running it.
class FightView : public DocumentView {
    Q_OBJECT
public:
    FightView(Document& document, const CampaignActions& actions);

    [[nodiscard]] FightSession& session() const { return *session_; }

protected:
    void refresh() override;
    /// The keys that play a turn, wherever in the tab the focus is.
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* table();
    void show_log(const fight::Fight& fight);
    void take_keys();

    FightSession* session_;
    FightSetup* setup_;
    FightMap* map_;
    FightTracker* tracker_;
    TurnPanel* turn_;
    RollLog* log_;
    QStackedWidget* pages_;
    /// The lines of the fight's log that have been written out.
    std::vector<fight::Shared<fight::LogLine>> logged_;
};

} // namespace chariot::window
