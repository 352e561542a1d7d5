#include "core/site/ledger.h"

#include "core/site/appraisal.h"

namespace fissura {

void Ledger::update(Site& site, const Monitor& monitor, bool acceptedOnly, const Visitor& visit) {
    if (layout && layout->plan != site.layout()->plan)
        entries.clear();
    layout = site.layout();
    std::map<ImageId, Entry> before = std::exchange(entries, {});
    total = {};
    const ProgressMeter meter(monitor);
    for (double done = 0; const ImageEntry& image : site.images()) {
        meter.report(done++ / static_cast<double>(site.images().size()), image.name());
        Entry& entry = entries[image.id] = std::move(before[image.id]);
        entry.place = site.places().contains(image.id) ? std::optional(site.places().at(image.id)) : std::nullopt;
        std::vector<std::pair<ImageId, std::int64_t>> neighbours;
        for (const ImageId id : site.neighboursOf(image.id))
            neighbours.emplace_back(id, site.image(id).revision);
        if (entry.revision != image.revision || entry.neighbours != neighbours) {
            const Assessor assessor = site.assessorOf(image);
            if (entry.revision != image.revision || entry.counted != assessor.counted) {
                const std::vector<FindingPointer> findings = findingsOf(site.project(), image, assessor, acceptedOnly);
                entry.account = Account::of(findings, assessor);
                if (visit)
                    visit(image, assessor, findings);
            }
            std::tie(entry.revision, entry.neighbours, entry.counted) =
                std::tie(image.revision, neighbours, assessor.counted);
        }
        total += entry.account;
    }
}

Ledger Ledger::of(Project& project, const Monitor& monitor) {
    const Transaction snapshot = project.read();
    Site site(project);
    Ledger ledger;
    ledger.update(site, monitor);
    return ledger;
}

} // namespace fissura
