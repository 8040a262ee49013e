// Each kernel reaches memory by indices that wrap between two threads, or between two accesses of one.
uniform Ptr<uint> words;
uniform Ptr<uint> results;
uniform uint start;
StructuredBuffer<uint> buffer; // the same words
ByteAddressBuffer raw;

#define KERNEL(name, body) [shader("compute")] [numthreads(64, 1, 1)] \
    void name(uint id : SV_DispatchThreadID) { let u = start + id; let i = int(u); body; }

KERNEL(unsignedLoad, results[id] = words[u])
KERNEL(signedLoad, results[id] = words[i])
KERNEL(guarded, if (i >= 0) results[id] = words[i])
KERNEL(backwards, results[id] = words[start + 40 - id] + words[int(start + 40 - id)])
KERNEL(bytes, results[id] = Ptr<uint8_t>(words)[u])
KERNEL(stencil, for (int tap = -2; tap <= 2; tap++) results[id] += words[i + tap] * uint(tap + 3))
KERNEL(strided, results[id] = words[start + 2 * id] + 3 * words[start + 7 * id])
KERNEL(clamped, results[id] = words[min(u, 0xFFFFFFFF - results[64])])
KERNEL(records, let at = start + 3 * id; results[id] = words[at] + 3 * words[at + 1] + 5 * words[at + 2])
KERNEL(scattered, let at = start + (id ^ 5); results[id] = words[at] + 3 * words[at + 1] + 5 * words[int(at) - 1] + 7 * words[int(at)])
KERNEL(rebased, if (u >= start) results[id] = words[int64_t(u) - int64_t(start)])
KERNEL(stores, words[u] = id)
KERNEL(recordStores, let at = start + 2 * (id ^ 5); words[at] = id; words[at + 1] = ~id)
KERNEL(bufferEnd, if (i >= 0) results[id] = buffer[i])
KERNEL(bufferTaps, for (int tap = -2; tap <= 2; tap++) if (i + tap >= 0) results[id] += buffer[i + tap] * uint(tap + 3))
KERNEL(bufferClamped, if (i >= 0) results[id] = buffer[int(min(u, 0xFFFFFFFF - results[64]))])
KERNEL(rawEnd, results[id] = raw.Load(4 * u) + 3 * raw.Load(4 * u + 4) + 5 * raw.Load(0x80000000 + 4 * id))
