#pragma once

#include "games/on_board.hpp"

#include <concepts>
#include <memory>

namespace chariot::games {

/// One decision, in numbers that mean what its game says. Saved games hold these, so their meanings must last.
struct Choice {
    int kind = 0;
    int piece = 0;
    int a = 0;
    int b = 0;
    int c = 0;

    auto operator<=>(const Choice&) const = default;
};

struct FinalScore {
    /// `nobody` for a draw.
    int winner = nobody;
    /// Victory points, or whatever the game counts, for each side.
    std::vector<int> points{};
    /// A sentence on why it ended so.
    std::string reason{};
};

/// The position in one game: a plain value, cheap to copy. What never changes belongs behind a shared pointer to const.
///
/// Two more members are optional, and serve the computer player alone:
/// `shortlist()`, those of the choices that are worth its thought, never none; and
/// `settled()`, false while a choice has yet to take effect, so that it plays on by first choices before it scores.
template <class State>
concept GameState = std::copyable<State> &&
    requires(State& changing, const State& state, Choice choice, Cup& cup, Log& log, int side) {
    // Empty until the game is over.
    { state.outcome() } -> std::same_as<std::optional<FinalScore>>;
    // The side that must choose.
    { state.to_move() } -> std::same_as<int>;
    // All different, and none only when the game is over.
    { state.choices() } -> std::same_as<std::vector<Choice>>;
    // Takes one of the choices, and plays on to the next decision.
    changing.apply(choice, cup, log);
    { state.offer(choice) } -> std::same_as<Offer>;
    // How well a side stands, in any whole unit, finished or not. The computer takes the choice with the best mean.
    { state.score(side) } -> std::same_as<int>;
    // What is impossible about the position, such as pieces that overlap. Empty unless there is a bug.
    { state.fault() } -> std::same_as<std::string>;
    { state.board() } -> std::same_as<Board>;
};

/// A position in any of the games, which copies as a value.
class Game {
public:
    template <class State>
    requires(!std::same_as<State, Game>) && GameState<State> explicit Game(State state)
        : held_(std::make_unique<Held<State>>(std::move(state))) {}
    Game(const Game& other) : held_(other.held_->copy()) {}
    Game(Game&&) noexcept = default;
    Game& operator=(const Game& other) { return *this = Game(other); }
    Game& operator=(Game&&) noexcept = default;
    ~Game() = default;

    [[nodiscard]] std::optional<FinalScore> outcome() const { return held_->outcome(); }
    [[nodiscard]] int to_move() const { return held_->to_move(); }
    [[nodiscard]] std::vector<Choice> choices() const { return held_->choices(); }
    void apply(const Choice& choice, Cup& cup, Log& log) { held_->apply(choice, cup, log); }
    [[nodiscard]] Offer offer(const Choice& choice) const { return held_->offer(choice); }
    [[nodiscard]] int score(int side) const { return held_->score(side); }
    [[nodiscard]] std::string fault() const { return held_->fault(); }
    [[nodiscard]] Board board() const { return held_->board(); }
    [[nodiscard]] std::vector<Choice> shortlist() const { return held_->shortlist(); }
    [[nodiscard]] bool settled() const { return held_->settled(); }

private:
    struct Any {
        virtual ~Any() = default;
        [[nodiscard]] virtual std::unique_ptr<Any> copy() const = 0;
        [[nodiscard]] virtual std::optional<FinalScore> outcome() const = 0;
        [[nodiscard]] virtual int to_move() const = 0;
        [[nodiscard]] virtual std::vector<Choice> choices() const = 0;
        virtual void apply(const Choice& choice, Cup& cup, Log& log) = 0;
        [[nodiscard]] virtual Offer offer(const Choice& choice) const = 0;
        [[nodiscard]] virtual int score(int side) const = 0;
        [[nodiscard]] virtual std::string fault() const = 0;
        [[nodiscard]] virtual Board board() const = 0;
        [[nodiscard]] virtual std::vector<Choice> shortlist() const = 0;
        [[nodiscard]] virtual bool settled() const = 0;
    };

    template <class State>
    struct Held final : Any {
        explicit Held(State start) : state(std::move(start)) {}
        [[nodiscard]] std::unique_ptr<Any> copy() const override { return std::make_unique<Held>(state); }
        [[nodiscard]] std::optional<FinalScore> outcome() const override { return state.outcome(); }
        [[nodiscard]] int to_move() const override { return state.to_move(); }
        [[nodiscard]] std::vector<Choice> choices() const override { return state.choices(); }
        void apply(const Choice& choice, Cup& cup, Log& log) override { state.apply(choice, cup, log); }
        [[nodiscard]] Offer offer(const Choice& choice) const override { return state.offer(choice); }
        [[nodiscard]] int score(int side) const override { return state.score(side); }
        [[nodiscard]] std::string fault() const override { return state.fault(); }
        [[nodiscard]] Board board() const override { return state.board(); }
        [[nodiscard]] std::vector<Choice> shortlist() const override {
            if constexpr (requires { state.shortlist(); })
                return state.shortlist();
            else
                return state.choices();
        }
        [[nodiscard]] bool settled() const override {
            if constexpr (requires { state.settled(); })
                return state.settled();
            else
                return true;
        }

        State state;
    };

    std::unique_ptr<Any> held_;
};

} // namespace chariot::games
