// Bit fields share their backing integer, truncate on store and extend their sign on load.

struct Header { uint version : 4; int offset : 5; uint rest : 23; }
struct Spill { uint8_t a : 6; uint8_t b : 6; int plain; uint c : 1; }
struct Wide { uint64_t low : 40; int64_t high : 24; }

struct Tagged<T>
{
    T payload;
    uint kind : 2;
    uint live : 1;
    [mutating] void nextKind() { kind++; }
}

interface IVersioned { property uint version { get; set; } }
extension Header : IVersioned {}
void upgrade<V : IVersioned>(inout V v) { v.version += 2; }
void negate(inout int x) { x = -x; }

void main()
{
    printf("%d %d %d\n", sizeof(Header), sizeof(Spill), sizeof(Wide));
    Header header = {};
    header.version = 0x13;
    header.offset = -3;
    header.rest = 1;
    printf("%u %d %u %x\n", header.version, header.offset, header.rest, bit_cast<uint>(header));
    negate(header.offset);
    header.offset += 13;
    upgrade(header);
    printf("%u %d %u\n", header.version, header.offset, header.rest);
    Wide wide = {};
    wide.low--;
    wide.high = -2;
    printf("%llx %lld\n", wide.low, wide.high);
    Tagged<float> cells[2] = {};
    cells[1].live = 1;
    for (int i = 0; i < 5; i++) { cells[1].nextKind(); }
    printf("%u %u %u\n", cells[1].kind, cells[1].live, cells[0].live);
}
