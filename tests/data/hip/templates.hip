// Four templates with a hundred instantiations each. EXTRA adds elements to each lane's window.

#define __global__ __attribute__((global, amdgpu_flat_work_group_size(1, 256)))
#define __shared__ __attribute__((shared))

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
extern "C" int __hipPopCallConfiguration(dim3 *, dim3 *, unsigned long *, void **);

template <typename T, int N> __attribute__((device)) void mix(T *data, int rounds) {
  T *own = data + __builtin_amdgcn_workitem_id_x(), window[N];
#pragma unroll
  for (int i = 0; i < N; i++) window[i] = own[256 * i];
#pragma nounroll
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < N; i++) window[i] += window[(i + 1) % N];
  }
#pragma unroll
  for (int i = 0; i < N; i++) own[256 * i] = window[i];
}

template <int N> __global__ void smooth(float *data, int rounds) { mix<float, 2 + N / 4 + EXTRA>(data, rounds); }
template <int N> __global__ void relax(double *data, int rounds) { mix<double, 2 + N / 5 + EXTRA>(data, rounds); }
template <int N> __global__ void count(int *data, int rounds) { mix<int, 2 + N / 10 + EXTRA>(data, rounds); }
template <int N> __global__ void reverse(float *data) {
  __shared__ float tile[256 * (1 + N / 4 + EXTRA)];
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  tile[lane] = data[lane];
  __builtin_amdgcn_s_barrier();
  data[lane] = tile[255 - lane];
}

template <int N> void list(void **kernels) {
  void *these[] = {(void *)smooth<N>, (void *)relax<N>, (void *)count<N>, (void *)reverse<N>};
  for (void *kernel : these) *kernels++ = kernel;
  if constexpr (N > 0) list<N - 1>(kernels);
}
template void list<99>(void **);
