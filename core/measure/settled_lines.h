#pragma once

#include "core/measure/crack.h"
#include "core/measure/strand.h"

namespace fissura {

/// The centrelines of the cracks that the inspector has accepted. They stand as they were then, so tracing must
/// leave out whatever runs along them.
class SettledLines {
public:
    /// `fetch` gives those whose bounds touch an area.
    explicit SettledLines(std::function<std::vector<Centreline>(cv::Rect)> fetch) : fetch_(std::move(fetch)) {}

    /// Takes the settled stretches out of the strands. A strand that only crosses or meets one stays whole.
    void removeFrom(std::vector<Strand>& strands);

    /// How far from a settled line a step can be taken for part of it.
    static constexpr int greatestReach = 128;

private:
    using Cells = std::map<TileKey, std::vector<Vertex>>;

    const Cells& cellsAround(cv::Point position);
    bool covers(const Strand::Step& step);

    std::function<std::vector<Centreline>(cv::Rect)> fetch_;
    std::map<TileKey, Cells> regions_;
};

} // namespace fissura
