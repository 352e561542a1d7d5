#pragma once

#include <cmath>
#include <cstdint>
#include <random>

namespace fissura {

/// The chances of one training step. They depend on its number alone, so a resumed run draws what a whole one would.
class Random {
public:
    Random(unsigned seed, std::int64_t step) : engine_((std::uint64_t{seed} << 32) + step) {}

    double uniform(double from, double to) { return std::uniform_real_distribution(from, to)(engine_); }
    double logUniform(double from, double to) { return std::exp(uniform(std::log(from), std::log(to))); }
    double normal(double deviation) { return std::normal_distribution(0.0, deviation)(engine_); }
    bool chance(double probability) { return uniform(0, 1) < probability; }
    std::int64_t below(std::int64_t end) { return std::uniform_int_distribution<std::int64_t>(0, end - 1)(engine_); }
    std::mt19937_64& engine() { return engine_; }

private:
    std::mt19937_64 engine_;
};

} // namespace fissura
