extern __shared__ float tile[];
#define EXCHANGE(store) __shared__ float fixed[256]; fixed[TID] = r; store; __builtin_amdgcn_s_barrier(); d[TID] = fixed[r];
__global__ BOUND(256) void atomic(float *d, int r) { __hip_atomic_fetch_add((int *)tile + TID + W, 1, 0, 2); d[TID] = tile[r]; }
__global__ BOUND(256) void product(float *d, int r) { EXCHANGE(tile[TID * 3 + W] = 1; tile[TID * 3 + W + 1] = r) }
__global__ BOUND(256) void uniform(float *d, int r) { EXCHANGE(tile[r * 3 + W] = 1; tile[r * 3 + W + 1] = r) }
