#pragma once

#include "core/assess/finding.h"

namespace fissura {

/// A decision of the inspector's that pixels cannot hold. It is tied to a place, not to a finding, so it outlives
/// any measuring again.
struct Record {
    enum class Kind {
        Cut,
        Join,
        Remark,
        Rejection,
        Acceptance,
        /// The model's, and the only kind that is no decision. Its anchor is the corner of the cell that found it.
        FoundBox,
        /// A box that the inspector drew, changed or judged.
        Box,
        /// Where a found box was before the inspector took it over. No model's box is listed there.
        Dismissal,
        Outline,
        MeshRemark,
        /// What hides the road.
        Exclusion,
        /// A finished training tile.
        Tile
    };

    /// Zero until it is stored. A larger id is a later decision.
    std::int64_t id = 0;
    Kind kind = Kind::Remark;
    /// The crack as it was then. A cut has one vertex, and a join has the two ends. The kinds from
    /// `FoundBox` on have a closed outline.
    Crack crack;
    Remark remark;
    /// Of a box or an outline.
    Status status = Status::Pending;
    std::optional<BoxClass> label;

    static Record of(Kind kind, const Box& box, std::int64_t id = 0) {
        Record record{.id = id, .kind = kind, .crack = outlineOf(box), .label = box.label};
        record.crack.confidence = box.score;
        return record;
    }

    Box box() const { return boxOf(crack, label); }
    bool isAboutCracks() const { return kind < Kind::FoundBox; }
};

constexpr std::array<std::string_view, 12> recordKindNames{"cut",        "join",        "remark",    "rejection",
                                                           "acceptance", "found_box",   "box",       "dismissal",
                                                           "outline",    "mesh_remark", "exclusion", "tile"};

} // namespace fissura
