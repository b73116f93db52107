#include <chariot/io/xml.hpp>

#include "bench/pair.hpp"
#include "core/refusal.hpp"

#include <QTemporaryFile>

#include <ranges>
#include <sys/resource.h>

namespace chariot::bench {
namespace {

constexpr int longest_file = 64 << 20;

/// A file that is past a limit, and the words that name the limit.
struct Excess {
    std::string bytes;
    const char* limit = "";
    QStringList subcommand{"check"};
    rlim_t memory = 1 << 30;
};

std::string many(std::string_view text, int count) {
    std::string result;
    for (; count > 0; --count)
        result += text;
    return result;
}

std::string chariot_with(std::string_view parts) {
    return fmt::format("<chariot version='1'><body volume='30'/>{}</chariot>", parts);
}

std::string campaign_with(std::string_view parts) {
    return fmt::format("<campaign version='1'>{}</campaign>", parts);
}

std::string crewed_by(int characters) {
    return chariot_with("<crew>" + many("<character/>", characters) + "</crew>");
}

std::vector<Excess> past_each_limit() {
    std::string rules;
    for (int index = 0; index < 99'000; ++index)
        rules += fmt::format("<trait id='t{}' new='true' points='1'/>", index);
    const std::string scores = R"({"version":5,"attributes":[{"attr_id":"st","calc":{"value":10}},)"
                               R"({"attr_id":"dx","calc":{"value":10}},{"attr_id":"iq","calc":{"value":10}},)"
                               R"({"attr_id":"ht","calc":{"value":10}}],)";
    return {{std::string(longest_file + 1, ' '), "64 MiB"},
            {many("<a/>", 16'000'000), "4,000,000 tags"},
            {many("<a>", 1'999'000) + many("</a>", 1'999'000), "limit of 32"},
            {"<chariot" + many(" a=''", 13'000'000) + "/>", "4,000,000 attributes"},
            {"<chariot" + many(" a=''", 4'000'000) + "/>", "100 attributes"},
            {campaign_with("<roster>" + many("<character/>", 3'999'000) + "</roster>"), "100,000 elements"},
            {campaign_with(many("<chariot/>", 99'000)), "50,000 chariots"},
            {chariot_with("<team>" + many("<animal id='ox'/>", 99'000) + "</team>"), "64 animals"},
            {crewed_by(99'000), "limit of 64"},
            {chariot_with("<cargo>" + many("<item id='arrow'/>", 99'000) + "</cargo>"), "limit of 1,000"},
            {chariot_with("<house-rules>" + rules + "</house-rules>"), "limit of 5,000"},
            {campaign_with("<market>" + many("<listing asking='1'><animal id='ox'/></listing>", 99'000) + "</market>"),
             "200 listings"},
            {std::string(longest_file + 1, ' '), "64 MiB", {"import"}},
            {std::string(longest_file, '['), "400 deep", {"import"}},
            {"[" + many("0,", 33'000'000), "200,000 values", {"import"}},
            {scores + R"("traits":[)" + many("{},", 99'000) + "{}]}", "1,000 lines", {"import"}}};
}

// Chariots are read in order, so these two are read whole before they are refused.
std::string full_file(int last_crew) {
    std::string army = to_xml(army_of(38'000));
    return army.insert(army.rfind("</campaign>"), crewed_by(last_crew));
}

std::string largest_crews(int last_crew) {
    return campaign_with(many(crewed_by(64), 9'999) + crewed_by(last_crew));
}

double seconds_to_refuse(const Excess& excess) {
    QTemporaryFile file;
    if (!file.open() || file.write(excess.bytes.data(), std::ssize(excess.bytes)) < 0 || !file.flush())
        refuse("a scratch file could not be written");
    QProcess process;
    process.setChildProcessModifier([&] {
        const rlimit allowed{excess.memory, excess.memory};
        setrlimit(RLIMIT_AS, &allowed);
    });
    const double seconds = timed([&] {
        process.start(CHARIOT_BIN_DIR "/chariot", excess.subcommand + QStringList(file.fileName()));
        process.waitForFinished(-1);
    })();
    const QByteArray said = process.readAllStandardError();
    if (!said.contains(excess.limit))
        refuse("a file past \"{}\" got the answer: {}", excess.limit, said.toStdString());
    return seconds;
}

// The baseline reads the file and no more, as there is no such listing to appraise. Only a refusal is held to 1 GiB.
Trial reading_legal(std::string bytes) {
    return [legal = Excess{std::move(bytes), "no such", {"appraise", "--listing=1"}, RLIM_INFINITY}] {
        return seconds_to_refuse(legal);
    };
}

// Times the slowest of the files.
void refusing_each(benchmark::State& state) {
    const std::vector<Excess> files = past_each_limit();
    const auto slowest = [&] { return std::ranges::max(files | std::views::transform(seconds_to_refuse)); };
    compare(state, slowest, 1.2, "Reading a legal file of 64 MiB", reading_legal(full_file(64)));
}
BENCHMARK(refusing_each)->Name("Refusing a file past a limit, in 1 GiB")->Iterations(5);

void refusing_last(benchmark::State& state, std::string (*make)(int)) {
    const Excess excess{make(65), "limit of 64"};
    compare(
        state, [&] { return seconds_to_refuse(excess); }, 1.2, "Reading it with one of the crew gone",
        reading_legal(make(64)));
}
BENCHMARK_CAPTURE(refusing_last, full, full_file)->Name("The same, after 38,000 chariots")->Iterations(5);
BENCHMARK_CAPTURE(refusing_last, crews, largest_crews)->Name("The same, after 640,000 crew")->Iterations(5);

} // namespace
} // namespace chariot::bench
