// Narrow types that are only loaded, stored and widened need no arithmetic from the device.
// only: vulkan
// spirv: OpCapability StorageBuffer16BitAccess
// spirv: OpCapability StorageBuffer8BitAccess
// no-spirv: OpCapability (Float16|Int8|Int16|Int64|Matrix)
// no-spirv: OpExtension
// buffer: halves half 1.5
// buffer: bytes uint8 2 0 0 0
// expect: halves half 3

RWStructuredBuffer<half> halves;
StructuredBuffer<uint8_t> bytes;

[numthreads(1, 1, 1)]
void main() { halves[0] = half(float(halves[0]) * float(uint(bytes[0]))); }
