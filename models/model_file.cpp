#include "models/model_file.h"

#include "core/base/json.h"

#include <bit>
#include <fstream>

namespace fissura {

namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

constexpr std::uint64_t maxFileBytes = 2ULL << 30;
constexpr std::uint64_t maxHeaderBytes = 16 << 20;
constexpr std::size_t maxTensors = 100'000, maxDimensions = 8;

torch::ScalarType typeNamed(const std::string& name) {
    static const std::map<std::string, torch::ScalarType> types{
        {"F32", torch::kFloat}, {"F16", torch::kHalf}, {"BF16", torch::kBFloat16}, {"I64", torch::kLong}};
    const auto found = types.find(name);
    if (found == types.end())
        throw std::runtime_error("it holds numbers of the unsupported type " + name);
    return found->second;
}

ParsedJson readHeader(std::istream& stream, std::uint64_t fileBytes) {
    std::uint64_t headerBytes = 0;
    stream.read(reinterpret_cast<char*>(&headerBytes), sizeof headerBytes);
    if (!stream || headerBytes > maxHeaderBytes)
        throw std::runtime_error("it is not in the safetensors format");
    if (headerBytes > fileBytes)
        throw std::runtime_error("it is cut short");
    std::string text(headerBytes, ' ');
    stream.read(text.data(), std::ssize(text));
    ParsedJson header = parsedWithinLimits(text);
    if (header.size() > maxTensors)
        throw std::runtime_error("past the limit of 100,000 tensors");
    return header;
}

/// `unreadBytes` counts down, so that no header can make us allocate more than the file holds.
torch::Tensor readTensor(std::istream& stream, std::streamoff dataStart, const ParsedJson& entry, double& unreadBytes) {
    const auto type = typeNamed(entry.at("dtype"));
    for (const char* list : {"shape", "data_offsets"})
        if (!std::all_of(entry.at(list).begin(), entry.at(list).end(), std::mem_fn(&ParsedJson::is_number_unsigned)))
            throw std::runtime_error("a tensor has an impossible shape or place");
    const auto shape = entry.at("shape").get<std::vector<std::int64_t>>();
    auto bytes = static_cast<double>(torch::elementSize(type));
    for (const auto extent : shape) {
        if (extent < 1 || shape.size() > maxDimensions)
            throw std::runtime_error("a tensor has an impossible shape");
        bytes *= static_cast<double>(extent);
    }
    unreadBytes -= bytes;
    if (unreadBytes < 0)
        throw std::runtime_error("it is cut short");
    auto tensor = torch::empty(shape, type);
    stream.seekg(dataStart + entry.at("data_offsets").at(0).get<std::uint32_t>());
    if (!stream.read(static_cast<char*>(tensor.data_ptr()), static_cast<std::streamsize>(bytes)))
        throw std::runtime_error("it is cut short");
    return tensor;
}

} // namespace

ModelFile readModelFile(const Path& file) {
    requireReadable(file);
    const auto fileBytes = std::filesystem::file_size(file);
    if (fileBytes > maxFileBytes)
        throw FileError(file, "larger than the limit of 2 GiB for a model");
    try {
        std::ifstream stream(file, std::ios::binary);
        const ParsedJson header = readHeader(stream, fileBytes);
        const std::streamoff dataStart = stream.tellg();
        auto unreadBytes = static_cast<double>(fileBytes);
        ModelFile model;
        for (const auto& [name, entry] : header.items()) {
            if (name == "__metadata__")
                entry.get_to(model.metadata);
            else
                model.tensors[name] = readTensor(stream, dataStart, entry, unreadBytes);
        }
        return model;
    } catch (const Json::exception&) {
        throw FileError(file, "not a usable model: its safetensors header is damaged");
    } catch (const std::exception& error) {
        throw FileError(file, std::string("not a usable model: ") + error.what());
    }
}

void writeModelFile(const Path& file, const ModelFile& model) {
    nlohmann::json header{{"__metadata__", model.metadata}};
    std::string data;
    for (const auto& [name, tensor] : model.tensors) {
        const auto values = tensor.detach().to(torch::kCPU, torch::kFloat).contiguous();
        header[name] = {{"dtype", "F32"},
                        {"shape", values.sizes().vec()},
                        {"data_offsets", {data.size(), data.size() + values.nbytes()}}};
        data.append(static_cast<const char*>(values.data_ptr()), values.nbytes());
    }
    std::string text = header.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.resize((text.size() + 7) / 8 * 8, ' ');
    writeWholeStream(file, [&](std::ostream& stream) {
        const std::uint64_t headerBytes = text.size();
        stream.write(reinterpret_cast<const char*>(&headerBytes), sizeof headerBytes) << text << data;
    });
}

void requireKind(const Path& file, const ModelFile& model, const std::string& kind) {
    static const std::map<std::string, std::string> names{{"ernet", "crack mask model"}, {"faster-rcnn", "box model"}};
    const std::string found = model.metadata.contains("kind") ? model.metadata.at("kind") : "";
    if (found != kind)
        throw FileError(file, "not a Fissura " + names.at(kind) +
                                  (names.contains(found) ? ", but a " + names.at(found) : ""));
}

Tensors tensorsOf(const torch::nn::Module& network) {
    Tensors tensors;
    for (const auto& named : {network.named_parameters(), network.named_buffers()})
        for (const auto& item : named)
            tensors[item.key()] = item.value();
    return tensors;
}

void copyTensors(const Tensors& sources, const Tensors& targets) {
    const torch::NoGradGuard noGrad;
    for (const auto& [name, target] : targets) {
        const auto source = sources.find(name);
        if (source == sources.end())
            throw std::runtime_error("the tensor " + name + " is missing");
        if (source->second.sizes() != target.sizes())
            throw std::runtime_error("the tensor " + name + " has the wrong shape");
        if (!std::isfinite(source->second.sum().item<double>()))
            throw std::runtime_error("the tensor " + name + " holds values that are not finite");
        target.copy_(source->second);
    }
}

} // namespace fissura
