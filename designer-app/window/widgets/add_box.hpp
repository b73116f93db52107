#pragma once

#include "window/widgets/choice_box.hpp"
#include "window/widgets/typed_line.hpp"

class QCompleter;
class QStandardItemModel;

namespace chariot::window {

/// Adds a line to a list. Typing lists the catalogue's matches, the best first, and last a line of the user's own.
class AddBox : public ChoiceBox {
    Q_OBJECT

public:
    explicit AddBox(const QString& prompt, QWidget* parent = nullptr);

    void offer(Choices choices);
    /// Makes it take a whole line, with its figures. `more` gives further matches for a name.
    void take_lines(std::function<Choices(const QString&)> more) { more_ = std::move(more); }
    /// What was typed for the line that has just been chosen.
    [[nodiscard]] const TypedLine& typed() const { return typed_; }

Q_SIGNALS:
    /// The id is empty for the user's own, and the name for the catalogue's.
    void chosen(const std::string& id, const std::string& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void list_matches();
    /// Takes a row of the matches.
    void take_match(int row);
    void take(const std::string& id, const std::string& name);

    QStandardItemModel* matches_;
    QCompleter* matcher_;
    std::function<Choices(const QString&)> more_;
    TypedLine typed_;
};

} // namespace chariot::window
