#pragma once

#include "core/geo/ground.h"
#include "core/measure/crack.h"

#include <cstdint>
#include <string>

namespace fissura {

enum class Status { Pending, Accepted, Rejected };
enum class Severity { Unrated, Low, Medium, High };

/// The words that files use, in the order of the values.
constexpr std::array<std::string_view, 3> statusNames{"pending", "accepted", "rejected"};
constexpr std::array<std::string_view, 4> severityNames{"", "low", "medium", "high"};

/// What the inspector says of a finding. An empty part leaves the matter to Fissura.
struct Remark {
    std::string type;
    Severity severity = Severity::Unrated;
    std::string note;

    bool operator==(const Remark&) const = default;
};

using FindingId = std::int64_t;

/// A crack with its size and place on the ground, and the inspector's verdict.
struct Finding {
    FindingId id = 0;
    Crack crack;
    Status status = Status::Pending;
    Remark remark;
    Extent pixels;
    /// Nothing while the image has no scale.
    std::optional<Extent> metres;
    std::optional<LonLat> position;

    /// A finding with no id yet, and no remark.
    static Finding of(Crack crack, Status status, const Ground& ground);

    /// The inspector's, or else by the FHWA LTPP's bands of mean width for asphalt. An unresolved width is an upper
    /// bound, so it rates only what even that leaves low.
    Severity severity() const;

    /// Whether its length belongs in a total of cracks: not rejected, not a joint, and not sealed.
    bool countsAsCrack() const;

    bool operator==(const Finding&) const = default;
};

/// The sum of some findings.
struct Tally {
    /// Of those that are not rejected.
    std::int64_t findings = 0;
    std::int64_t pending = 0;
    std::int64_t rejected = 0;
    double crackPixels = 0;
    double crackMetres = 0;

    /// A `sign` of -1 takes the finding out again.
    void add(const Finding& finding, int sign = 1);
};

} // namespace fissura
