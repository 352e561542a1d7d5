#pragma once

#include "core/geo/ground.h"
#include "core/geo/region.h"
#include "core/measure/crack.h"
#include "core/tiling/detector.h"

#include <cstdint>
#include <string>

namespace fissura {

enum class Status { Pending, Accepted, Rejected };
enum class Severity { Unrated, Low, Medium, High };

/// An area is a mesh of cracks, or an outline of the inspector's.
enum class Kind { Crack, Area, Box };

/// The words that files use, in the order of the values.
constexpr std::array<std::string_view, 3> statusNames{"pending", "accepted", "rejected"};
constexpr std::array<std::string_view, 4> severityNames{"", "low", "medium", "high"};
constexpr std::array<std::string_view, 3> kindNames{"crack", "area", "box"};

/// What the inspector says of a finding. An empty part leaves the matter to Fissura.
struct Remark {
    std::string type;
    Severity severity = Severity::Unrated;
    std::string note;

    bool operator==(const Remark&) const = default;
};

using FindingId = std::int64_t;

/// A place on a road, in metres. The offset is positive to the right.
struct Station {
    double chainage = 0;
    double offset = 0;

    bool operator==(const Station&) const = default;
};

/// What follows for a finding from the road, the profile and the other findings and images. It is never stored.
struct Assessment {
    std::string type;
    Severity severity = Severity::Unrated;
    /// How much of it counts here. The rest is off the road, hidden, or counted in another image.
    double share = 1;
    /// The length that it adds to the total of cracks, in pixels and in metres.
    double crackPixels = 0, crackMetres = 0;
    std::optional<Station> station;
    /// The finding that stands for this one, so that a defect is listed once: a crack's area, or a box's crack.
    FindingId partOf = 0;

    bool operator==(const Assessment&) const = default;
};

/// A defect with its size and place on the ground, and the inspector's verdict.
struct Finding {
    /// That of a mesh is the negative of its first crack's.
    FindingId id = 0;
    /// For an area or a box, the centreline is its closed outline.
    Crack crack;
    Status status = Status::Pending;
    Remark remark;
    /// An area has that of the cracks in it, and a box has none.
    Extent pixels;
    /// Nothing while the image has no scale.
    std::optional<Extent> metres;
    std::optional<LonLat> position;

    Kind kind = Kind::Crack;
    /// The class of the box that it comes from, if it does.
    std::optional<BoxClass> label;
    /// The cracks that an area stands for.
    std::vector<FindingId> members;
    std::optional<double> squareMetres;
    Assessment assessment;

    /// A crack with no id yet, and no remark.
    static Finding of(Crack crack, Status status, const Ground& ground);

    /// The id as users see it.
    FindingId number() const { return std::abs(id); }
    bool isMesh() const { return id < 0; }
    /// A crack's box with no measured crack under it.
    bool isPossibleMiss() const { return kind == Kind::Box && label && isCrackClass(*label); }
    bool isListed() const { return assessment.partOf == 0; }
    bool counts() const { return isListed() && assessment.share > 0; }

    /// Of an area or a box.
    Region region() const;
    Box box() const;

    bool operator==(const Finding&) const = default;
};

using FindingPointer = std::shared_ptr<const Finding>;

/// Joints and sealed cracks have totals of their own.
bool addsToCrackLength(const std::string& type);
bool isMeshType(const std::string& type);

Points pointsOf(const Centreline& line);
/// A closed outline, anchored inside.
Crack outlineOf(Points points);
Crack outlineOf(const Box& box);
/// Its score is the outline's confidence, or 1 if no model saw it.
Box boxOf(const Crack& outline, std::optional<BoxClass> label = {});

/// How far some findings have been reviewed, and their length.
struct Tally {
    /// Those that are listed and not rejected, whether or not they count.
    std::int64_t rows = 0;
    /// Of those that count: the ones that are not rejected, the pending ones, and the rejected ones.
    std::int64_t findings = 0, pending = 0, rejected = 0;
    double crackPixels = 0, crackMetres = 0;

    void add(const Finding& finding);
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

} // namespace fissura
