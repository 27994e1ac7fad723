// The frames of `large` and `outer` determine each kernel's deepest stack for any `W` below 500.
#define FRAME(size) volatile float a[size]; a[r] = d[0];
__device__ NOINL float large(float *d, int r) { FRAME(500) return a[r + 1]; }
__device__ NOINL float recurse(float *d, int r) { FRAME(W) return r > 1 ? recurse(d, r - 1) * a[r + 1] : 1; }
__device__ float outer(float *d, int r);
__device__ NOINL float inner(float *d, int r) { FRAME(W) return r > 1 ? outer(d, r - 1) * a[r + 1] : 1; }
__device__ NOINL float outer(float *d, int r) { FRAME(500) return r > 1 ? inner(d, r - 1) * a[r + 1] : 1; }
__global__ void sibling(float *d, int r) { d[0] = large(d, r) + recurse(d, r); }
__global__ void mutual(float *d, int r) { d[0] = outer(d, r); }
__global__ void unchanged(float *d, int r) { d[0] = large(d, r); }
