#pragma once

#include "suggest/suggest.hpp"
#include "window/document/document.hpp"

#include <QDialog>
#include <QFutureWatcher>

class QLabel;
class QStackedWidget;

namespace chariot::window {

class AnswersView;
class DemandsPanel;
class SuggestionView;

/// Finds the best chariots for a budget under the document's rules, and adds any of them to it. It may be modal or not.
class SuggestDialog : public QDialog {
    Q_OBJECT

public:
    explicit SuggestDialog(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    /// What is on show is now the answer to the demands as they stand.
    void settled();

private:
    /// An answer, with the rules that it was found under.
    struct Found {
        Result<suggest::Answer> answer;
        HouseRules house_rules;
        Rules rules;
    };

    void follow_document();
    void replace_panel(const Demands& demands);
    void start_search();
    void finish_search();
    void show_advice();
    void show_chosen();
    void add_chosen();
    [[nodiscard]] const suggest::Suggestion* chosen() const;

    Document& document_;
    /// Those of the chariot that was in focus at the start. Adding a design moves the focus, and must not lose them.
    HouseRules own_rules_;
    HouseRules house_rules_;
    Edition edition_ = Edition::third;
    Rules rules_;
    Units units_ = Units::imperial;

    DemandsPanel* panel_ = nullptr;
    QStackedWidget* demands_side_;
    QStackedWidget* stage_;
    AnswersView* answers_;
    SuggestionView* design_;
    QLabel* status_;
    QPushButton* add_;

    QFutureWatcher<Found> search_;
    bool searching_ = false;
    /// Whether the demands have moved on since the running search began.
    bool outdated_ = false;
    Found found_;
};

} // namespace chariot::window
