// Reading text, for String and StringView alike. Positions count bytes.

public extension<T : __IText> T
{
    /// The number of bytes.
    public property int64_t count { get { return this.getLength(); } }
}

public extension<T : __IText> T
{
    public property bool isEmpty { get { return this.getLength() == 0; } }
}

public extension<T : __IText> T
{
    /// The byte at `index`. An index out of range stops the program.
    public __subscript(int64_t index) -> uint8_t
    {
        get
        {
            if (uint64_t(index) >= uint64_t(this.getLength())) __trap("string index out of range");
            return this.__bytes()[index];
        }
    }
}

public extension<T : __IText> T
{
    /// Views all of the text.
    public StringView view() { return StringView(this.__bytes(), this.getLength()); }

    /// Views the text as a sequence of bytes.
    public Span<uint8_t> bytes() { return Span<uint8_t>(this.__bytes(), this.getLength()); }

    /// Views the bytes from `start` up to, but without, `end`.
    public StringView slice(int64_t start, int64_t end)
    {
        checkSlice(start, end, this.getLength());
        return StringView(this.__bytes() + start, end - start);
    }

    /// Views the bytes from `start` on.
    public StringView slice(int64_t start) { return this.slice(start, this.getLength()); }
}

__intrinsic_op(findByte) internal int64_t findByte(Ptr<uint8_t> bytes, int64_t size, int byte);

internal bool occursAt(StringView part, Ptr<uint8_t> bytes)
{
    return __compareBytes(bytes, part.__bytes(), part.getLength()) == 0;
}

public extension<T : __IText> T
{
    /// Returns where `part` first occurs at or after `start`, or none.
    public Optional<int64_t> find(StringView part, int64_t start = 0)
    {
        checkSlice(start, this.getLength(), this.getLength());
        if (part.isEmpty) return start;
        let last = this.getLength() - part.count;
        for (var i = start; i <= last; i++)
        {
            let skipped = findByte(this.__bytes() + i, last - i + 1, part[0]);
            if (skipped < 0) break;
            i += skipped;
            if (part.count == 1 || occursAt(part, this.__bytes() + i)) return i;
        }
        return none;
    }

    /// Returns where `part` last occurs, or none.
    public Optional<int64_t> findLast(StringView part)
    {
        for (var i = this.getLength() - part.count; i >= 0; i--)
            if (occursAt(part, this.__bytes() + i)) return i;
        return none;
    }

    public bool contains(StringView part) { return this.find(part).hasValue; }

    public bool startsWith(StringView part)
    {
        return part.count <= this.getLength() && occursAt(part, this.__bytes());
    }

    public bool endsWith(StringView part)
    {
        return part.count <= this.getLength() && occursAt(part, this.__bytes() + this.getLength() - part.count);
    }
}

internal bool isSpace(uint8_t byte) { return byte == ' ' || byte >= '\t' && byte <= '\r'; }

public extension<T : __IText> T
{
    /// Views the text without the ASCII white space at its ends.
    public StringView trim() { return this.trimStart().trimEnd(); }

    public StringView trimStart()
    {
        int64_t start = 0;
        while (start < this.getLength() && isSpace(this[start])) start++;
        return this.slice(start);
    }

    public StringView trimEnd()
    {
        var end = this.getLength();
        while (end > 0 && isSpace(this[end - 1])) end--;
        return this.slice(0, end);
    }
}

public extension<T : __IText> T
{
    /// Returns the parts between separators, empty ones included. An empty separator stops the program.
    public List<String> split(StringView separator)
    {
        if (separator.isEmpty) __trap("the text to look for is empty");
        List<String> parts;
        for (int64_t start = 0; start <= this.getLength();)
        {
            let found = this.find(separator, start);
            let end = found.hasValue ? found.value : this.getLength();
            parts.push(String(this.slice(start, end)));
            start = end + separator.count;
        }
        return parts;
    }

    /// Returns the words between runs of ASCII white space.
    public List<String> split()
    {
        List<String> words;
        for (int64_t start = 0; start < this.getLength(); start++)
        {
            var end = start;
            while (end < this.getLength() && !isSpace(this[end])) end++;
            if (end > start) words.push(String(this.slice(start, end)));
            start = end;
        }
        return words;
    }

    /// Returns the lines, without the "\n" or "\r\n" that ends each. The last needs no ending.
    /// A byte order mark is no part of the first.
    public List<String> lines()
    {
        var all = this.withoutByteOrderMark().split("\n");
        let unended = all.pop();
        for (inout line in all)
            if (line.endsWith("\r")) line.truncate(line.count - 1);
        if (!unended.isEmpty) all.push(unended);
        return all;
    }
}

public extension<T : __IText> T
{
    /// Returns the text with `replacement` for each `part`. An empty `part` stops the program.
    public String replace(StringView part, StringView replacement) { return this.split(part).join(replacement); }

    /// Returns the text `times` times over.
    public String repeat(int64_t times)
    {
        checkCount(times);
        String repeated;
        if (this.isEmpty) return repeated;
        if (times > int64_t.maxValue / this.getLength()) __trap("the number of elements is too large");
        repeated.reserve(times * this.getLength());
        for (int64_t i = 0; i < times; i++) repeated.append(this.view());
        return repeated;
    }

    /// These two change only ASCII letters.
    public String toLower() { return shiftLetters(this.view(), 'A', 'a'); }
    public String toUpper() { return shiftLetters(this.view(), 'a', 'A'); }
}

internal String shiftLetters(StringView text, int from, int to)
{
    String shifted;
    let bytes = shifted.__extend(text.count);
    for (int64_t i = 0; i < text.count; i++)
        bytes[i] = uint(text[i] - from) < 26 ? uint8_t(text[i] - from + to) : text[i];
    return shifted;
}
