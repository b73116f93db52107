#include "bench/pair.hpp"

#include <chariot/io/presets.hpp>

#include "core/refusal.hpp"

#include <malloc.h>

#include <QApplication>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <chrono>

namespace chariot::bench {
namespace {

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double process_mebibytes(const QString& field) {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QRegularExpression(field + R"(:\s*(\d+))").match(status.readAll()).captured(1).toDouble() / 1024;
}

} // namespace

double memory_growth(const std::function<void()>& work) {
    // Freed memory goes back to the system, and Linux is told to start its record of the peak again.
    malloc_trim(0);
    QFile reset("/proc/self/clear_refs");
    if (!reset.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || reset.write("5") != 1)
        refuse("the peak of memory could not be reset");
    const double before = process_mebibytes("VmRSS");
    work();
    return process_mebibytes("VmHWM") - before;
}

void settle() {
    for (int round = 0; round < 4; ++round)
        QApplication::processEvents();
}

Trial timed(std::function<void()> work, double items) {
    return [work = std::move(work), items] {
        const auto start = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / items;
    };
}

void compare(benchmark::State& state, const Trial& work, double most, const std::string& baseline,
             const Trial& against) {
    std::vector<double> ours;
    std::vector<double> theirs;
    while (state.KeepRunning()) {
        ours.push_back(work());
        theirs.push_back(against());
    }
    state.counters["ms"] = median_of(ours) * 1000;
    state.counters["against"] = median_of(theirs) * 1000;
    state.counters["most"] = most;
    state.SetLabel(baseline);
}

void compare_memory(benchmark::State& state, const std::function<double()>& mebibytes, double allowed,
                    const std::string& baseline) {
    std::vector<double> used;
    while (state.KeepRunning())
        used.push_back(mebibytes());
    state.counters["MiB"] = median_of(used);
    state.counters["against"] = allowed;
    state.counters["most"] = 1;
    state.SetLabel(baseline);
}

std::string run_built(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(CHARIOT_BIN_DIR "/" + program, arguments);
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        refuse("{} failed: {}", program.toStdString(), process.readAllStandardError().toStdString());
    return process.readAllStandardOutput().toStdString();
}

Campaign army_of(int chariots) {
    Campaign army;
    Chariot chariot = require(load_preset("egyptian"));
    for (int index = 0; index < chariots; ++index) {
        chariot.name = fmt::format("Chariot {}", index + 1);
        chariot.team.animals.front().st = 28 + index % 13;
        army.chariots.push_back(chariot);
    }
    return army;
}

} // namespace chariot::bench
