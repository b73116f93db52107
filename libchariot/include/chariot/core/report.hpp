#pragma once

#include <chariot/core/figure.hpp>

#include <functional>
#include <optional>
#include <string_view>

namespace chariot {

/// Is told how much of a job is done, and returns false to call it off.
using Progress = std::function<bool(int done, int total)>;

/// How a function whose name ends in `_report` gives its answer: as the command prints it.
struct ReportOptions {
    /// JSON is always in pounds and yards. Its keys are kept from one version to the next, and the text's layout is
    /// not.
    bool json = false;
    Units units = Units::imperial;
    Detail detail = Detail::figures;
    /// Is told whatever is worth a remark, but is no part of the answer.
    std::function<void(std::string_view)> remark{};
};

/// How often to play something, and with what dice.
struct Trials {
    /// Empty for one, told in full. Otherwise the answer is the odds.
    std::optional<int> runs{};
    /// The same seed gives the same results, on any number of threads. Empty for a fresh one.
    std::optional<int> seed{};
    /// Empty for one to each core.
    std::optional<int> threads{};
    /// Called from any of the threads, but by one at a time.
    Progress progress{};
};

} // namespace chariot
