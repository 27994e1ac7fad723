// The source of branches-*.s. Beside each, a .json has the registers that LLVM holds live into each block:
//   clang-22 -target amdgcn-amd-amdhsa -mcpu=GPU -nogpulib -O2 -S -emit-llvm branches.cl, and then llc-22

kernel void branches(global float2 *a, global int *hits, local float2 *tile, int n) {
  int i = __builtin_amdgcn_workitem_id_x();
  float2 sum = 0, low = a[i];
  for (int k = 0; k < n; k++) {
    float2 x = a[i * n + k];
    if (x.x > 0.5f) {
      for (int j = 0; j < hits[i]; j++) x = x * x.y + low;
    } else if (i & 4) {
      x = a[k] / low.x;
    }
    if (x.y < low.y) low = x;
    tile[i] = x;
    __builtin_amdgcn_s_barrier();
    sum += x.x * tile[(i + 3) & 255];
    if (sum.x < 0) sum.y += __sync_fetch_and_add(hits + k, i);
    if (sum.y > 9) break;
  }
  a[i] = sum + low;
}
