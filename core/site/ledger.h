#pragma once

#include "core/assess/totals.h"
#include "core/base/monitor.h"
#include "core/site/site.h"

namespace fissura {

/// The sums of a whole project, in which each piece of ground counts once. It is a plain value.
struct Ledger {
    struct Entry {
        Account account;
        std::optional<Site::Place> place;
        /// What the account was made from.
        std::int64_t revision = -1;
        std::vector<std::pair<ImageId, std::int64_t>> neighbours;
        Region counted;
    };

    /// Null until the first update.
    std::shared_ptr<const Layout> layout;
    std::map<ImageId, Entry> entries;
    Account total;

    using Visitor = std::function<void(const ImageEntry&, const Assessor&, const std::vector<FindingPointer>&)>;

    /// Reads again only the images that have changed, or whose share of the ground has, and shows each to `visit`.
    void update(Site& site, const Monitor& monitor, bool acceptedOnly = false, const Visitor& visit = {});

    static Ledger of(Project& project, const Monitor& monitor = {});
};

} // namespace fissura
