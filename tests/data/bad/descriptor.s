.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_vgpr 9
  .amdhsa_next_free_sgpr 16
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels:
  - .name: k
    .vgpr_count: many
  - .name: [
.end_amdgpu_metadata
.amdhsa_kernel open
