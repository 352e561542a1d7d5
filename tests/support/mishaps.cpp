#include "tests/support/mishaps.h"

#include "core/base/monitor.h"
#include "core/store/database.h"

#include <QProcess>
#include <QtEndian>

#include <csignal>
#include <sys/resource.h>

#include <format>

namespace fissura::test {

namespace fs = std::filesystem;

namespace {

/// Returns the limit as it was.
rlim_t setLimit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    const rlim_t former = std::exchange(limit.rlim_cur, value);
    setrlimit(resource, &limit);
    return former;
}

std::vector<std::string> textsOf(Database& database, const std::string& sql) {
    std::vector<std::string> texts;
    for (Rows rows = database.query(sql); rows.next();)
        texts.push_back(rows.text());
    return texts;
}

std::string essenceOf(const Path& file) {
    if (file.extension() == ".fissura")
        return rowsOf(file);
    std::string bytes = contentOf(file);
    // A model's header has the time that training took, and a PDF has its date.
    if (file.extension() == ".safetensors")
        return bytes.substr(sizeof(quint64) + qFromLittleEndian<quint64>(bytes.data()));
    if (file.extension() == ".pdf" && bytes.ends_with("%%EOF\n"))
        return std::format("{} pages", QByteArrayView(bytes).count("/Type /Page\n"));
    return bytes;
}

} // namespace

FullDisk::FullDisk(std::uintmax_t bytes) : formerLimit_(setLimit(RLIMIT_FSIZE, bytes)) {
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk() {
    setLimit(RLIMIT_FSIZE, formerLimit_);
}

Ending runWith(Mishap mishap, double amount, const QString& program, const QString& arguments, const Path& folder) {
    const Scratch temporary;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", temporary.path().c_str());
    environment.insert("HOME", temporary.path().c_str());
    environment.insert("OGR_CURRENT_DATE", "2026-01-01T00:00:00.000Z");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.c_str());
    if (mishap == Mishap::DeathInWrite || mishap == Mishap::FullDisk)
        process.setChildProcessModifier([=] {
            std::signal(SIGXFSZ, mishap == Mishap::FullDisk ? SIG_IGN : SIG_DFL);
            setLimit(RLIMIT_CORE, 0);
            setLimit(RLIMIT_FSIZE, static_cast<rlim_t>(amount));
        });
    const Stopwatch clock;
    process.start(program, QProcess::splitCommand(arguments));
    if (!process.waitForFinished(mishap == Mishap::Kill ? static_cast<int>(1000 * amount) : -1)) {
        process.kill();
        process.waitForFinished(-1);
    }
    const bool died = process.exitStatus() == QProcess::CrashExit;
    if (died && process.exitCode() != SIGKILL && process.exitCode() != SIGXFSZ)
        throw std::runtime_error("it crashed by itself: " + process.readAllStandardError().toStdString());
    return {died ? -1 : process.exitCode(), clock.seconds(), process.readAllStandardOutput(),
            process.readAllStandardError()};
}

std::string rowsOf(const Path& project) {
    Database database(project, false);
    if (textsOf(database, "PRAGMA integrity_check") != std::vector<std::string>{"ok"} ||
        !textsOf(database, "PRAGMA foreign_key_check").empty())
        throw FileError(project, "it fails SQLite's checks");
    std::string all;
    for (const std::string& table : textsOf(database, "SELECT name FROM sqlite_schema WHERE type = 'table'")) {
        std::string row = std::format("'{}'", table);
        for (const std::string& column :
             textsOf(database, std::format("SELECT name FROM pragma_table_info('{}')", table)))
            if (column != "absolute_path")
                row += std::format(" || ' ' || quote({})", column);
        for (const std::string& text : textsOf(database, std::format("SELECT {} FROM {} ORDER BY 1", row, table)))
            if (!text.starts_with("settings 'view'"))
                all += text + '\n';
    }
    return all;
}

FolderState stateOf(const Path& folder) {
    // Opening a project mends it, which is for the program under test to do.
    const Scratch copy;
    fs::copy(folder, copy.path(), fs::copy_options::recursive);
    std::vector<Path> files;
    for (const auto& entry : fs::recursive_directory_iterator(copy.path()))
        if (const std::string name = '/' + entry.path().lexically_relative(copy.path()).string();
            entry.is_regular_file() && name.find("/.") == std::string::npos &&
            name.find(".fissura-") == std::string::npos)
            files.emplace_back(name.substr(1));
    FolderState state;
    for (const Path& file : files)
        state[file] = essenceOf(copy / file);
    return state;
}

} // namespace fissura::test
