// `W` changes only which address `assign` takes, and no code outside kernels.
template <int N> __device__ NOINL void callee(float *d, int r) { volatile float a[N]; a[r] = d[0]; d[0] = a[r + 1]; }
__device__ void (*pointer)(float *, int);
__global__ void assign() { pointer = callee<W>; }
__global__ void viaptr(float *d, int r) { pointer(d, r); }
__global__ void direct(float *d, int r) { callee<8>(d, r); callee<800>(d, r); }
