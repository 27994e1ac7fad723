// The source of blur.s, which llvm-mc-22 and ld.lld-22 -shared make into blur.hsaco:
//   clang-22 -x hip --offload-arch=gfx900 --offload-device-only -nogpuinc -nogpulib -fuse-cuid=none -O2 \
//     -gline-tables-only -fdebug-compilation-dir=. -S blur.hip -o blur.s
#include "mix.h"
#define KERNEL extern "C" __attribute__((global))
#define LANE __builtin_amdgcn_workitem_id_x()
constexpr int N = 72;

KERNEL void blur(float *image, float weight, int steps) {
  float *row = image + LANE * N, w[N];
#pragma unroll
  for (int i = 0; i < N; i++) w[i] = row[i];
  for (int step = 0; step < steps; step++)
#pragma unroll
    for (int i = 0; i < N; i++)
      w[i] = mix(w[i], w[(i + 5) % N], weight);
#pragma unroll
  for (int i = 0; i < N; i++) row[i] = w[i];
}

KERNEL void count(const unsigned char *data, int *out, int n) {
  int bins[256];
  bins[0] = 0;
  for (int i = 0; i < n; i++)
    bins[data[i * 64 + LANE]] = i;
  out[LANE] = bins[0];
}
