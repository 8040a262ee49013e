// Timing and debugging on a GPU.

// Clocks that count in units of the device's choosing: that of the whole device, and that of the wave.
uint2 getRealtimeClock() { return spirv_asm { OpReadClockKHR $$uint2 result Device }; }
uint getRealtimeClockLow() { return getRealtimeClock().x; }
uint2 clock2x32ARB() { return spirv_asm { OpReadClockKHR $$uint2 result Subgroup }; }
uint64_t clockARB() { return spirv_asm { OpReadClockKHR $$uint64_t result Subgroup }; }

/// Stops in a debugger, if one is attached.
void debugBreak()
{
    spirv_asm
    {
        OpExtension "SPV_KHR_non_semantic_info";
        %set = OpExtInstImport "NonSemantic.DebugBreak";
        OpExtInst $$void %break %set 1
    };
}
