#define SHARED __attribute__((shared))
#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(1, 256))) void
#define TID __builtin_amdgcn_workitem_id_x()
extern SHARED float dynamic[];
SHARED int counts[64];

KERNEL mixed(float *data) {
  SHARED float tile[256];
  tile[TID] = data[TID + 256], dynamic[TID] = data[TID];
  __builtin_amdgcn_s_barrier();
  data[TID] = dynamic[255 - TID] + tile[255 - TID];
}

// The address is a negative base plus an offset past the end of `tile`.
KERNEL reversed(float *data) {
  SHARED float tile[256];
  if (TID > 0) tile[256 - TID] = data[TID];
  __builtin_amdgcn_s_barrier();
  if (TID > 1) data[TID] = tile[257 - TID];
}

KERNEL variables(float *data) {
  SHARED float tile[256];
  SHARED double sums[4][4];
  tile[TID] = data[TID], sums[TID & 3][TID >> 6] = data[3], counts[TID & 63] = data[4];
  __builtin_amdgcn_s_barrier();
  data[TID] = tile[255 - TID] + sums[1][TID & 3] + counts[TID >> 2];
}
