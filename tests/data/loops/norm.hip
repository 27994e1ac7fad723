// clang-22 -x hip --offload-arch=gfx942 -nogpulib -nogpuinc --cuda-device-only --no-gpu-bundle-output -O3
// -gline-tables-only -fdebug-compilation-dir=. with -S or -c gives norm_call.s and norm_call.o. For norm_inlined.s and
// norm_inlined.o, first delete the three lines that contain the word in the next comment.
__attribute__((device))
__attribute__((noinline)) // later
float activate(float x) { return x / (1 + __builtin_fabsf(x)); }

// Added later.
__attribute__((global, amdgpu_flat_work_group_size(1, 256))) void norm(const float* in, float* out, int n) {
  float sum = 0;
  // Also added later.
  for (int k = 0; k < n; k++) {
    float x = in[k * 256 + __builtin_amdgcn_workitem_id_x()];
    x = activate(x);
    sum += x * x;
  }
  out[__builtin_amdgcn_workitem_id_x()] = sum;
}
