#include "core/store/database.h"

#include "core/base/platform.h"

#include <sqlite3.h>

#include <format>

namespace fissura {

namespace {

/// Waits up to two minutes for another writer. SQLite's own timeout backs off, which a brush stroke would feel.
int waitForLock(void* /*context*/, int attempts) {
    sqlite3_sleep(1);
    return attempts < 120'000 ? 1 : 0;
}

/// On a disc or a read-only share SQLite cannot make its side files, and nobody can be changing the project.
std::string uriOf(const Path& file) {
    std::string uri = "file:";
    for (const char byte : std::filesystem::absolute(file).generic_string())
        uri += std::format("%{:02X}", static_cast<unsigned char>(byte));
    const bool frozen = std::filesystem::exists(file) && !isWritable(std::filesystem::absolute(file).parent_path()) &&
                        !std::filesystem::exists(Path(file).concat("-wal"));
    return frozen ? uri + "?immutable=1" : uri;
}

} // namespace

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
    sqlite3_reset(statement);
}

bool Rows::next() {
    column_ = 0;
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        database_.check(result);
    return result == SQLITE_ROW;
}

bool Rows::skipNull() {
    const bool isNull = sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
    column_ += isNull ? 1 : 0;
    return isNull;
}

std::int64_t Rows::integer() {
    return sqlite3_column_int64(statement_.get(), column_++);
}

double Rows::real() {
    return sqlite3_column_double(statement_.get(), column_++);
}

std::string Rows::text() {
    const auto characters = array<char>();
    return {characters.begin(), characters.end()};
}

std::span<const std::byte> Rows::blob() {
    const auto* data = static_cast<const std::byte*>(sqlite3_column_blob(statement_.get(), column_));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_++))};
}

void Rows::bind(std::int64_t value) {
    database_.check(sqlite3_bind_int64(statement_.get(), ++parameter_, value));
}

void Rows::bind(double value) {
    database_.check(sqlite3_bind_double(statement_.get(), ++parameter_, value));
}

void Rows::bind(std::string_view value) {
    database_.check(sqlite3_bind_text64(statement_.get(), ++parameter_, value.empty() ? "" : value.data(), value.size(),
                                        SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(std::span<const std::byte> value) {
    database_.check(sqlite3_bind_blob64(statement_.get(), ++parameter_, value.data(), value.size(), SQLITE_TRANSIENT));
}

void Rows::bind(std::nullopt_t) {
    database_.check(sqlite3_bind_null(statement_.get(), ++parameter_));
}

Database::Database(Path file, bool create) : file_(std::move(file)), connection_(nullptr, sqlite3_close_v2) {
    sqlite3* connection = nullptr;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
    const int result = sqlite3_open_v2(uriOf(file_).c_str(), &connection, flags, nullptr);
    connection_.reset(connection);
    check(result);
    sqlite3_busy_handler(connection, waitForLock, nullptr);
    executeScript("PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
}

void Database::executeScript(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::lastInsertedId() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

void Database::check(int result) const {
    if (result == SQLITE_OK)
        return;
    if (result == SQLITE_NOTADB)
        throw DatabaseError(file_, "not a Fissura project");
    if (result == SQLITE_CORRUPT)
        throw DatabaseError(file_, "the project is damaged or cut short");
    std::string cause = sqlite3_errmsg(connection_.get());
    if (const int error = sqlite3_system_errno(connection_.get());
        error != 0 && (result == SQLITE_IOERR || result == SQLITE_CANTOPEN))
        cause += " (" + std::generic_category().message(error) + ")";
    throw DatabaseError(file_, cause);
}

sqlite3_stmt* Database::prepared(const std::string& sql) {
    if (const auto found = statements_.find(sql); found != statements_.end())
        return found->second.get();
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
    statements_.try_emplace(sql, statement, sqlite3_finalize);
    return statement;
}

Transaction::Transaction(Database& database, Kind kind)
    : database_(database), ours_(sqlite3_get_autocommit(database.connection_.get()) != 0) {
    if (ours_)
        database.execute(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (ours_)
        sqlite3_exec(database_.connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() {
    if (ours_)
        database_.execute("COMMIT");
    ours_ = false;
}

} // namespace fissura
