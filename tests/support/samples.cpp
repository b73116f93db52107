#include "support/samples.hpp"

#include <chariot/io/presets.hpp>

#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "files/file.hpp"

#include <QProcess>

namespace chariot::test {

Chariot preset(std::string_view id) {
    return require(load_preset(id));
}

Chariot design(std::string_view children, std::string_view attributes) {
    const std::string xml = fmt::format("<chariot version='1' {}>{}{}</chariot>", attributes,
                                        children.contains("<body") ? "" : "<body volume='30'/>", children);
    return require(read_xml(xml)).campaign.chariots.at(0);
}

Character person(std::string_view attributes, std::string_view children) {
    return require(read_xml(fmt::format("<character {}>{}</character>", attributes, children)))
        .campaign.roster.characters.at(0);
}

Chariot fourth_design(std::string_view children) {
    return design(children, "edition='4'");
}

CrewStats fourth_figures(std::string_view attributes, std::string_view children) {
    return require(
        evaluate(person(fmt::format("edition='4' {}", attributes), children), catalogue_of(Edition::fourth)));
}

std::string refusal_of(std::string_view xml) {
    const Result<Loaded> loaded = read_xml(xml, "war.xml");
    return loaded ? "" : loaded.error().text();
}

Rules rules_with(std::string_view entries) {
    return require(builtin_rules().with(design(fmt::format("<house-rules>{}</house-rules>", entries)).house_rules));
}

Stats figures(const Chariot& chariot) {
    return require(evaluate(chariot));
}

CrewStats figures(const Character& character) {
    return require(evaluate(character));
}

Number digits(std::string_view text) {
    return parse_number(text, {-2'000'000'000, 2'000'000'000}, "a test's number");
}

std::string project_file(std::string_view path) {
    return require(read_file(std::filesystem::path(CHARIOT_SOURCE_DIR) / path));
}

ProgramRun run_program(const QString& program, const QStringList& arguments, std::string_view input,
                       const QString& folder, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& pair : environment)
        variables.insert(pair.section('=', 0, 0), pair.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(QByteArrayView(input).toByteArray());
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {-1, "", (program + ": " + process.errorString()).toStdString()};
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace chariot::test
