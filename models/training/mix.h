#pragma once

#include "models/training/random.h"

#include <functional>
#include <map>

namespace fissura {

/// Draws from weighted sets, and keeps what it has decoded. A `Source` has a tensor named `pixels`.
template <class Set, class Source>
class Mix {
public:
    using Decoder = std::function<Source(const Set&, std::size_t)>;

    Mix(std::vector<Set> sets, Decoder decode) : sets_(std::move(sets)), decode_(std::move(decode)) {
        std::vector<double> weights;
        for (const Set& set : sets_)
            weights.push_back(set.weight);
        chances_ = {weights.begin(), weights.end()};
    }

    Source draw(Random& random) {
        const std::size_t set = chances_(random.engine());
        const std::size_t index = random.below(static_cast<std::int64_t>(sets_[set].size));
        if (const auto cached = cache_.find({set, index}); cached != cache_.end())
            return cached->second;
        Source source = decode_(sets_[set], index);
        if (cachedBytes_ + source.pixels.nbytes() <= cacheLimitBytes) {
            cachedBytes_ += source.pixels.nbytes();
            cache_[{set, index}] = source;
        }
        return source;
    }

private:
    /// Samples past this are decoded again each time they are drawn.
    static constexpr std::size_t cacheLimitBytes = 4ULL << 30;

    std::vector<Set> sets_;
    Decoder decode_;
    std::discrete_distribution<std::size_t> chances_;
    std::map<std::pair<std::size_t, std::size_t>, Source> cache_;
    std::size_t cachedBytes_ = 0;
};

} // namespace fissura
