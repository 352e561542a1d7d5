#include "core/base/names.h"
#include "core/dataset/formats/formats.h"
#include "core/site/training_tiles.h"

namespace fissura {

std::vector<Example> readProjectTiles(const Path& file) {
    Project project(file);
    const Transaction snapshot = project.read();
    std::vector<Example> examples;
    for (const ImageEntry& image : project.images()) {
        const std::vector<TrainingTile> tiles = trainingTilesOf(project, image);
        // The labels must not meet another picture.
        if (!tiles.empty())
            Imagery(image).raster();
        for (const TrainingTile& tile : tiles) {
            Example& example = examples.emplace_back(image.file, file, tile.area);
            // Training takes the labels as they are now, while the inspector works on.
            if (!tile.onlyBoxes)
                example.mask = [tiles = packTiles(maskOf(project, tile), {})](cv::Size size) {
                    const cv::Mat1b mask = MaskReader([&](TileKey key) { return tiles.at(key); }).read({{}, size});
                    return mask.empty() ? cv::Mat1b(size, 0) : mask;
                };
            auto& boxes = example.boxes.emplace();
            for (const Box& box : boxesOf(project, tile))
                boxes.push_back({std::string(nameIn(boxClassNames, box.label)), box});
            example.scale = image.scale;
            example.boxesOmitCracks = true;
            example.validates = tile.role == TrainingTile::Role::Validation;
        }
    }
    return examples;
}

} // namespace fissura
