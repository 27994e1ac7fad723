extern __shared__ float tile[];
__global__ BOUND(256) void offset(float *d, int r) { tile[TID + W] = d[TID]; __builtin_amdgcn_s_barrier(); d[TID] = tile[r]; }
