#include "core/dataset/formats/run_lengths.h"

#include <stdexcept>

namespace fissura {

// A number is written five bits to a character from '0', lowest first. From the fourth run on, it is the difference
// from the run before last.
namespace {
constexpr int digitBits = 5;
constexpr int digitMask = 0x1f, signBit = 0x10, moreBit = 0x20;
constexpr int mostBits = 45;
} // namespace

std::string compressed(const RunLengths& runs) {
    std::string text;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        std::int64_t rest = runs[i] - (i > 2 ? runs[i - 2] : 0);
        for (bool more = true; more;) {
            const auto digit = static_cast<int>(rest & digitMask);
            rest >>= digitBits;
            more = rest != ((digit & signBit) != 0 ? -1 : 0);
            text += static_cast<char>('0' + digit + (more ? moreBit : 0));
        }
    }
    return text;
}

RunLengths uncompressed(const std::string& text) {
    RunLengths runs;
    std::int64_t value = 0;
    int bits = 0;
    for (const char character : text) {
        const int code = character - '0';
        if (code < 0 || code >= 2 * moreBit || bits >= mostBits)
            throw std::invalid_argument("its run lengths are damaged");
        value |= std::int64_t{code & digitMask} << bits;
        bits += digitBits;
        if ((code & moreBit) != 0)
            continue;
        if ((code & signBit) != 0)
            value -= std::int64_t{1} << bits;
        runs.push_back(value + (runs.size() > 2 ? runs[runs.size() - 2] : 0));
        if (runs.back() < 0 || runs.back() >> mostBits != 0)
            throw std::invalid_argument("its run lengths are damaged");
        value = bits = 0;
    }
    return runs;
}

} // namespace fissura
