// The instructions of `callee` do not depend on `W`. Compiled with -fstack-size-section.
__device__ NOINL void callee(float *d, int r) { volatile float a[W]; a[r] = d[0]; d[0] = a[r + 1]; }
__device__ void (*pointer)(float *, int) = callee;
__global__ void viaptr(float *d, int r) { pointer(d, r); }
