public extension<T> Optional<T>
{
    /// Returns the value, or `fallback` if there is none.
    [consuming]
    public T valueOr(__consuming T fallback)
    {
        if (!this.hasValue) return fallback;
        return __move(this.value);
    }
}
