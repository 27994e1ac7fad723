// `W` is the size of an alloca, or a part of it.
#define USE(size) if (r > 3) { volatile float *a = (float *)__builtin_alloca(size); a[r] = 1; d[0] = a[TID]; }
extern "C" __device__ NOINL void callee(float *d, int r) { USE(r) }
extern "C" __global__ void constant_size(float *d, int r) { USE(W) }
extern "C" __global__ void variable_size(float *d, int r) { USE(r * 4 + W) }
extern "C" __global__ void argument_size(float *d) { callee(d, W); }
extern "C" __global__ void unchanged(float *d, int r) { callee(d, r); }
