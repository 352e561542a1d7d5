# The toolchain and libraries. packaging/setup adds the CPU or the CUDA build of LibTorch.
channels: [conda-forge]
dependencies:
  - gxx_linux-64=15
  - sysroot_linux-64=2.34
  - cmake=4
  - ninja=1
  - ccache=4
  - mold=2
  - qt6-main=6.12
  - libopencv=4.12=headless*
  - libgdal-core=3.13
  - libboost-devel=1.91
  - libsqlite=3.53
  # PROJ would otherwise take an old one, which overwrites files of libsqlite.
  - sqlite=3.53
  - libtiff=4
  - gperftools=2
  - zstd=1.5
  - cli11=2
  - nlohmann_json=3.12
  - libgl-devel
  - libopengl-devel
  - libegl-devel
