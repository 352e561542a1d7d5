#pragma once

#include "core/base/files.h"

#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace fissura {

/// The database failed, as opposed to an image or a model.
struct DatabaseError : FileError {
    using FileError::FileError;
};

class Database;

/// The rows of a statement that has been given its parameters. Their columns are read from left to right.
class Rows {
public:
    Rows(const Database& database, sqlite3_stmt* statement) : database_(database), statement_(statement) {}

    bool next();

    /// Takes the next column if it is null.
    bool skipNull();
    std::int64_t integer();
    int smallInteger() { return static_cast<int>(integer()); }
    double real();
    std::optional<double> optionalReal() { return skipNull() ? std::nullopt : std::optional(real()); }
    std::string text();

    /// A blob of plain values.
    template <class Value>
    std::vector<Value> array() {
        const auto bytes = blob();
        std::vector<Value> values(bytes.size() / sizeof(Value));
        if (!values.empty())
            std::memcpy(static_cast<void*>(values.data()), bytes.data(), values.size() * sizeof(Value));
        return values;
    }

private:
    friend class Database;
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    std::span<const std::byte> blob();
    void bind(std::int64_t value);
    void bind(int value) { bind(std::int64_t{value}); }
    void bind(double value);
    void bind(std::string_view value);
    void bind(std::span<const std::byte> value);
    void bind(std::nullopt_t);
    template <class Value>
    void bind(const std::optional<Value>& value) {
        value ? bind(*value) : bind(std::nullopt);
    }

    const Database& database_;
    std::unique_ptr<sqlite3_stmt, Reset> statement_;
    int parameter_ = 0;
    int column_ = 0;
};

/// One SQLite connection, for one thread at a time. Its errors name the file and the cause.
class Database {
public:
    Database(Path file, bool create);

    const Path& file() const { return file_; }

    template <class... Parameters>
    Rows query(const std::string& sql, const Parameters&... parameters) {
        Rows rows(*this, prepared(sql));
        (rows.bind(parameters), ...);
        return rows;
    }

    template <class... Parameters>
    void execute(const std::string& sql, const Parameters&... parameters) {
        query(sql, parameters...).next();
    }

    /// The first column of the first row.
    template <class... Parameters>
    std::int64_t integer(const std::string& sql, const Parameters&... parameters) {
        Rows rows = query(sql, parameters...);
        return rows.next() ? rows.integer() : 0;
    }

    void executeScript(const std::string& sql);
    std::int64_t lastInsertedId() const;
    void check(int result) const;

private:
    friend class Transaction;
    sqlite3_stmt* prepared(const std::string& sql);

    Path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

/// The value for a column that is null without its `whole`.
template <class Whole>
std::optional<double> part(const std::optional<Whole>& whole, double Whole::* member) {
    return whole ? std::optional((*whole).*member) : std::nullopt;
}

/// Reads see one unchanging state, and writes are kept all together or not at all.
/// One that is begun inside another is part of it.
class Transaction {
public:
    enum class Kind { Read, Write };

    Transaction(Database& database, Kind kind);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    Database& database_;
    bool ours_;
};

} // namespace fissura
