// The source of kernels.s:
//   clang-22 -target amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -S kernels.cl

#define LANE __builtin_amdgcn_workitem_id_x()

// Defined in another file, so the compiler cannot see what it needs.
float activation(float x);

__attribute__((noinline)) float variance(const global float *row) {
    float values[96], mean = 0, squares = 0;
#pragma unroll
    for (int i = 0; i < 96; i++) mean += values[i] = row[i];
#pragma unroll
    for (int i = 0; i < 96; i++) squares += (values[i] - mean / 96) * (values[i] - mean / 96);
    return squares;
}

__attribute__((reqd_work_group_size(256, 1, 1))) kernel void scale(global float *data, float by) {
    data[LANE] *= by;
}

__attribute__((reqd_work_group_size(256, 1, 1))) kernel void activate(global float *data) {
    data[LANE] = activation(data[LANE]);
}

__attribute__((reqd_work_group_size(256, 1, 1))) kernel void transpose(global float *data) {
    local float tile[72][72];
    tile[LANE / 16][LANE % 16] = data[LANE];
    __builtin_amdgcn_s_barrier();
    data[LANE] = tile[LANE % 16][LANE / 16];
}
