#include "core/site/boxes.h"

#include "core/mask/box_index.h"

#include <boost/pending/disjoint_sets.hpp>

namespace fissura {

namespace {

BoxIndex<std::size_t> indexOf(const std::vector<Record>& records) {
    BoxIndex<std::size_t> index;
    for (std::size_t i = 0; i < records.size(); ++i)
        index.insert(boundsOf(records[i].crack.centreline), i);
    return index;
}

/// Neighbouring cells both see the strip along their border, so the pieces of one object overlap there, side by side.
bool arePiecesOfOne(const Record& first, const Record& second) {
    const Box a = first.box(), b = second.box(), shared = a.within(b);
    if (first.crack.anchor == second.crack.anchor || a.label != b.label || shared.area() == 0)
        return false;
    const bool alignedAcross = shared.width() > std::min(a.width(), b.width()) / 2;
    const bool alignedDown = shared.height() > std::min(a.height(), b.height()) / 2;
    return (alignedAcross && (alignedDown || first.crack.anchor.y != second.crack.anchor.y)) ||
           (alignedDown && first.crack.anchor.x != second.crack.anchor.x);
}

bool isSameObject(const Box& found, const Box& known) {
    const bool alike = found.label == known.label || (isCrackClass(found.label) && isCrackClass(known.label));
    return found.iou(known) > 0.4 || (alike && found.within(known).area() > 0.7 * found.area());
}

} // namespace

std::vector<Record> standingBoxes(const std::vector<Record>& found, const std::vector<Record>& dealtWith) {
    boost::disjoint_sets_with_storage<> objects(found.size());
    const auto foundIndex = indexOf(found), dealtIndex = indexOf(dealtWith);
    for (std::size_t i = 0; i < found.size(); ++i)
        for (const std::size_t other : foundIndex.near(boundsOf(found[i].crack.centreline)))
            if (arePiecesOfOne(found[i], found[other]))
                objects.union_set(i, other);

    std::map<std::size_t, std::pair<std::int64_t, Box>> joined;
    for (std::size_t i = 0; i < found.size(); ++i) {
        Box& whole = joined.try_emplace(objects.find_set(i), found[i].id, found[i].box()).first->second.second;
        whole = whole.joined(found[i].box());
    }
    std::vector<Record> standing;
    for (const auto& [object, entry] : joined) {
        const auto& [id, box] = entry;
        const Record record = Record::of(Record::Kind::FoundBox, box, id);
        if (std::ranges::none_of(dealtIndex.near(boundsOf(record.crack.centreline)),
                                 [&](std::size_t known) { return isSameObject(box, dealtWith[known].box()); }))
            standing.push_back(record);
    }
    std::ranges::stable_sort(standing, std::greater(), [](const Record& record) { return record.crack.confidence; });
    return standing;
}

} // namespace fissura
