// The source of libexample.so:
//   clang-22 -x hip --offload-arch=gfx942,gfx1100 -nogpulib -nogpuinc -O2 --offload-compress -fPIC -c library.hip
//   ld.lld-22 -shared --strip-all library.o -o libexample.so

#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define BOUND(size) __attribute__((amdgpu_flat_work_group_size(1, size)))

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
extern "C" int __hipPopCallConfiguration(dim3 *, dim3 *, unsigned long *, void **);

template <int N> __global__ BOUND(256) void smooth(float *data, int rounds) {
  float *own = data + __builtin_amdgcn_workitem_id_x(), window[N];
#pragma unroll
  for (int i = 0; i < N; i++) window[i] = own[256 * i];
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < N; i++) window[i] += window[(i + 1) % N];
  }
#pragma unroll
  for (int i = 0; i < N; i++) own[256 * i] = window[i];
}
template __global__ void smooth<40>(float *, int);

__global__ BOUND(256) void reverse(float *data) {
  __shared__ float tile[6144];
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  tile[24 * lane] = data[lane];
  __builtin_amdgcn_s_barrier();
  data[lane] = tile[24 * (255 - lane)];
}
