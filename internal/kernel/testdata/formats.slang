// Reads each texel of `from`. On the CPU it also writes that to another place in `to`, and reads it back. T is float, int or uint.

Texture2D<vector<T, 4>> from;
RWTexture2D<vector<T, 4>> to;
RWStructuredBuffer<vector<T, 4>> read, reread;

[shader("compute")] [numthreads(4, 4, 1)]
void copy(uint2 id : SV_DispatchThreadID)
{
    uint2 size;
    from.GetDimensions(size.x, size.y);
    if (any(id >= size)) return;
    read[id.y * size.x + id.x] = from[id];
    __target_switch
    {
    case cpp:
        to[size - 1 - id] = from[id];
        reread[id.y * size.x + id.x] = to[size - 1 - id];
        break;
    default: break;
    }
}
