#include "ui/document/image_facts.h"

#include "core/site/appraisal.h"

namespace fissura {

Reassessment Reassessment::of(Project& project, ImageId id, const FindingSet* known) {
    const Transaction snapshot = project.read();
    Site site(project);
    const ImageEntry& image = site.image(id);
    ImageFacts facts{.assessor = site.assessorOf(image), .tiles = trainingTilesOf(project, image)};
    for (const Record& record : project.records(id, Record::Kind::Exclusion, image.bounds()))
        facts.exclusions.push_back(Region::inside(pointsOf(record.crack.centreline)));

    std::vector<FindingPointer> before = known != nullptr ? known->all() : std::vector<FindingPointer>();
    std::erase_if(before, [](const FindingPointer& finding) { return finding->kind != Kind::Crack; });
    std::ranges::sort(before, {}, &Finding::id);
    const std::vector<FindingPointer> after = known != nullptr ? appraise(before, project, image, facts.assessor)
                                                               : findingsOf(project, image, facts.assessor);
    before.resize(after.size());

    Reassessment result{image.revision, std::make_shared<const ImageFacts>(std::move(facts))};
    for (std::size_t i = 0; i < after.size(); ++i) {
        result.tally.add(*after[i]);
        if (after[i]->kind != Kind::Crack)
            result.areas.push_back(after[i]);
        else if (after[i] != before[i])
            result.cracks.emplace_back(before[i], after[i]);
    }
    return result;
}

std::pair<std::vector<FindingPointer>, std::vector<FindingId>>
Reassessment::differenceFrom(const FindingSet& findings) const {
    std::vector<FindingPointer> changed;
    for (const auto& [before, after] : cracks)
        if (findings.find(after->id) == before)
            changed.push_back(after);
    std::set<FindingId> gone = findings.areaIds();
    for (const FindingPointer& area : areas)
        if (gone.erase(area->id) == 0 || *findings.find(area->id) != *area)
            changed.push_back(area);
    return {changed, {gone.begin(), gone.end()}};
}

} // namespace fissura
