// Writes PNG files, with no compression.
module png;
import std;

/// Each pixel has red, green, blue and alpha from its lowest byte up. A row must be under 64 KB.
public void writePNG(String path, uint2 size, Span<uint> pixels) throws IOError
{
    List<uint8_t> header;
    header.pushBig(size.x);
    header.pushBig(size.y);
    header.pushLittle(0x0608, 5); // eight bits for each of four channels, and the default methods

    // A zlib stream with a stored block for each row.
    List<uint8_t> data;
    data.pushLittle(0x0178, 2);
    var adler = uint2(1, 0);
    for (uint y = 0; y < size.y; y++)
    {
        let length = 1 + 4 * size.x;
        data.push(uint8_t(y + 1 == size.y));
        data.pushLittle(length | ~length << 16, 4);
        data.push(0); // no filter
        for (let pixel in pixels.slice(y * size.x, (y + 1) * size.x)) data.pushLittle(pixel, 4);
        for (let byte in data.slice(data.count - length, data.count))
        {
            adler.x = (adler.x + byte) % 65521;
            adler.y = (adler.y + adler.x) % 65521;
        }
    }
    data.pushBig(adler.y << 16 | adler.x);

    List<uint8_t> bytes;
    bytes.pushLittle(0x0a1a0a0d474e5089, 8);
    bytes.pushChunk("IHDR", header);
    bytes.pushChunk("IDAT", data);
    bytes.pushChunk("IEND", {});
    let file = try File(path, FileMode.Write);
    try file.write(bytes.span());
    try file.close();
}

extension List<uint8_t>
{
    [mutating]
    void pushLittle(uint64_t value, int bytes)
    {
        for (int i = 0; i < bytes; i++) push(uint8_t(value >> 8 * i));
    }

    [mutating]
    void pushBig(uint value)
    {
        for (int i = 3; i >= 0; i--) push(uint8_t(value >> 8 * i));
    }

    [mutating]
    void pushChunk(String name, List<uint8_t> contents)
    {
        pushBig(uint(contents.count));
        let start = count;
        for (let byte in name.bytes()) push(byte);
        for (let byte in contents) push(byte);
        var crc = ~0u;
        for (let byte in slice(start, count))
        {
            crc ^= byte;
            for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
        }
        pushBig(~crc);
    }
}
