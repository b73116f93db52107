#pragma once

#include "window/document/document.hpp"

#include <QTabWidget>

namespace chariot::window {

class CampaignActions;
class CharacterEditor;
class CrewView;
class Output;
class SheetView;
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
    /// Lays the sheet out again, as after a change of paper.
    void refresh_sheet();

private:
    void add(QWidget* view, const QString& title, std::function<bool()> wanted);
    void show_tabs();
    void reveal(QWidget* field);

    Document& document_;
    VehicleView* vehicle_;
    TeamView* team_;
    CrewView* crew_;
    CharacterEditor* character_;
    SheetView* sheet_;
    std::vector<std::function<bool()>> wanted_;
};

} // namespace chariot::window
