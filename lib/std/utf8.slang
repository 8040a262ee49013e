// Text as Unicode. The rest of std takes a String as bytes, valid UTF-8 or not.

internal static const uint replacementCharacter = 0xFFFD;

public extension<T : __IText> T
{
    /// Views the text without the byte order mark that some editors put at the start of a file.
    public StringView withoutByteOrderMark()
    {
        let isMarked = this.getLength() >= 3 && this[0] == 0xEF && this[1] == 0xBB && this[2] == 0xBF;
        return this.slice(isMarked ? 3 : 0);
    }
}

public extension<T : __IText> T
{
    /// Returns the code points, with U+FFFD for each byte that is no part of one.
    public List<uint> codePoints()
    {
        List<uint> all;
        for (int64_t position = 0; position < this.getLength();)
            all.push(readCodePoint(this.view(), position).valueOr(replacementCharacter));
        return all;
    }

    /// Whether every byte is part of a code point.
    public bool isValidUtf8()
    {
        for (int64_t position = 0; position < this.getLength();)
            if (!readCodePoint(this.view(), position).hasValue) return false;
        return true;
    }
}

public extension String
{
    /// Adds a code point to the end. A surrogate, or a number past U+10FFFF, adds U+FFFD.
    [mutating]
    public void pushCodePoint(uint codePoint)
    {
        var bits = isScalarValue(codePoint) ? codePoint : replacementCharacter;
        let size = encodedSize(bits);
        let encoded = __extend(size);
        for (var i = size - 1; i > 0; i--, bits >>= 6) encoded[i] = uint8_t(0x80 | bits & 0x3F);
        encoded[0] = uint8_t(size == 1 ? bits : 0xFF00u >> size | bits);
    }
}

/// Returns the code point at `position` and steps past it, or else gives none and steps one byte.
internal Optional<uint> readCodePoint(StringView text, inout int64_t position)
{
    let lead = uint(text[position++]);
    if (lead < 0x80) return lead;
    let following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF7 || position + following > text.count) return none;
    var bits = lead & 0x3Fu >> following;
    for (int i = 0; i < following; i++)
    {
        let byte = uint(text[position + i]);
        if ((byte & 0xC0) != 0x80) return none;
        bits = bits << 6 | byte & 0x3F;
    }
    if (!isScalarValue(bits) || encodedSize(bits) != following + 1) return none;
    position += following;
    return bits;
}

internal bool isScalarValue(uint codePoint) { return codePoint < 0xD800 || codePoint > 0xDFFF && codePoint <= 0x10FFFF; }

internal int encodedSize(uint codePoint) { return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4; }
