#include "core/detect/preprocessing.h"

#include "core/base/numbers.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <opencv2/imgproc.hpp>

#include <format>
#include <map>

namespace fissura {

namespace {

constexpr std::size_t mostSteps = 8;

struct Parameter {
    enum Kind { Real, Whole, Odd };

    const char* name;
    double usual, least, most;
    Kind kind = Real;

    double read(const std::string& text) const {
        const double value = numberIn(text).value_or(-1);
        if (value < least || value > most || (kind == Whole && std::fmod(value, 1) != 0) ||
            (kind == Odd && std::fmod(value, 2) != 1))
            throw std::invalid_argument(std::format("the {} is {} number from {} to {}, not '{}'", name,
                                                    std::array{"a", "a whole", "an odd"}[kind], least, most, text));
        return value;
    }
};

using Numbers = const std::vector<double>&;

struct Method {
    std::vector<Parameter> parameters;
    void (*apply)(const cv::Mat& in, cv::Mat& out, Numbers numbers);
};

const std::map<std::string, Method> methods{
    {"gaussian",
     {{{"size", 7, 3, 31, Parameter::Odd}, {"sigma", 0.8, 0.1, 10}, {"sigma", 0.8, 0.1, 10}},
      [](const cv::Mat& in, cv::Mat& out, Numbers n) {
          cv::GaussianBlur(in, out, {cvRound(n[0]), cvRound(n[0])}, n[1], n[2]);
      }}},
    {"median",
     {{{"size", 3, 3, 31, Parameter::Odd}},
      [](const cv::Mat& in, cv::Mat& out, Numbers n) { cv::medianBlur(in, out, cvRound(n[0])); }}},
    {"bilateral",
     {{{"diameter", 5, 2, 31, Parameter::Whole}, {"colour sigma", 75, 1, 255}, {"space sigma", 75, 1, 255}},
      [](const cv::Mat& in, cv::Mat& out, Numbers n) { cv::bilateralFilter(in, out, cvRound(n[0]), n[1], n[2]); }}},
    {"threshold", {{{"level", 107, 0, 254, Parameter::Whole}}, [](const cv::Mat& in, cv::Mat& out, Numbers n) {
                       cv::Mat grey;
                       cv::cvtColor(in, grey, cv::COLOR_RGB2GRAY);
                       cv::threshold(grey, grey, n[0], 255, cv::THRESH_TOZERO);
                       cv::cvtColor(grey, out, cv::COLOR_GRAY2RGB);
                   }}}};

std::vector<std::string> partsOf(const std::string& text, const char* separator) {
    std::vector<std::string> parts;
    return boost::split(parts, text, boost::is_any_of(separator));
}

} // namespace

Preprocessing::Preprocessing(const std::string& text) {
    if (text != "none")
        std::ranges::transform(partsOf(text, "+"), std::back_inserter(steps_), parse);
    if (steps_.size() > mostSteps)
        throw std::invalid_argument(std::format("a preprocessing has at most {} steps", mostSteps));
}

Preprocessing::Step Preprocessing::parse(const std::string& text) {
    std::vector<std::string> parts = partsOf(text, ":");
    const auto method = methods.find(parts.front());
    if (method == methods.end())
        throw std::invalid_argument("the preprocessing '" + parts.front() +
                                    "' is not one of gaussian, median, bilateral and threshold");
    const auto& parameters = method->second.parameters;
    if (parts.size() > parameters.size() + 1)
        throw std::invalid_argument("the preprocessing '" + text + "' has too many numbers");
    if (method->first == "gaussian" && parts.size() == 3)
        parts.push_back(parts.back());
    Step step{method->first};
    for (std::size_t i = 0; i < parameters.size(); ++i)
        step.numbers.push_back(i + 1 < parts.size() ? parameters[i].read(parts[i + 1]) : parameters[i].usual);
    return step;
}

std::string Preprocessing::text() const {
    std::string text;
    for (const Step& step : steps_) {
        text += (text.empty() ? "" : "+") + step.method;
        for (const double number : step.numbers)
            text += std::format(":{}", number);
    }
    return text.empty() ? "none" : text;
}

cv::Mat3b Preprocessing::operator()(const cv::Mat3b& rgb) const {
    cv::Mat result = rgb;
    for (const Step& step : steps_)
        methods.at(step.method).apply(std::exchange(result, cv::Mat()), result, step.numbers);
    return result;
}

int Preprocessing::reach() const {
    int reach = 0;
    for (const Step& step : steps_)
        reach += step.method == "threshold" ? 0 : cvRound(step.numbers.front()) / 2;
    return reach;
}

} // namespace fissura
