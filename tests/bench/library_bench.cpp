#include "bench/pair.hpp"
#include "core/refusal.hpp"

#include <chariot/io/xml.hpp>
#include <chariot/stats/stats.hpp>

#include <pugixml.hpp>

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <malloc.h>

namespace chariot::bench {
namespace {

void read_and_evaluate(std::string_view file) {
    const Loaded loaded = require(read_xml(file));
    for (const Chariot& chariot : loaded.campaign.chariots)
        benchmark::DoNotOptimize(require(evaluate(chariot, builtin_rules(), Detail::figures)));
}

double process_mebibytes(const QString& field) {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QRegularExpression(field + R"(:\s*(\d+))").match(status.readAll()).captured(1).toDouble() / 1024;
}

void whole_command(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("chariot.xml");
    require(write_file(file.toStdString(), to_xml(army_of(1).chariots.front())));
    compare(state, timed([&] {
                run_built("chariot", {"stats", file});
            }),
            1.3, "An empty program with the same libraries", timed([] { run_built("bench-empty"); }));
}
BENCHMARK(whole_command)->Name("`chariot stats`, whole process")->Iterations(101);

void reading(benchmark::State& state) {
    const std::string file = to_xml(army_of(10'000));
    compare(state, timed([&] { read_and_evaluate(file); }), 5, "pugixml parsing the file", timed([&] {
                pugi::xml_document document;
                if (!document.load_buffer(file.data(), file.size()))
                    refuse("pugixml could not parse the file");
            }));
}
BENCHMARK(reading)->Name("Read and evaluate 10,000 chariots")->Iterations(15);

void reading_memory(benchmark::State& state) {
    const std::string file = to_xml(army_of(10'000));
    const auto growth = [&] {
        // Freed memory goes back to the system, and Linux is told to start its record of the peak again.
        malloc_trim(0);
        QFile reset("/proc/self/clear_refs");
        if (!reset.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || reset.write("5") != 1)
            refuse("the peak of memory could not be reset");
        const double before = process_mebibytes("VmRSS");
        read_and_evaluate(file);
        return process_mebibytes("VmHWM") - before;
    };
    compare_memory(state, growth, 10.0 * static_cast<double>(file.size()) / (1 << 20), "Ten times the file");
}
BENCHMARK(reading_memory)->Name("The same, extra memory")->Iterations(3);

void reading_scale(benchmark::State& state) {
    const std::string large = to_xml(army_of(10'000));
    const std::string small = to_xml(army_of(1'000));
    compare(state, timed([&] { read_and_evaluate(large); }, 10'000), 1.2, "Per chariot of 1,000",
            timed([&] { read_and_evaluate(small); }, 1'000));
}
BENCHMARK(reading_scale)->Name("The same, per chariot")->Iterations(15);

} // namespace
} // namespace chariot::bench
