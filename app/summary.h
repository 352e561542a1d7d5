#pragma once

#include "core/site/ledger.h"

namespace fissura {

/// As in "1 image" and "2 images".
std::string counted(std::int64_t count, const std::string& noun);

/// A project's totals, as the subcommands tell them.
struct Summary {
    explicit Summary(Project& project);

    const Tally& tallyOf(const ImageEntry& image) const { return ledger.entries.at(image.id).account.tally; }
    std::string sentence() const;

    std::vector<ImageEntry> images;
    Ledger ledger;
    std::optional<double> metres;
    double unscaledPixels = 0;
};

} // namespace fissura
