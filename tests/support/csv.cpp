#include "tests/support/csv.h"

#include <cpl_csv.h>
#include <cpl_string.h>
#include <cpl_vsi_virtual.h>

namespace fissura::test {

std::vector<CsvRow> readCsv(const Path& file) {
    const VSIVirtualHandleUniquePtr handle(VSIFOpenL(file.c_str(), "rb"));
    if (!handle)
        throw FileError(file, "there is no such file");
    const auto nextLine = [&] {
        return CPLStringList(CSVReadParseLine3L(handle.get(), 0, ",", true, false, false, true));
    };
    const CPLStringList header = nextLine();
    std::vector<CsvRow> rows;
    for (CPLStringList cells = nextLine(); !cells.empty(); cells = nextLine()) {
        if (cells.size() != header.size())
            throw FileError(file, "a row has the wrong number of cells");
        CsvRow& row = rows.emplace_back();
        for (int i = 0; i < cells.size(); ++i)
            row[header[i]] = cells[i];
    }
    return rows;
}

} // namespace fissura::test
