#pragma once

#include <QtEnvironmentVariables>

#include <algorithm>

namespace fissura::test {

/// The rounds of a seeded test: `usual`, times FISSURA_EFFORT. A round's number is its seed.
inline int roundsOf(int usual) {
    return usual * std::max(qEnvironmentVariableIntValue("FISSURA_EFFORT"), 1);
}

} // namespace fissura::test
