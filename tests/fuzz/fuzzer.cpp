// libFuzzer's way in. It leaves alone the flags that start with two dashes: --reader=NAME and --seed-into=FOLDER.

#include "fuzz/harness/harness.hpp"
#include "fuzz/harness/mutator.hpp"

#include "core/refusal.hpp"

#include <chariot/io/xml.hpp>

#include <QGuiApplication>

#include <iostream>

namespace chariot::fuzz {
namespace {

struct Session {
    const Harness& harness;
    Mutator mutator;
    long long loaded = 0;

    ~Session() { std::cerr << "stat::inputs_that_loaded:       " << loaded << '\n'; }
};

std::unique_ptr<Session> session;

std::string flag_value(const QString& flag) {
    for (const QString& argument : QCoreApplication::arguments())
        if (argument.startsWith(flag))
            return argument.mid(flag.size()).toStdString();
    return "";
}

void start() {
    const Harness& harness = harness_named(flag_value("--reader="));
    const std::vector<std::string> seeds = harness.seeds();
    session = std::make_unique<Session>(harness, Mutator(seeds));
    const std::filesystem::path folder = flag_value("--seed-into=");
    if (folder.empty())
        return;
    std::filesystem::create_directories(folder / "corpus");
    require(write_file(folder / "words.dict", session->mutator.dictionary()));
    for (int number = 0; const std::string& seed : seeds)
        require(write_file(folder / "corpus" / fmt::format("seed-{}", number++), seed));
}

} // namespace
} // namespace chariot::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's own names
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* count, char*** words) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // libFuzzer leaves by exit(), when it is too late to take Qt down.
    new QGuiApplication(*count, *words);
    if (const auto started = chariot::attempt(chariot::fuzz::start); !started)
        qFatal("%s", started.error().text().c_str());
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using chariot::fuzz::session;
    session->loaded += session->harness.run({data, size}, chariot::fuzz::Effort({data, size})) ? 1 : 0;
    return 0;
}

// Raw changes test the reader, and cost little as few load. Well-formed ones test what lies behind it.
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    const auto& [harness, mutator, loaded] = *chariot::fuzz::session;
    chariot::Random random(seed);
    std::string text;
    if (random.between(0, 2) == 0)
        text = harness.is_xml ? mutator.changed_xml({data, size}, random) : mutator.changed_json({data, size}, random);
    return text.empty() || text.size() > most ? LLVMFuzzerMutate(data, size, most) : text.copy(data, most);
}
}
// NOLINTEND(readability-identifier-naming)
