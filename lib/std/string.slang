// Building text. Core has `+`, `+=` and `append` for two Strings.

public extension String
{
    /// Adds the bytes of a view to the end.
    [mutating]
    public void append(StringView text) { __appendBytes(text.__bytes(), text.getLength()); }
}

public void operator+=(inout String left, StringView right) { left.append(right); }

public String operator+(__consuming String left, StringView right)
{
    String joined = __move(left);
    joined.append(right);
    return joined;
}

public String operator+(StringView left, StringView right) { return left.toString() + right; }

public extension String
{
    /// Adds one byte to the end.
    [mutating]
    public void push(uint8_t byte) { *__extend(1) = byte; }
}

public extension String
{
    /// Drops the bytes from `newCount` on, and keeps their storage.
    [mutating]
    public void truncate(int64_t newCount)
    {
        checkCount(newCount);
        if (newCount < getLength()) __truncate(newCount);
    }

    [mutating]
    public void clear() { truncate(0); }

    /// Makes room for `total` bytes in all, so that growing to that many allocates nothing more.
    [mutating]
    public void reserve(int64_t total)
    {
        checkCount(total);
        if (total == int64_t.maxValue) __trap("the number of elements is too large");
        if (total >= __room() && total > getLength()) __relocate(total + 1);
    }
}

public extension List<String>
{
    /// Returns the elements with `separator` between each two.
    public String join(StringView separator)
    {
        String joined;
        for (int64_t i = 0; i < count; i++)
        {
            if (i > 0) joined.append(separator);
            joined.append(this[i]);
        }
        return joined;
    }
}

/// Returns the text that `printf` would print. A pattern that does not fit its arguments stops the program.
public String format<each T>(NativeString pattern, expand each T args) { return __format(pattern, expand each args); }

/// As `printf`, but to standard error.
public void eprintf<each T>(NativeString pattern, expand each T args)
{
    let text = __format(pattern, expand each args);
    __write(2, text.__bytes(), text.getLength());
}
