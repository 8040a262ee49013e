T span<T : IRangedValue & IArithmetic>() { return T.maxValue - T.minValue; }

void main()
{
    printf("%d %d %d %d\n", int(int8_t.minValue), int(int8_t.maxValue), int(uint8_t.minValue), int(uint8_t.maxValue));
    printf("%d %d %d\n", int(int16_t.minValue), int(int16_t.maxValue), int(uint16_t.maxValue));
    printf("%d %d %u\n", int.minValue, int.maxValue, uint.maxValue);
    printf("%lld %lld %llu\n", int64_t.minValue, int64_t.maxValue, uint64_t.maxValue);
    printf("%lld %llu\n", int64_t(ssize_t.minValue), uint64_t(size_t.maxValue));
    printf("%g %g\n", float(half.minValue), float(half.maxValue));
    printf("%g %g %g %g\n", float.minValue, float.maxValue, double.minValue, double.maxValue);
    printf("%u %.7f %.15f\n", span<uint>(), float.getPi(), double.getPi());
}
