#pragma once

#include "window/document/document.hpp"
#include "window/widgets/lazy_page.hpp"

#include <QTabWidget>

namespace chariot::window {

class CampaignActions;
class CampaignView;
class CharacterEditor;
class CrewView;
class MarketView;
class Output;
class TeamView;
class VehicleView;

/// The tabs that suit whatever is in focus.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace(Document& document, const CampaignActions& actions, Output& output, QWidget* parent = nullptr);

    /// Goes to the field for a part, or for mending a finding about it.
    void go_to(Part part, std::optional<FindingCode> reason = std::nullopt);
    /// Turns to one of the tabs on show, counted from 0.
    void turn_to(int position);
    void turn_to_market();
    [[nodiscard]] bool shows_crew() const;
    void go_to_campaign_name();
    /// Lays the sheet out again, as after a change of paper.
    void refresh_sheet();

private:
    template <class Make>
    auto* add(const QString& title, std::function<bool()> wanted, Make make);
    template <class View>
    View* drawn_view();
    void show_tabs();
    void reveal(QWidget* field);

    Document& document_;
    LazyPage<CampaignView>* campaign_ = nullptr;
    LazyPage<VehicleView>* vehicle_ = nullptr;
    LazyPage<TeamView>* team_ = nullptr;
    LazyPage<CrewView>* crew_ = nullptr;
    LazyPage<CharacterEditor>* character_ = nullptr;
    LazyPage<MarketView>* market_ = nullptr;
    std::vector<std::function<bool()>> wanted_;
};

} // namespace chariot::window
