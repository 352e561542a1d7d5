#pragma once

#include "core/assess/finding.h"

namespace fissura {

/// A decision of the inspector's that pixels cannot hold. It is tied to a place, not to a finding, so it outlives
/// any measuring again.
struct Record {
    enum class Kind { Cut, Join, Remark, Rejection, Acceptance };

    /// Zero until it is stored. A larger id is a later decision.
    std::int64_t id = 0;
    Kind kind = Kind::Remark;
    /// The crack as it was then. A cut has one vertex, and a join has the two ends.
    Crack crack;
    Remark remark;
};

constexpr std::array<std::string_view, 5> recordKindNames{"cut", "join", "remark", "rejection", "acceptance"};

} // namespace fissura
