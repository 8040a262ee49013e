RWStructuredBuffer<float> results;
uniform Conditional<float, false> absent;
uniform Conditional<float, true> present;

float unset()
{
    Optional<float> x;
    return x.value; // error: E41027 always 'none'
}

float guarded()
{
    Optional<float> x = none;
    return x.hasValue ? x.value : 0;
}

float assigned(bool wanted)
{
    Optional<float> x = none;
    if (wanted) x = 1;
    return x.value;
}

float onlyIfPresent() { return absent.get().value; }

[numthreads(1, 1, 1)]
void main()
{
    Optional<Optional<float>> nested = none;
    results[0] = nested.value.value; // error: E41027 always 'none'
    results[1] = absent.get().value; // error: E41027 always 'none'
    results[2] = present.get().value;
    if (let x = absent.get()) results[3] = onlyIfPresent();
}
