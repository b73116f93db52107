// Prints the table in docs/speed.md. Google Benchmark's options apply: --benchmark_filter=PDF.

#include "support/scratch_home.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <QApplication>

namespace chariot::bench {
namespace {

class TableReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetErrorStream(), context);
        GetOutputStream()
            << "| Work | Measured | Against | Which takes | Ratio | At most |\n|---|--:|---|--:|--:|--:|\n";
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            const std::string unit = run.counters.contains("MiB") ? "MiB" : "ms";
            const double measured = run.counters.at(unit);
            const double against = run.counters.at("against");
            const double most = run.counters.at("most");
            GetOutputStream() << fmt::format("| {} | {} {} | {} | {} {} | {} | {}{} |\n", run.run_name.function_name,
                                             rounded(measured), unit, run.report_label, rounded(against), unit,
                                             rounded(measured / against), most,
                                             measured / against > most ? ", **missed**" : "")
                              << std::flush;
        }
    }

private:
    static std::string rounded(double value) {
        return value >= 100 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
    }
};

} // namespace
} // namespace chariot::bench

int main(int argc, char** argv) {
    const chariot::test::ScratchHome home;
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    chariot::bench::TableReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
