#include "tests/support/mutation.h"

#include "core/base/json.h"

#include <bit>
#include <random>

namespace fissura::test {

namespace {

using Limits = std::numeric_limits<float>;

/// Those at which code tends to break.
constexpr std::array oddNumbers{
    "0",    "-1",     "1",       "2",    "3",      "0.5",        "-0.5",        "90",         "-90",
    "181",  "65536",  "1999999", "1e9",  "1e17",   "2147483647", "-2147483648", "4294967296", "9223372036854775807",
    "1e39", "-1e308", "1e308",   "1e-9", "5e-324", "1e999",      "nan",         "inf",        ""};
constexpr std::array oddValues{"null", "true", "[]", "{}", "\"\"", "[[]]", "[[[]]]", "[0]", "\"crack\"", "\"\\u0000\""};
constexpr std::array oddFloats{
    0.F, -1.F, 1e-45F, 3e4F, -3e4F, 9e5F, 3e9F, Limits::max(), Limits::infinity(), Limits::quiet_NaN()};

class Mutator {
public:
    explicit Mutator(std::uint32_t seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }

    void change(std::string& bytes) {
        const bool isText = bytes.find('\0') == std::string::npos;
        if (Json json = Json::parse(bytes, nullptr, false); json.is_structured() && below(2) == 0) {
            changeValue(json);
            bytes = textOf(json);
        } else if (isText && below(4) != 0) {
            changeNumber(bytes);
        } else if (!bytes.empty()) {
            changeBytes(bytes);
        }
    }

private:
    template <class List>
    auto anyOf(const List& list) {
        return list[below(list.size())];
    }

    static void collect(Json& json, std::vector<Json*>& values) {
        values.push_back(&json);
        if (json.is_structured())
            for (Json& part : json)
                collect(part, values);
    }

    void changeValue(Json& json) {
        std::vector<Json*> values;
        collect(json, values);
        Json& value = *anyOf(values);
        if (value.is_structured() && !value.empty() && below(2) == 0)
            value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(below(value.size()))));
        else
            value = below(2) == 0 ? Json::parse(anyOf(oddValues)) : *anyOf(values);
    }

    void changeNumber(std::string& text) {
        constexpr std::string_view parts = "0123456789.-";
        std::vector<std::size_t> starts;
        for (auto at = text.find_first_of(parts); at != std::string::npos;
             at = text.find_first_of(parts, text.find_first_not_of(parts, at)))
            starts.push_back(at);
        if (starts.empty())
            return;
        const std::size_t start = anyOf(starts);
        text.replace(start, text.find_first_not_of(parts, start) - start, anyOf(oddNumbers));
    }

    void changeBytes(std::string& bytes) {
        const std::size_t at = below(bytes.size()), length = 1 + below(32);
        const auto word = std::bit_cast<std::array<char, sizeof(float)>>(anyOf(oddFloats));
        switch (below(8)) {
        case 0: bytes.resize(at); break;
        case 1: bytes.erase(at, length); break;
        case 2: bytes.insert(at, bytes.substr(below(bytes.size()), length)); break;
        case 3:
        case 4: bytes.replace(at - at % word.size(), word.size(), word.data(), word.size()); break;
        default: bytes[at] = static_cast<char>(random_());
        }
    }

    std::mt19937 random_;
};

} // namespace

std::string mutated(std::string bytes, std::uint32_t seed) {
    Mutator mutator(seed);
    for (auto changes = 1 + mutator.below(3); changes > 0; --changes)
        mutator.change(bytes);
    return bytes;
}

} // namespace fissura::test
