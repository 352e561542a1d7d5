#include "models/rcnn/detector.h"

#include "models/inference.h"
#include "models/rcnn/network.h"

namespace fissura {

namespace {

class RcnnDetector : public Detector {
public:
    RcnnDetector(const Path& file, const Device& device)
        : network_(loadNetwork<FasterRcnn>(file)), fingerprint_(fingerprintOf(file)), floats_(floatsOn(device)) {
        network_->freeze(floats_);
    }

    std::vector<Box> detect(PixelView rgb) const override {
        const Inference inference(floats_.device());
        return network_->detect(networkInput(inference.upload(rgb), floats_.dtype().toScalarType()));
    }

    std::string preprocessing() const override { return network_->config().preprocessing; }
    std::string fingerprint() const override { return fingerprint_; }

private:
    std::shared_ptr<FasterRcnn> network_;
    std::string fingerprint_;
    torch::TensorOptions floats_;
};

} // namespace

std::unique_ptr<Detector> loadDetector(const Path& file, const Device& device) {
    useOneCore();
    return std::make_unique<RcnnDetector>(file, device);
}

} // namespace fissura
