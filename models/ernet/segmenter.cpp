#include "models/ernet/segmenter.h"

#include "models/ernet/network.h"
#include "models/inference.h"

namespace fissura {

using torch::Tensor;

namespace {

class ErnetSegmenter : public Segmenter {
public:
    ErnetSegmenter(const Path& file, const Device& device)
        : network_(loadNetwork<Ernet>(file)), fingerprint_(fingerprintOf(file)), inference_(*network_, device) {}

    void segment(PixelView rgb, PixelView confidence) const override {
        const c10::InferenceMode noGradients;
        const auto logits = (*network_)(inference_.input(rgb)).cells;

        // Few cells hold any crack, so only those are converted and brought back from the device.
        static const double floorLogit = std::log(confidenceFloor / (255.0 - confidenceFloor));
        const auto cells = logits.permute({0, 2, 3, 1}).flatten(0, 2);
        const auto places = (cells.amax(1) >= floorLogit).nonzero().squeeze(1);
        const auto values = cells.index_select(0, places).to(torch::kFloat).sigmoid_().mul_(255).round_();
        scatter(places.cpu(), values.to(torch::kByte).cpu(), confidence);
    }

    std::string fingerprint() const override { return fingerprint_; }

private:
    void scatter(const Tensor& places, const Tensor& values, PixelView confidence) const {
        const int side = network_->cellSize();
        const int cellsInRow = confidence.width / side;
        const std::uint8_t* value = values.const_data_ptr<std::uint8_t>();
        for (const auto place : at::IntArrayRef(places.const_data_ptr<std::int64_t>(), places.numel())) {
            auto* row = confidence.data + place / cellsInRow * side * confidence.rowBytes + place % cellsInRow * side;
            for (int y = 0; y < side; ++y, row += confidence.rowBytes)
                for (int x = 0; x < side; ++x, ++value)
                    row[x] = *value >= confidenceFloor ? *value : 0;
        }
    }

    std::shared_ptr<Ernet> network_;
    std::string fingerprint_;
    Inference inference_;
};

} // namespace

std::unique_ptr<Segmenter> loadSegmenter(const Path& file, const Device& device) {
    return std::make_unique<ErnetSegmenter>(file, device);
}

} // namespace fissura
