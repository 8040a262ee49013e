// The float functions of CPU kernels, in plain arithmetic so that they run in vector lanes. `_laneSin` stands in
// for `sin`, and so on. Each gives what C does for zeros, infinities and NaN, and is right with or without fused products.
// The polynomials are minimax fits of the relative error.

static const float _LaneInfinity = 1.0 / 0.0;
static const float _LaneHalfPi = 1.57079637;
// A sum with this has no fraction, and holds the other term, rounded, in its low bits.
static const float _LaneRounder = 12582912;

float _laneFlip(float x, uint sign) { return asfloat(asuint(x) ^ (sign & 0x80000000)); }

// These keep a NaN, which `min` and `max` would drop.
float _laneAtMost(float x, float limit) { return select(limit < x, limit, x); }
float _laneAtLeast(float x, float limit) { return select(limit > x, limit, x); }

// Returns x * 2^(n + more), where `rounded` is n + _LaneRounder. Two steps reach the subnormals and the largest floats.
float _laneScale(float x, float rounded, int more)
{
    let biased = asuint(rounded) + uint(254 + more - asint(_LaneRounder));
    let first = biased >> 1;
    return x * asfloat(first << 23) * asfloat((biased - first) << 23);
}

// The low limits make a factor zero, since some processors are slow to underflow.

float _laneExp2(float x)
{
    let t = select(x < -151, -254, _laneAtMost(x, 129));
    let rounded = t + _LaneRounder;
    let r = t - (rounded - _LaneRounder);
    let high = 0.0555035956 + r * (0.00961849932 + r * (0.00133909716 + r * 0.000153293309));
    return _laneScale(1 + r * (0.693147182 + r * (0.240226477 + r * high)), rounded, 0);
}

// Returns exp(x) * 2^more.
float _laneScaledExp(float x, int more)
{
    let t = select(x < -105, -176, _laneAtMost(x, 90));
    let rounded = t * 1.44269502 + _LaneRounder;
    let n = rounded - _LaneRounder;
    let r = t - n * 0.693359375 + n * 2.12194440e-4;
    let high = 0.166665211 + r * (0.0416682623 + r * (0.00836867001 + r * 0.00138210249));
    return _laneScale(1 + r * (1 + r * (0.49999994 + r * high)), rounded, more);
}

float _laneExp(float x) { return _laneScaledExp(x, 0); }

// Returns log(x) * factor, where `ofTwo` is log(2) * factor.
float _laneScaledLog(float x, float factor, float ofTwo)
{
    const int rootOfHalf = 0x3f3504f3;
    let isSubnormal = x < 0x1p-126;
    let bits = select(isSubnormal, asint(x * 0x1p23) - (23 << 23), asint(x)) - rootOfHalf;
    let f = asfloat((bits & 0x7fffff) + rootOfHalf) - 1;
    let g = f * f;
    let low = (-0.499999911 + f * 0.333339483) + g * (-0.250017852 + f * 0.199621573);
    let high = (-0.165700316 + f * 0.149167657) + g * (-0.143098503 + f * 0.0874049738);
    let y = (f + g * (low + g * g * high)) * factor + float(bits >> 23) * ofTwo;
    return select(x > 0, select(x == _LaneInfinity, x, y), select(x == 0, -_LaneInfinity, 0.0 / 0.0));
}

float _laneLog(float x) { return _laneScaledLog(x, 1, 0.693147182); }
float _laneLog2(float x) { return _laneScaledLog(x, 1.44269502, 1); }
float _laneLog10(float x) { return _laneScaledLog(x, 0.434294492, 0.30103001); }

// Returns log(1 + x), with what the sum loses put back.
float _laneLogOfOnePlus(float x)
{
    let sum = 1 + x;
    return _laneLog(sum) + select(x < 1, (x - (sum - 1)) / sum, 0);
}

float _lanePow(float x, float y)
{
    let exponent = _laneLog2(abs(x));
    let size = _laneExp2(select((exponent == 0) | (y == 0), 0, exponent * y));
    let isWhole = rint(y) == y;
    let isOdd = isWhole & (rint(y * 0.5) * 2 != y);
    let hasNoRoot = (x < 0) & (x > -_LaneInfinity) & !isWhole;
    return select(hasNoRoot, 0.0 / 0.0, _laneFlip(size, select(isOdd, asuint(x), 0)));
}

// 1 / (2 pi), in parts whose products with a float are exact.
static const double _LaneTurnParts[6] = {
    0x1.45f306dp-3L, 0x1.9391054p-32L, 0x1.4fe13abp-61L, 0x1.d1f534dp-90L, 0x1.b81b6c5p-119L, 0x1.5993c43p-150L,
};

// Returns what is left of any x after the nearest number of quarter turns, and that number.
[noinline] float2 _laneReduceFar(float x)
{
    double turns = 0;
    for (int i = 0; i < 6; i++)
    {
        let part = double(x) * _LaneTurnParts[i];
        turns += part - rint(part);
    }
    let quarters = rint(4 * turns);
    return float2(float((4 * turns - quarters) * 1.5707963267948966L), float(quarters));
}

// Returns the sine and cosine of x less a whole number of quarter turns, which is in the low bits of `quarters`.
float2 _laneSinCos(float x, out uint quarters)
{
    var rounded = x * 0.636619747 + _LaneRounder;
    let n = rounded - _LaneRounder;
    // The first three products are exact while n has 16 bits.
    var r = x - n * 0x1.92p0 - n * 0x1.fap-12 - n * 0x1.54p-20 - n * 9.9209358e-10;
    if (abs(x) > 32768)
    {
        let far = _laneReduceFar(x);
        r = far.x;
        rounded = far.y + _LaneRounder;
    }
    quarters = asuint(rounded);
    let s = r * r;
    return float2(
        r * (1 + s * (-0.166666538 + s * (0.00833209511 + s * -0.0001950554))),
        1 + s * (-0.499998719 + s * (0.0416549705 + s * -0.00135810161)));
}

float _laneShiftedSin(float x, uint more)
{
    uint quarters;
    let both = _laneSinCos(x, quarters);
    quarters += more;
    return _laneFlip(select((quarters & 1) == 0, both.x, both.y), quarters << 30);
}

float _laneSin(float x) { return _laneShiftedSin(x, 0); }
float _laneCos(float x) { return _laneShiftedSin(x, 1); }

float _laneTan(float x)
{
    uint quarters;
    let both = _laneSinCos(x, quarters);
    let isEven = (quarters & 1) == 0;
    return select(isEven, both.x, -both.y) / select(isEven, both.y, both.x);
}

// Returns the angle whose tangent is t, from 0 to 1, or its complement.
float _laneOctantAngle(float t, bool isComplement)
{
    let s = t * t;
    let q = s * s;
    let low = (-0.333331525 + s * 0.199937686) + q * (-0.142110229 + s * 0.106658801);
    let high = (-0.0755195245 + s * 0.0432087928) + q * (-0.0163660496 + s * 0.00292022387);
    let angle = t + t * s * (low + q * q * high);
    return select(isComplement, _LaneHalfPi - angle, angle);
}

float _laneAtan(float x)
{
    let size = abs(x);
    return _laneFlip(_laneOctantAngle(select(size > 1, 1 / size, size), size > 1), asuint(x));
}

float _laneAtan2(float y, float x)
{
    let isSteep = abs(y) > abs(x);
    let rise = select(isSteep, abs(x), abs(y));
    let run = select(isSteep, abs(y), abs(x));
    let angle = _laneOctantAngle(select(rise == run, select(run == 0, 0.0, 1.0), rise / run), isSteep);
    return _laneFlip(select(asint(x) < 0, 2 * _LaneHalfPi - angle, angle), asuint(y));
}

// Returns asin(size) up to a half, and acos(size) / 2 beyond.
float _laneArc(float size)
{
    let s = select(size > 0.5, 0.5 - 0.5 * size, size * size);
    let t = select(size > 0.5, sqrt(s), size);
    return t + t * s * (0.166667521 + s * (0.0749531016 + s * (0.0454690196 + s * (0.0241855029 + s * 0.042157013))));
}

float _laneAsin(float x)
{
    let arc = _laneArc(abs(x));
    return _laneFlip(select(abs(x) > 0.5, _LaneHalfPi - 2 * arc, arc), asuint(x));
}

float _laneAcos(float x)
{
    let arc = _laneFlip(_laneArc(abs(x)), asuint(x));
    return select(abs(x) > 0.5, select(x < 0, 2 * _LaneHalfPi, 0) + 2 * arc, _LaneHalfPi - arc);
}

float _laneSinh(float x)
{
    let grown = _laneScaledExp(abs(x), -1);
    let s = x * x;
    let near = x * (1 + s * (0.166667163 + s * (0.00833027437 + s * 0.000203728327)));
    return select(s < 1, near, _laneFlip(grown - 0.25 / grown, asuint(x)));
}

float _laneCosh(float x)
{
    let grown = _laneScaledExp(abs(x), -1);
    return grown + 0.25 / grown;
}

float _laneTanh(float x)
{
    let s = x * x;
    let near = x * (1 + s * (-0.333332807 + s * (0.133314148 + s * (-0.053737767 + s * (0.0206334963 + s * -0.00569936959)))));
    return select(abs(x) < 0.625, near, _laneFlip(1 - 2 / (_laneExp(2 * abs(x)) + 1), asuint(x)));
}

// Returns log(1 + excess), where that is log(2 * x) for a large x, whose square would overflow.
float _laneArea(float x, float excess)
{
    let isLarge = x > 0x1p30;
    return _laneLogOfOnePlus(select(isLarge, x, excess)) + select(isLarge, 0.693147182, 0);
}

float _laneAsinh(float x) { return _laneFlip(_laneArea(abs(x), abs(x) + x * x / (1 + sqrt(1 + x * x))), asuint(x)); }

float _laneAcosh(float x)
{
    let t = x - 1;
    return _laneArea(x, t + sqrt(t * _laneAtLeast(x + 1, 2)));
}

float _laneAtanh(float x) { return _laneFlip(0.5 * _laneLogOfOnePlus(2 * abs(x) / (1 - abs(x))), asuint(x)); }
