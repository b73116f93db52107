#pragma once

#include <chariot/model/campaign.hpp>

#include <benchmark/benchmark.h>

#include <QProcess>

#include <functional>
#include <string>

namespace chariot::bench {

/// Does something once, and returns the seconds that count.
using Trial = std::function<double()>;

/// A trial in which all of `work` counts, shared among so many items.
[[nodiscard]] Trial timed(std::function<void()> work, double items = 1);

/// Runs the two by turns, so that a busy machine slows both, and records their medians and the most that their ratio
/// should be. `baseline` says what the second is.
void compare(benchmark::State& state, const Trial& work, double most, const std::string& baseline,
             const Trial& against);

/// Records memory in MiB, in place of time, against a fixed allowance.
void compare_memory(benchmark::State& state, const std::function<double()>& mebibytes, double allowed,
                    const std::string& baseline);

/// How far `work` takes this process's memory above where it stood, in MiB.
[[nodiscard]] double memory_growth(const std::function<void()>& work);

/// Lets the window catch up. A layout that moves something asks for another paint, which counts too.
void settle();

/// Runs a program of this build to its end, and returns what it printed. Refuses if it fails.
std::string run_built(const QString& program, const QStringList& arguments = {},
                      const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// Egyptian chariots, each with a name and a team of its own.
[[nodiscard]] Campaign army_of(int chariots);

} // namespace chariot::bench
