#pragma once

#include <QComboBox>

#include <string>
#include <vector>

namespace chariot::window {

struct Choice {
    std::string id;
    std::string name;
    /// Shown beside the name in the list: what it costs and weighs.
    std::string detail{};

    bool operator==(const Choice&) const = default;
};

using Choices = std::vector<Choice>;

/// A combo box whose list shows each choice's detail.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(QWidget* parent = nullptr);

    /// Neither of these emits `activated`, or touches what is already right.
    void set_choices(Choices choices);
    void set_current(std::string_view id);

    /// Null if nothing is chosen.
    [[nodiscard]] const Choice* current() const;
    [[nodiscard]] const Choices& choices() const { return choices_; }
    void showPopup() override;

private:
    Choices choices_;
};

} // namespace chariot::window
