#pragma once

#include <opencv2/core/mat.hpp>

namespace fissura::synthetic {

/// A square of sunlit material that repeats without a seam: red, green, blue and height.
/// Their sides are different primes, so that no two repeat together.
using Texture = cv::Mat4b;

/// The level in a texture that leaves a layer's own colour as it is.
constexpr float neutralLevel = 128;

/// `relief` is about 1 for worn asphalt, and less for a closed surface. Its heights are spread about the middle.
Texture asphaltTexture(int side, float relief, cv::RNG random);
Texture gravelTexture(cv::RNG random);
Texture grassTexture(cv::RNG random);
Texture leafTexture(cv::RNG random);
/// The studs of a cast iron cover.
Texture treadTexture(cv::RNG random);

/// What `area` of an endless repetition of the texture holds.
Texture repeatedOver(const Texture& texture, cv::Rect area);

/// From 0 to 255, anywhere on an endless repetition of the texture.
float heightAt(const Texture& texture, cv::Point pixel);

} // namespace fissura::synthetic
