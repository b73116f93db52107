#pragma once

#include "window/widgets/editor.hpp"

class QMenu;
class QStackedWidget;
class QTabBar;

namespace chariot::window {

class CharacterEditor;

/// The crew of the chariot in focus, one member at a time.
class CrewView : public Editor {
    Q_OBJECT

public:
    explicit CrewView(Document& document, QWidget* parent = nullptr);

    /// Turns to the member concerned, and gives the field.
    [[nodiscard]] QWidget* turn_to(Part part, std::optional<FindingCode> reason);

private:
    QLayout* member_bar();
    QWidget* place_page();
    void fill_add_menu(QMenu* menu);
    void offer_roster(QMenu* menu);
    void show_members();
    void add(const CrewMember& member);
    void move_member(int from, int to);

    QTabBar* members_;
    QStackedWidget* pages_;
    CharacterEditor* character_;
    QWidget* add_ = nullptr;
    QWidget* place_role_ = nullptr;
};

} // namespace chariot::window
