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

/// Adds a line to a list: one from the catalogue, or the user's own by typing a name that is not in it.
class AddBox : public ChoiceBox {
    Q_OBJECT

public:
    explicit AddBox(const QString& prompt, QWidget* parent = nullptr);

    void offer(Choices choices);

Q_SIGNALS:
    /// The id is empty for the user's own, and the name for the catalogue's.
    void chosen(const std::string& id, const std::string& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void take(const QString& typed);
};

} // namespace chariot::window
