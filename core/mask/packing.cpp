#include "core/mask/packing.h"

#include "core/mask/tile_grid.h"

#include <opencv2/core.hpp>
#include <zstd.h>

#include <memory>
#include <stdexcept>

namespace fissura {

namespace {

std::size_t unpackInto(std::span<std::uint8_t> target, const Packed& packed) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return ZSTD_decompressDCtx(context.get(), target.data(), target.size(), packed.data(), packed.size());
}

void requireWhole(bool whole) {
    if (!whole)
        throw std::runtime_error("a stored mask tile is damaged");
}

} // namespace

Packed pack(std::span<const std::uint8_t> data) {
    if (data.empty())
        return {};
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    thread_local Packed buffer;
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    buffer.resize(std::max(buffer.size(), ZSTD_compressBound(data.size())));
    const std::size_t size = ZSTD_compress2(context.get(), buffer.data(), buffer.size(), data.data(), data.size());
    if (ZSTD_isError(size) != 0)
        throw std::runtime_error(ZSTD_getErrorName(size));
    return {buffer.data(), buffer.data() + size};
}

std::vector<std::uint8_t> unpack(const Packed& packed, std::size_t maxBytes) {
    if (packed.empty())
        return {};
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    requireWhole(size <= maxBytes);
    std::vector<std::uint8_t> data(size);
    requireWhole(unpackInto(data, packed) == size);
    return data;
}

Packed packTile(const cv::Mat1b& tile) {
    if (tile.empty() || !cv::hasNonZero(tile))
        return {};
    cv::Mat1b whole = cv::Mat1b::zeros(maskGrid.height, maskGrid.width);
    tile.copyTo(whole(cv::Rect({}, tile.size())));
    return pack({whole.data, whole.total()});
}

cv::Mat1b unpackTile(const Packed& packed) {
    if (packed.empty())
        return cv::Mat1b::zeros(maskGrid.height, maskGrid.width);
    cv::Mat1b tile(maskGrid.height, maskGrid.width);
    requireWhole(unpackInto({tile.data, tile.total()}, packed) == tile.total());
    return tile;
}

} // namespace fissura
