#include "core/report/details.h"

#include "core/base/names.h"
#include "core/base/numbers.h"

namespace fissura {

namespace {

const std::string prefix = "report.";

} // namespace

ReportDetails ReportDetails::of(Project& project) {
    ReportDetails details{.paper = valueIn<Paper>(paperNames, project.setting(prefix + "paper")),
                          .units = valueIn<Units>(unitNames, project.setting(prefix + "units"))};
    details.cards =
        cvRound(std::clamp<double>(numberIn(project.setting(prefix + "cards")).value_or(details.cards), 0, mostCards));
    for (const auto& [name, text] : texts())
        details.*text = project.setting(prefix + name);
    return details;
}

void ReportDetails::store(Project& project) const {
    Transaction transaction = project.write();
    for (const auto& [name, text] : texts())
        project.setSetting(prefix + name, this->*text);
    project.setSetting(prefix + "paper", std::string(nameIn(paperNames, paper)));
    project.setSetting(prefix + "units", std::string(nameIn(unitNames, units)));
    project.setSetting(prefix + "cards", std::to_string(cards));
    transaction.commit();
}

} // namespace fissura
