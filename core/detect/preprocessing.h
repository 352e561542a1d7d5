#pragma once

#include <opencv2/core/mat.hpp>

#include <string>

namespace fissura {

/// A chain of the R-CNN paper's four filters, written as `none` or like `median:3+threshold:107`. Each of
/// `gaussian:SIZE:SIGMA_X:SIGMA_Y`, `median:SIZE`, `bilateral:DIAMETER:SIGMA_COLOUR:SIGMA_SPACE` and `threshold:LEVEL`
/// takes the paper's best for the numbers that are left out.
class Preprocessing {
public:
    /// Throws `std::invalid_argument` with the cause.
    explicit Preprocessing(const std::string& text = "none");

    /// With every number.
    std::string text() const;

    /// The result shares `rgb` if the chain is empty.
    cv::Mat3b operator()(const cv::Mat3b& rgb) const;

    /// How far around a pixel the chain looks.
    int reach() const;

    bool operator==(const Preprocessing&) const = default;

private:
    struct Step {
        std::string method;
        std::vector<double> numbers;

        bool operator==(const Step&) const = default;
    };

    static Step parse(const std::string& text);

    std::vector<Step> steps_;
};

} // namespace fissura
